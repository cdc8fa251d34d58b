/** Crates that should be there and are not, as when a job of a matrix is lost. */
import { displayName } from '../crater/crate-id.js';
import { PLANNED } from '../model/builder-output.js';
import type { CrateResult, Problem } from '../model/report.js';
import { count, figure, someOf } from '../util/words.js';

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
