/** The first pass: every input is read, and each log is classified as it comes. */
import type { CustomRule } from '../classify/rule.js';
import { Ledger } from '../input/ledger.js';
import type { Source } from '../input/source.js';
import type { ScanResult } from '../model/scan-result.js';
import { messageOf } from '../util/errors.js';
import { Batches, type ScanState } from './batches.js';
import { ClassifierPool } from './classifier-pool.js';
import { FileReceiver } from './receiver.js';
import type { Store } from './run-store.js';

export interface ScanOptions {
  store: Store;
  customRules: readonly CustomRule[];
  scratchFolder: string;
  onProgress: (message: string) => void;
}

/** Never throws: a source that fails becomes a problem, and the rest are still read. */
export async function readAndClassify(sources: readonly Source[], options: ScanOptions): Promise<ScanResult> {
  const { store, customRules, scratchFolder, onProgress } = options;
  const ledger = new Ledger();
  const state: ScanState = { store, ledger, batches: new Batches(), libraries: new Map(), builds: [] };
  const pool = new ClassifierPool(customRules);
  const receiver = new FileReceiver(state, pool, scratchFolder, onProgress);
  for (const [index, source] of sources.entries()) {
    const container = ledger.open(source.name);
    const fail = (error: unknown): void => ledger.bad({ label: source.name, container }, messageOf(error));
    await source.read(receiver, container).catch(fail);
    if (index === sources.length - 1) await pool.drain().catch(fail);
  }
  await pool.close();
  const soleLog = receiver.recorder.finish();
  return {
    batches: state.batches.all,
    libraries: [...state.libraries.values()],
    builds: state.builds,
    soleLog,
    ...ledger.close(),
  };
}
