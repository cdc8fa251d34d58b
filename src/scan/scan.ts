/** The first pass: every input is read, and each log is classified as it comes. */
import type { CustomRule } from '../classify/rule.js';
import type { Receiver, Source } from '../input/source.js';
import type { ScanResult } from '../model/scan-result.js';
import { messageOf } from '../util/errors.js';
import { figure } from '../util/words.js';
import { Batches, type ScanState } from './batches.js';
import { ClassifierPool } from './classifier-pool.js';
import { boundHeap } from './heap.js';
import { readJsonDocument } from './json-document.js';
import { Ledger } from './ledger.js';
import { LogFiles } from './log-files.js';
import { Recorder } from './recorder.js';
import type { Store } from './run-store.js';

export interface ScanOptions {
  store: Store;
  customRules: readonly CustomRule[];
  scratchFolder: string;
  onProgress: (message: string) => void;
}

const PROGRESS_INTERVAL = 5000;

/** Never throws: a source that fails becomes a problem, and the rest are still read. */
export async function readAndClassify(sources: readonly Source[], options: ScanOptions): Promise<ScanResult> {
  const { store, customRules, scratchFolder, onProgress } = options;
  const ledger = new Ledger();
  const state: ScanState = { store, ledger, batches: new Batches(), libraries: new Map(), builds: [] };
  const pool = new ClassifierPool(customRules);
  const recorder = new Recorder(state);
  const logs = new LogFiles(ledger, recorder, pool);
  let nextProgress = Date.now() + PROGRESS_INTERVAL;
  const tick = (doing = 'Reading'): void => {
    boundHeap();
    if (Date.now() < nextProgress) return;
    nextProgress = Date.now() + PROGRESS_INTERVAL;
    onProgress(`${doing}: ${figure(recorder.count)} logs so far`);
  };
  const receiver: Receiver = {
    scratchFolder,
    tick,
    file(place, bytes, damaged = false) {
      logs.read(place, bytes, damaged);
      tick();
    },
    document: (place, chunks) => readJsonDocument(place, chunks, state, tick),
    skipped: (place) => logs.notUnderstood(place, false),
    passedOver: (place) => ledger.ignored(place, true),
    unreadable: (place, message) => logs.refuse(place, message),
    problem: (subject, message) => ledger.bad(subject, message),
    open: ({ label, container }) => ledger.open(label, container),
    alreadyRead: (container) => ledger.accountFor(container),
  };

  for (const [index, source] of sources.entries()) {
    const container = ledger.open(source.name);
    const fail = (error: unknown): void => ledger.bad({ label: source.name, container }, messageOf(error));
    await source.read(receiver, container).catch(fail);
    if (index === sources.length - 1) await pool.drain().catch(fail);
  }
  await pool.close();
  const soleLog = recorder.finish();
  return {
    batches: state.batches.all,
    libraries: [...state.libraries.values()],
    builds: state.builds,
    soleLog,
    ...ledger.close(),
  };
}
