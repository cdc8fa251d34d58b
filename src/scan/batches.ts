/** Gathers runs by their origin. */

import { Ledger } from '../input/ledger.js';
import { InputLimitError } from '../input/source.js';
import { LIMITS } from '../limits.js';
import type { Build, Library } from '../model/builder-output.js';
import type { StoredRun } from '../model/run.js';
import type { Batch, Origin } from '../model/scan-result.js';
import { getOrAdd } from '../util/collections.js';
import { figure } from '../util/words.js';
import { Store } from './run-store.js';

/** Where every kind of input puts what it finds. */
export interface ScanState {
  store: Store;
  batches: Batches;
  ledger: Ledger;
  /** By name. */
  libraries: Map<string, Library>;
  builds: Build[];
}

export function addLibraries({ libraries }: ScanState, named: readonly Library[]): void {
  for (const library of named) libraries.set(library.name, library);
}

export class Batches {
  readonly all: Batch[] = [];
  private readonly byOrigin = new Map<string, Batch>();
  private runCount = 0;

  /** A batch may stay empty, and still say something about its experiment. */
  open(origin: Origin): Batch {
    const batch: Batch = { origin, ids: [], runs: [], compiled: new Set() };
    this.all.push(batch);
    return batch;
  }

  /** The batch for a log. Its origin is copied, since its strings may be slices of that log. */
  find(origin: Origin): Batch {
    return getOrAdd(this.byOrigin, Object.values(origin).join('\n'), () =>
      this.open(structuredClone(origin)),
    );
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
