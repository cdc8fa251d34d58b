/** What the first pass keeps: a small record of each run, and every problem. */
import type { CustomRule } from '../classify/rule.js';
import type { LogLocation } from '../crater/layout.js';
import { LIMITS } from '../limits.js';
import type { Batch, Origin, Readings } from '../model/readings.js';
import type { Problem } from '../model/report.js';
import type { Run } from '../model/run.js';
import { shortenMiddle } from '../util/shorten.js';
import { figure } from '../util/words.js';
import { ClassifierPool } from './classifier-pool.js';
import { boundHeapOnceLarge } from './heap.js';
import { InputLimitError } from '../input/source.js';

export interface CollectorOptions {
  customRules: readonly CustomRule[];
  /** Where a zip that arrives as a stream is kept while it is read. */
  scratchFolder: string;
  onProgress(message: string): void;
}

const PROGRESS_INTERVAL = 5000;
const MOST_PROBLEMS = 1000;

export class Collector {
  /** Logs, and reports of logs. */
  found = 0;
  /** Crater's JSON files that were asked for by name. They add to logs, and are nothing without them. */
  described = 0;
  problemCount = 0;
  /** The log read last, which shows the order of a crate's runs in an archive. */
  previous?: LogLocation;
  readonly classifier: ClassifierPool;
  private readonly batches: Batch[] = [];
  private readonly byToolchain = new Map<string | undefined, Map<string, Batch[]>>();
  private readonly problems: Problem[] = [];
  private runCount = 0;
  private logCount = 0;
  private nextProgress = Date.now() + PROGRESS_INTERVAL;

  constructor(readonly options: CollectorOptions) {
    this.classifier = new ClassifierPool(options.customRules);
  }

  get readings(): Readings {
    const more = this.problemCount - this.problems.length;
    const rest =
      more > 0 ? [{ input: 'other inputs', message: `${figure(more)} more problems are not listed.` }] : [];
    return { batches: this.batches, problems: [...this.problems, ...rest] };
  }

  /** The one batch of this origin. It may stay empty, and still say something about its experiment. */
  batch(origin: Origin): Batch {
    const known = this.byToolchain.get(origin.toolchain)?.get(origin.root);
    const batch = known?.find((candidate) => sameOrigin(candidate.origin, origin));
    if (batch) return batch;
    // The origin's strings may be slices of a log.
    const added: Batch = { origin: structuredClone(origin), ids: [], runs: [] };
    const roots = this.byToolchain.get(origin.toolchain) ?? new Map<string, Batch[]>();
    this.byToolchain.set(
      added.origin.toolchain,
      roots.set(added.origin.root, [added, ...(known ?? []).slice(0, 255)]),
    );
    this.batches.push(added);
    return added;
  }

  add(batch: Batch, id: string, run: Run | null): void {
    if (++this.runCount > LIMITS.runs) {
      throw new InputLimitError(
        `the inputs hold more runs than the limit of ${figure(LIMITS.runs)}. Triage fewer at a time.`,
      );
    }
    batch.ids.push(id);
    batch.runs.push(run);
  }

  countLog(): void {
    this.found++;
    this.logCount++;
    this.tick();
  }

  /** Called as reading goes on. A timer would not do: reading a folder never yields to it. */
  tick(doing = 'Reading'): void {
    boundHeapOnceLarge();
    if (Date.now() < this.nextProgress) return;
    this.nextProgress = Date.now() + PROGRESS_INTERVAL;
    this.options.onProgress(`${doing}: ${figure(this.logCount)} logs so far`);
  }

  problem(input: string, message: string): void {
    if (++this.problemCount > MOST_PROBLEMS) return;
    this.problems.push({ input: shortenMiddle(input, 400), message: shortenMiddle(message, 2000) });
  }
}

function sameOrigin(a: Origin, b: Origin): boolean {
  return (
    a.comparison === b.comparison &&
    a.side === b.side &&
    a.proof === b.proof &&
    a.experiment === b.experiment &&
    a.mode === b.mode &&
    a.capLints === b.capLints &&
    a.createdAt === b.createdAt &&
    a.byPath === b.byPath
  );
}
