/** What a reader should know although it fails nothing. */
import { displayName } from '../crater/crate-id.js';
import { headlineOf } from '../model/errors.js';
import type { CrateResult, RootCause } from '../model/report.js';
import type { Run, RunError } from '../model/run.js';
import { SIDES } from '../model/taxonomy.js';
import { count, packageInWords, quote, someOf } from '../util/words.js';
import type { Comparison } from './compare.js';
import { isPlain } from './not-tested.js';

export function collectWarnings(comparison: Comparison, causes: RootCause[]): string[] {
  const { crates, withoutEnd, inputs, libraries, series } = comparison;
  const about = (
    test: (crate: CrateResult) => unknown,
    sentence: (names: string) => string,
    among = crates,
  ): string[] => {
    const names = among.filter(test).map(({ id }) => quote(id));
    return names.length > 0 ? [sentence(someOf(names, 3))] : [];
  };
  const plain = series.flatMap(({ rounds: [first], crates: ofSeries }) =>
    first ? ofSeries.filter(({ id }) => isPlain(first, id)) : [],
  );
  return [
    ...causes
      .filter(({ suspectedHang }) => suspectedHang)
      .map((cause) => hangWarning(cause, libraries.length > 0)),
    ...(withoutEnd.length > 0
      ? [
          `There is no end run in ${someOf(
            withoutEnd.map(({ name }) => quote(name ?? 'these logs')),
            5,
          )}, so nothing was compared there. Give the end toolchain's logs too.`,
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
    ...about(
      ({ start, end }) => start?.partlyRead ?? end?.partlyRead,
      (names) =>
        `A log of ${names} has more errors or tests than can be read, so a new one may have been missed. Read that log, or build less in one command.`,
    ),
    ...about(
      (crate) => SIDES.some((side) => crate[side]?.rule === 'passed-by-exit-status'),
      (names) =>
        `The log of ${names} shows a failure, but ends in "exit status: 0", which decides. Check that the script gives cargo's own status, and not that of a pipe.`,
      plain,
    ),
    ...about(
      ({ end }) => libraries.length === 0 && end?.cause !== 'not-tested' && end?.open().unusedPatches,
      (names) =>
        `A patch was not used in ${names}. If it is the change under test, nothing was tested: name it with "library" to be sure.`,
      plain,
    ),
    ...about(
      (crate) => endStillFailingTests(crate)?.failedFast && crate.start?.open().failedFast,
      (names) =>
        `In ${names}, a test that already failed stopped both runs, so later tests may never have run. Use --no-fail-fast to compare them too.`,
      plain,
    ),
    ...about(
      (crate) => endStillFailingTests(crate)?.errors?.some(hidesItsTests),
      (names) =>
        `The log of ${names} does not name the tests that failed, so a new failure may hide behind an old one. Keep standard output, in the test runner's usual format.`,
      plain,
    ),
    ...(inputs.possibleLogs
      ? [
          `Nothing was understood in ${someOf(inputs.possibleLogs.map(quote), 5)}, which ${inputs.possibleLogs.length > 1 ? 'were' : 'was'} ignored.`,
        ]
      : []),
  ];
}

function endStillFailingTests({ outcome, end }: CrateResult): Run | undefined {
  return outcome === 'still-failing' && end?.cause === 'test-failure' ? end.open() : undefined;
}

/** A program that a signal ended names no test in any format. */
function hidesItsTests(error: RunError): boolean {
  return error.test === undefined && !headlineOf(error)?.startsWith('(signal: ');
}

/** A cause with a culprit is a hang as a whole. In any other, only the crates that stalled twice are. */
function hangWarning({ culprit, crates }: RootCause, isLibrary: boolean): string {
  const [before, after] = isLibrary ? ['before the change', 'after it'] : ['at the start', 'at the end'];
  const stalledTwice = crates
    .filter(({ suspectedHang }) => suspectedHang)
    .map(({ id }) => quote(displayName(id)));
  const who = culprit ? count(crates.length, isLibrary ? 'dependent' : 'crate') : someOf(stalledTwice, 5);
  const where = culprit
    ? `while building ${packageInWords(culprit)}. Build that package`
    : `in two rounds. Run ${stalledTwice.length > 1 ? 'them' : 'it'}`;
  return `Suspected hang${culprit && !isLibrary ? ' in the compiler' : ''}: ${who} passed ${before}, and timed out or ran out of memory ${after} ${where} by hand before you call this noise.`;
}
