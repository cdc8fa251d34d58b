/** What a reader should know although it fails nothing. */
import type { Comparison } from '../compare/compare.js';
import { displayName } from '../crater/crate-id.js';
import { packageInWords } from '../model/errors.js';
import type { CrateResult, UnjudgedGroup } from '../model/report.js';
import type { Package } from '../model/run.js';
import { count, quote, someOf } from '../util/words.js';

export function collectWarnings(
  { crates, withoutEnd, inputs, subject }: Comparison,
  unjudged: UnjudgedGroup[],
): string[] {
  const isLibrary = subject.kind === 'library';
  const about = (test: (crate: CrateResult) => unknown, sentence: (names: string) => string): string[] => {
    const names = crates.filter(test).map(({ id }) => quote(isLibrary ? displayName(id) : id));
    return names.length > 0 ? [sentence(someOf(names, 3))] : [];
  };
  const unfinished = withoutEnd.map(({ name }) => quote(name ?? 'these logs'));
  const { possibleLogs = [] } = inputs;
  return [
    ...unjudged.flatMap(({ suspectedHang, crates: stalled }) =>
      suspectedHang ? hangWarning(suspectedHang, stalled, isLibrary) : [],
    ),
    ...(unfinished.length > 0 && !isLibrary
      ? [
          `There is no end run in ${someOf(unfinished, 5)}, so nothing was compared there. Give the end toolchain's logs too.`,
        ]
      : []),
    ...about(
      ({ duplicates }) => duplicates,
      (names) =>
        `Different logs were given for one run of ${names}. All are kept under "duplicates" in the JSON report, and the worst pair decides.`,
    ),
    ...about(
      ({ lost, outcome }) => lost && outcome !== 'skipped',
      (names) => `A run's log is missing for ${names}.`,
    ),
    ...(possibleLogs.length > 0
      ? [
          `Nothing was understood in ${someOf(possibleLogs.map(quote), 5)}, which ${possibleLogs.length > 1 ? 'were' : 'was'} ignored.`,
        ]
      : []),
  ];
}

function hangWarning(culprit: Package, crates: CrateResult[], isLibrary: boolean): string {
  const [before, after] = isLibrary ? ['before the change', 'after it'] : ['at the start', 'at the end'];
  const who = count(crates.length, isLibrary ? 'dependent' : 'crate');
  return `Suspected hang${isLibrary ? '' : ' in the compiler'}: ${who} passed ${before}, and timed out or ran out of memory ${after} while building ${packageInWords(culprit)}. Build that package by hand before you call this noise.`;
}
