/** Several logs for one run. The worst pair decides, so that a second log can never hide a regression. */
import type { RunPair } from '../model/report.js';
import type { Run, StoredRun } from '../model/run.js';
import type { Outcome, RunClass, Side } from '../model/taxonomy.js';
import { isMadeFrom } from '../stored/same-log.js';
import { compareText, groupBy, orNothing } from '../util/collections.js';
import { fingerprintOf } from './old-failures.js';
import { judgePair, type Circumstances } from './outcome.js';

/** Among pairs with one outcome. */
const PREFERENCE: Record<Side, RunClass[]> = {
  start: ['success', 'genuine', 'dependency', 'infra', 'incomplete'],
  end: ['genuine', 'dependency', 'success', 'infra', 'incomplete'],
};
const WORST_FIRST: Outcome[] = [
  'regressed',
  'failed',
  'inconclusive',
  'still-failing',
  'fixed',
  'passed',
  'skipped',
];
/** Of the start's logs, which are in order of preference. Every log of the end is tried. */
const MOST_STARTS_TRIED = 16;

/** Each different log once, in an order that does not depend on the order of reading. */
export function distinctRuns(stored: StoredRun[], side: Side): StoredRun[] {
  const sorted = stored
    .map((handle) => ({ handle, run: handle.open() }))
    .sort(
      ({ run: a }, { run: b }) =>
        PREFERENCE[side].indexOf(a.class) - PREFERENCE[side].indexOf(b.class) ||
        Number(!a.url) - Number(!b.url) ||
        Number(!a.crater) - Number(!b.crater) ||
        compareText(a.log, b.log) ||
        (a.checksum ?? 0) - (b.checksum ?? 0),
    );
  const copies = groupBy(sorted, ({ run }) => run.checksum ?? `${run.class} ${fingerprintOf(run)}`);
  return [...copies.values()].map(([{ handle }]) => handle);
}

/** A report's run gives way to its own log, which this release has just read in full. */
export function withoutSavedCopies(runs: StoredRun[], saved: ReadonlySet<StoredRun>): StoredRun[] {
  const read = runs.filter((run) => !saved.has(run)).map((run) => run.open());
  const isCopy = (run: Run): boolean => read.some((log) => isMadeFrom(run, log));
  return runs.filter((run) => !saved.has(run) || read.length === 0 || !isCopy(run.open()));
}

/** Gives the pair its outcome, and puts the logs that decide it in place. */
export function decideOutcome(pair: RunPair, circumstances: Circumstances): void {
  Object.assign(pair, judgePair(pair, circumstances));
  if (!pair.duplicates) return;
  const all = (side: Side): (StoredRun | null)[] => [pair[side], ...(pair.duplicates?.[side] ?? [])];
  const [starts, ends] = [all('start'), all('end')];
  for (const start of starts.slice(0, MOST_STARTS_TRIED)) {
    for (const end of ends) {
      const judged = judgePair({ ...pair, start, end }, circumstances);
      if (WORST_FIRST.indexOf(judged.outcome) < WORST_FIRST.indexOf(pair.outcome))
        Object.assign(pair, { start, end, ...judged });
    }
  }
  const others = (runs: (StoredRun | null)[], side: Side): StoredRun[] | undefined =>
    orNothing(runs.toSpliced(runs.indexOf(pair[side]), 1).filter((run) => run !== null));
  pair.duplicates = { start: others(starts, 'start'), end: others(ends, 'end') };
}
