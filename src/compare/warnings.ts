/** What a reader should know although it fails nothing. */
import type { CrateResult, Experiment, RootCause } from '../model/report.js';
import { count, quote, someOf } from '../util/words.js';
import { packageInWords } from '../explain/cause-identity.js';

export function collectWarnings(
  crates: CrateResult[],
  causes: RootCause[],
  withoutEnd: Experiment[],
): string[] {
  const warnings = causes.flatMap(({ suspectedHang, culprit = '', crates: stalled }) =>
    suspectedHang
      ? `Suspected hang in the compiler: ${count(stalled.length, 'crate')} passed at the start, and timed out or ran out of memory ` +
        `at the end while building ${packageInWords(culprit)}. Build that package by hand before you call this noise.`
      : [],
  );
  if (withoutEnd.length > 0) {
    const names = someOf(
      withoutEnd.map(({ name }) => quote(name ?? 'these logs')),
      5,
    );
    warnings.push(
      `There is no end run in ${names}, so nothing was compared there. Give the end toolchain's logs too.`,
    );
  }
  const repeated = crates.filter(({ duplicates }) => duplicates);
  if (repeated.length > 0) {
    warnings.push(
      `Different logs were given for one run of ${namesOf(repeated)}. All are kept under "duplicates" in the JSON report, and the one that best shows a regression decides.`,
    );
  }
  const lost = crates.filter((crate) => crate.lost && crate.outcome !== 'skipped');
  if (lost.length > 0) warnings.push(`A run's log is missing for ${namesOf(lost)}.`);
  return warnings;
}

function namesOf(crates: CrateResult[]): string {
  return someOf(
    crates.map(({ id }) => quote(id)),
    3,
  );
}
