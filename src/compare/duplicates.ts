/** Several logs for one run. */
import type { Run } from '../model/run.js';
import type { RunClass, Side } from '../model/taxonomy.js';
import { compareText, groupBy } from '../util/collections.js';

/** The pair that best shows a regression decides, so that a second log can never hide one. */
const PREFERENCE: Record<Side, RunClass[]> = {
  start: ['success', 'genuine', 'dependency', 'infra', 'incomplete'],
  end: ['genuine', 'dependency', 'success', 'infra', 'incomplete'],
};

/** Each different log once, the deciding one first, whatever order they were read in. */
export function distinctRuns(runs: Run[], side: Side): Run[] {
  const sorted = runs.toSorted(
    (a, b) =>
      PREFERENCE[side].indexOf(a.class) - PREFERENCE[side].indexOf(b.class) ||
      Number(!a.url) - Number(!b.url) ||
      Number(!a.crater) - Number(!b.crater) ||
      compareText(a.log, b.log) ||
      (a.checksum ?? 0) - (b.checksum ?? 0),
  );
  const copies = groupBy(sorted, (run) => run.checksum ?? `${run.class} ${run.cause} ${run.signature ?? ''}`);
  return [...copies.values()].map(([first]) => first);
}
