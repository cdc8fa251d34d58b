/** Keeps each run as its JSON, and in memory only what comparing needs. */
import { readSync, writeFileSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import { runFromJson, runToJson, type RunJson } from '../model/run-json.js';
import type { Run } from '../model/run.js';
import type { RunStore, RunSummary, StoredRun } from '../model/stored-run.js';
import { getOrAdd } from '../util/collections.js';
import { messageOf, UsageError } from '../util/errors.js';
import { openScratchFile } from '../util/scratch-file.js';

/** A run as a worker thread hands it over. */
export interface PackedRun {
  summary: RunSummary;
  fingerprint: number;
  /** Without what crater said, which may be learnt later. */
  json: string;
}

export function packRun(run: Run): PackedRun {
  const { crater, disagrees } = run;
  const json = runToJson(crater === undefined ? run : { ...run, crater: undefined, disagrees: undefined });
  const { cause, rule, step, building, culprits, codes, tests, signature } = json;
  const failure =
    run.class === 'success'
      ? undefined
      : [cause, culprits, codes, tests?.failed.length ? tests.failed : signature];
  return {
    summary: {
      class: run.class,
      cause,
      rule,
      step,
      building,
      crater,
      disagrees,
      hasLog: run.log !== undefined,
    },
    fingerprint: failure ? crc32(JSON.stringify(failure)) >>> 2 : 0,
    json: JSON.stringify(json),
  };
}

/** Runs beyond this go to a scratch file. */
const MEMORY_BYTES = 32 * 1024 * 1024;
/** A crate's two runs lie side by side, and are read together. */
const READ_AHEAD = 4096;

/** Texts that are written once and read by their number. */
class TextFile {
  private readonly latest = Buffer.allocUnsafe(MEMORY_BYTES);
  /** Where each text begins, and where the last one ends. */
  private offsets = new Float64Array(1024);
  private length = 0;
  private descriptor?: number;
  private flushed = 0;
  private window = { bytes: Buffer.allocUnsafe(READ_AHEAD), from: 0, to: 0 };

  constructor(private readonly scratchFolder: string) {}

  add(text: string): number {
    const from = this.offsets[this.length] ?? 0;
    // A UTF-16 unit takes at most three bytes.
    const fits = (): boolean => from - this.flushed + 3 * text.length <= MEMORY_BYTES;
    if (!fits()) this.flush(this.latest.subarray(0, from - this.flushed));
    const size = fits() ? this.latest.write(text, from - this.flushed) : this.flush(Buffer.from(text));
    if (++this.length === this.offsets.length) {
      const longer = new Float64Array(2 * this.length);
      longer.set(this.offsets);
      this.offsets = longer;
    }
    this.offsets[this.length] = from + size;
    return this.length - 1;
  }

  get(index: number): string {
    const [from = 0, to = 0] = [this.offsets[index], this.offsets[index + 1]];
    if (this.descriptor === undefined || from >= this.flushed)
      return this.latest.toString('utf8', from - this.flushed, to - this.flushed);
    const { window } = this;
    if (from < window.from || to > window.to) {
      const size = Math.max(READ_AHEAD, to - from);
      if (size > window.bytes.length) window.bytes = Buffer.allocUnsafe(size);
      window.from = from;
      window.to = from + readSync(this.descriptor, window.bytes, 0, size, from);
    }
    return window.bytes.toString('utf8', from - window.from, to - window.from);
  }

  private flush(bytes: Buffer): number {
    try {
      writeFileSync((this.descriptor ??= openScratchFile(this.scratchFolder)), bytes);
    } catch (error) {
      throw new UsageError(
        `the runs cannot be kept in the temporary folder (${messageOf(error)}). Free some space there.`,
      );
    }
    this.flushed += bytes.length;
    return bytes.length;
  }
}

/** What many runs have in common. */
interface Shared extends RunSummary {
  store: Store;
}

class Handle implements StoredRun {
  constructor(
    private readonly shared: Shared,
    private readonly index: number,
    readonly fingerprint: number,
  ) {}

  get class(): Run['class'] {
    return this.shared.class;
  }
  get cause(): Run['cause'] {
    return this.shared.cause;
  }
  get rule(): string {
    return this.shared.rule;
  }
  get step(): Run['step'] {
    return this.shared.step;
  }
  get building(): string | undefined {
    return this.shared.building;
  }
  get crater(): string | undefined {
    return this.shared.crater;
  }
  get disagrees(): Run['disagrees'] {
    return this.shared.disagrees;
  }
  get hasLog(): boolean {
    return this.shared.hasLog;
  }

  open(): Run {
    return runFromJson(JSON.parse(this.json()) as RunJson);
  }

  json(): string {
    const { store, crater, disagrees } = this.shared;
    const text = store.texts.get(this.index);
    if (crater === undefined) return text;
    return `${text.slice(0, -1)},"crater":${JSON.stringify(crater)}${disagrees ? ',"disagrees":true' : ''}}`;
  }

  withCraterResult(crater: string, disagrees: boolean): StoredRun {
    const { shared, index, fingerprint } = this;
    return new Handle(
      shared.store.share({ ...shared, crater, disagrees: disagrees || undefined }),
      index,
      fingerprint,
    );
  }
}

export class Store implements RunStore {
  readonly texts: TextFile;
  private readonly byRule = new Map<string, Shared[]>();

  constructor(scratchFolder: string) {
    this.texts = new TextFile(scratchFolder);
  }

  keep(run: Run): StoredRun {
    return this.keepPacked(packRun(run));
  }

  keepPacked({ summary, fingerprint, json }: PackedRun): StoredRun {
    return new Handle(this.share(summary), this.texts.add(json), fingerprint);
  }

  share(summary: RunSummary): Shared {
    const { class: runClass, cause, rule, step, building, crater, disagrees, hasLog } = summary;
    const alike = getOrAdd(this.byRule, building === undefined ? rule : `${rule} ${building}`, () => []);
    const known = alike.find(
      (other) =>
        other.crater === crater &&
        other.cause === cause &&
        other.class === runClass &&
        other.step === step &&
        other.disagrees === disagrees &&
        other.hasLog === hasLog,
    );
    if (known) return known;
    // The strings may be slices of a log, which would keep it in memory.
    const added = {
      ...structuredClone({ class: runClass, cause, rule, step, building, crater, disagrees, hasLog }),
      store: this,
    };
    alike.push(added);
    return added;
  }
}
