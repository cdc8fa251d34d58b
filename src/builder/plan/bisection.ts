/** Finds the first commit that shows an error. */

import { headlineOf, isSamePlace, isTestError } from '../../model/errors.js';
import type { Run, RunError } from '../../model/run.js';
import { isReal } from '../../model/taxonomy.js';

/** `unknown`: the library does not build there, or the build did not get as far as the error. */
export type Showing = 'yes' | 'no' | 'unknown';

const MOST_UNKNOWN = 8;

/**
 * The last of `steps` is known to show it, and what comes before the first is known not to.
 * `orEarlier` is how many just before the one found could not be told.
 */
export async function firstShowing<T>(
  steps: T[],
  shows: (step: T) => Promise<Showing>,
): Promise<{ step?: T; orEarlier: number }> {
  let [good, bad] = [-1, steps.length - 1];
  const unknown = new Set<number>();
  while (unknown.size < MOST_UNKNOWN) {
    const middle = (good + bad) / 2;
    const [next] = [...steps.entries()]
      .filter(([index]) => index > good && index < bad && !unknown.has(index))
      .sort(([a], [b]) => Math.abs(a - middle) - Math.abs(b - middle));
    if (!next) break;
    const [index, step] = next;
    const answer = await shows(step);
    if (answer === 'unknown') unknown.add(index);
    else if (answer === 'yes') bad = index;
    else good = index;
  }
  return { step: steps[bad], orEarlier: bad - good - 1 };
}

/** `members` are the names of the library's packages, whose own lines move from commit to commit. */
export function showsError(run: Run, wanted: RunError, members: string[]): Showing {
  const { errors = [], binaries = [] } = run;
  const isLibrarys = (error: RunError): boolean =>
    !isTestError(error) && members.includes(error.package?.name ?? '');
  const isIt = (error: RunError): boolean =>
    isTestError(wanted)
      ? isTestError(error) && error.test === wanted.test && error.binary === wanted.binary
      : error.code === wanted.code &&
        (isLibrarys(wanted) || !wanted.place
          ? headlineOf(error) === headlineOf(wanted)
          : isSamePlace(error.place, wanted.place));
  if (errors.some(isIt)) return 'yes';
  if (run.class === 'success') return 'no';
  const gotThere = isTestError(wanted)
    ? binaries.some(({ name, finished }) => name === wanted.binary && finished)
    : run.step !== 'prepare' && !errors.some(isLibrarys);
  return isReal(run) && gotThere ? 'no' : 'unknown';
}
