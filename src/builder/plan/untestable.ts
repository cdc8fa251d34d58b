/** Which dependents show nothing about the change. */

import { compiledSomething } from '../../compare/old-failures.js';
import { whyInconclusive } from '../../compare/outcome.js';
import { decidingError } from '../../model/errors.js';
import type { RunPair } from '../../model/report.js';
import type { Run } from '../../model/run.js';
import { causeInWords, isReal } from '../../model/taxonomy.js';

/** One that worked before and cannot be judged now is passed over only if it was just a guess: the change may be the reason. */
export function whyUntestable(pair: RunPair, start: Run, isAGuess: boolean): string | undefined {
  const isUnjudged = pair.outcome === 'inconclusive' || pair.gap !== undefined;
  const workedBefore =
    start.class === 'success' || (pair.gap === undefined && isReal(start) && compiledSomething(start));
  if (!isUnjudged || (workedBefore && !isAGuess)) return undefined;
  const why = decidingError(start)?.evidence?.text;
  return `${causeInWords(whyInconclusive(pair))}${why ? ` (${why})` : ''}`;
}

/** The library's `members` compile, and what the dependent ships fails on both sides. */
export function mayBeLeftBehind(
  { outcome, gap }: RunPair,
  start: Run,
  builtWhatItShips: boolean,
  members: string[],
): boolean {
  const { step, errors = [] } = start;
  if (outcome !== 'still-failing' && gap !== 'nothing-compiled') return false;
  // Cargo's words for a feature that is gone.
  if (step === 'prepare') return errors.some(({ excerpt }) => excerpt?.includes('does not have'));
  const libraryCompiles = !errors.some((error) => members.includes(error.package?.name ?? ''));
  return libraryCompiles && (gap === 'nothing-compiled' || !builtWhatItShips);
}
