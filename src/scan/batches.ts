/** Gathers runs by their origin. */
import { InputLimitError } from '../input/source.js';
import { LIMITS } from '../limits.js';
import type { Batch, Origin } from '../model/readings.js';
import type { StoredRun } from '../model/stored-run.js';
import { figure } from '../util/words.js';

/** Logs in a row share a few origins, so only the latest are looked through. */
const LATEST = 128;

export class Batches {
  readonly all: Batch[] = [];
  private readonly latest: Batch[] = [];
  private runCount = 0;

  /** A batch may stay empty, and still say something about its experiment. */
  open(origin: Origin): Batch {
    const batch: Batch = { origin, ids: [], runs: [] };
    this.all.push(batch);
    return batch;
  }

  /** The batch for a log. */
  find(origin: Origin): Batch {
    const { latest } = this;
    const at = latest.findIndex((batch) => isSameOrigin(batch.origin, origin));
    // The two that are in use, a start's and an end's, stay in front.
    if (at > 1) latest.unshift(...latest.splice(at, 1));
    const known = latest[at > 1 ? 0 : at];
    if (known) return known;
    // The origin's strings may be slices of a log.
    const batch = this.open(structuredClone(origin));
    if (this.latest.unshift(batch) > LATEST) this.latest.pop();
    return batch;
  }

  add(batch: Batch, id: string, run: StoredRun | null): void {
    if (++this.runCount > LIMITS.runs)
      throw new InputLimitError(
        `the inputs hold more runs than the limit of ${figure(LIMITS.runs)}. Triage fewer at a time.`,
      );
    batch.ids.push(id);
    batch.runs.push(run);
  }
}

function isSameOrigin(a: Origin, b: Origin): boolean {
  return (
    a.side === b.side &&
    a.proof === b.proof &&
    a.comparison === b.comparison &&
    a.mode === b.mode &&
    a.capLints === b.capLints &&
    a.byPath === b.byPath &&
    a.toolchain === b.toolchain &&
    a.experiment === b.experiment &&
    a.root === b.root
  );
}
