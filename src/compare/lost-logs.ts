import { displayName } from '../crater/crate-id.js';
import { PLANNED, type Build } from '../model/builder-output.js';
import type { CrateResult, Problem } from '../model/report.js';
import { compareNumerically, grouped, sortedDistinct } from '../util/collections.js';
import { count, figure, someOf } from '../util/words.js';

/** Crates and shares that should be there and are not, as when a job of a matrix is lost. */

const REMEDY = 'Check that every job uploaded its logs or its report.';

export function lostCrates(crates: CrateResult[], expect = 0): Problem[] {
  const problems: Problem[] = [];
  const withEnd = expect > 0 ? crates.filter(({ end }) => end).length : 0;
  if (withEnd < expect) {
    const message = `found ${count(withEnd, 'crate')} with an end run and expected at least ${figure(expect)}. ${REMEDY}`;
    problems.push({ input: 'expect', message, overall: true });
  }
  const unbuilt = crates
    .filter(({ lost }) => lost?.start === PLANNED || lost?.end === PLANNED)
    .map(({ id }) => displayName(id));
  if (unbuilt.length > 0) {
    const message = `logs are missing for ${count(unbuilt.length, 'dependent')} that the builder planned: ${someOf(unbuilt, 5)}. ${REMEDY}`;
    problems.push({ input: 'plan', message, overall: true });
  }
  return problems;
}

/** Each once, in order. */
export function distinctBuilds(builds: Build[]): Build[] {
  const keyOf = ({ subject, digest, of, part }: Build): string => [subject, digest, of, part].join(' ');
  return sortedDistinct(builds, keyOf, compareNumerically);
}

export function lostShares(builds: Build[]): Problem[] {
  return grouped(builds, ({ subject }) => subject).flatMap((shares) => {
    const [{ digest, of }] = shares;
    const problem = (message: string): Problem => ({ input: 'plan', message, overall: true });
    if (shares.some((share) => share.digest !== digest || share.of !== of))
      return problem('these logs are from different runs of the builder. Give the shares of one run.');
    const found = new Set(shares.map(({ part }) => part)).size;
    return found < of
      ? problem(`only ${figure(found)} of the builder's ${count(of, 'share')} are here. ${REMEDY}`)
      : [];
  });
}
