/** What every format says, in the same words. Text from logs stands between backticks. */
import { gateOf, isUnchanged } from '../compare/gate.js';
import { newErrors } from '../compare/old-failures.js';
import { unjudgedRun } from '../compare/outcome.js';
import { displayName, shortPath } from '../crater/crate-id.js';
import { CRATER_RESULT_RULE } from '../crater/result.js';
import { BUILDER_MODE } from '../model/builder-output.js';
import { culpritsOf, decidingError, packageId } from '../model/errors.js';
import type { CrateResult, Experiment, Report } from '../model/report.js';
import type { Run, RunError, StoredRun } from '../model/run.js';
import {
  causeInWords,
  isReal,
  OUTCOMES,
  SIDES,
  type FailOn,
  type Outcome,
  type Side,
} from '../model/taxonomy.js';
import { present } from '../util/collections.js';
import { count, figure, joined, quote, someOf } from '../util/words.js';
import { describeCoverage, describeOldTestFailures } from './dependents.js';
import { describeLibrary } from './library.js';
import { describeLoneRuns, isUncompared } from './lone-runs.js';
import { describeReason } from './reasons.js';
import { isOpen } from './retry.js';
import { capitalised, describeTag, vocabularyOf, type Vocabulary } from './vocabulary.js';

const MOST_FOR_A_ROW_EACH = 30;

export const OUTCOME_NAMES: Record<Outcome, string> = {
  regressed: 'Regressed',
  failed: 'Failed',
  inconclusive: 'Inconclusive',
  flaky: 'Flaky',
  accepted: 'Accepted',
  'still-failing': 'Still failing',
  fixed: 'Fixed',
  passed: 'Passed',
  skipped: 'Skipped',
};

export function firstRounds({ experiments }: Report): Experiment[] {
  return experiments.filter(({ roundOf }) => roundOf === undefined);
}

/** It is one of our sentences, and a library's begins with the library. `hasBadge`: the verdict's own word stands beside it. */
export function headline(report: Report, hasBadge = false): string {
  const words = vocabularyOf(report);
  if (isUncompared(report)) return `Nothing could be compared: ${describeLoneRuns(report)}`;
  const verdict = `${report.verdict === 'inconclusive' && !hasBadge ? 'inconclusive, ' : ''}${verdictInWords(report, words)}`;
  return words.isLibrary ? `${describeLibrary(report)}: ${verdict}` : capitalised(verdict);
}

function verdictInWords(report: Report, words: Vocabulary): string {
  const { totals, crates, builds } = report;
  const [reason] = report.reasons;
  if (reason) return describeReason(reason, report);
  if (crates.length === 0 && isUnchanged(builds)) return 'the change leaves the packages as they were';
  const { inconclusive, skipped, accepted } = totals.crates;
  const tested = crates.length - inconclusive - skipped;
  const verdict = `no ${accepted > 0 ? 'unaccepted ' : ''}regressions`;
  // The line below the heading says how much was seen.
  if (describeCoverage(report) !== undefined) return verdict;
  const size = words.isLibrary
    ? `${tested < crates.length ? `${figure(tested)} of ` : ''}${count(crates.length, 'dependent')} tested`
    : count(crates.length, words.crate);
  return `${verdict} in ${size}`;
}

/** Where a line is, in words that no one takes for an address or for a path on disk. */
export function describeLog(log: string, line?: number): string {
  const [, archive, entry] = /^(.*?\.(?:zip|tar|tgz|gz|zst))\/(.+)$/.exec(log) ?? [];
  const file =
    archive && entry ? `${quote(entry)}, inside ${quote(archive.replace(/^.*\//, ''))}` : quote(log);
  return line === undefined ? file : `line ${line} of ${file}`;
}

export function logName(log: string): string {
  return quote(shortPath(log));
}

/** What to do about a gate that fails though nothing regressed. `option` spells `fail-on` with a value. */
export function remedyForInconclusive(report: Report, failOn: FailOn, option: string): string | undefined {
  if (report.verdict !== 'inconclusive' || gateOf(report, failOn) !== 'failed') return undefined;
  const remedy = isUncompared(report)
    ? 'Each crate needs two logs, one from before the change and one from after it.'
    : 'Build again what could not be judged, or mend the cause that the report gives.';
  return `${remedy} To report without gating, use ${quote(`${option} never`)}.`;
}

export function describeExperiment({ name, mode, start, end }: Experiment): string {
  const toolchain = (text: string): string => quote(text.replace(/(?<=#[0-9a-f]{7})[0-9a-f]{33}/, ''));
  const sides =
    start && end
      ? `${toolchain(start)} → ${toolchain(end)}`
      : start
        ? `start ${toolchain(start)}`
        : end && `end ${toolchain(end)}`;
  if (mode === BUILDER_MODE) return sides ?? '';
  return joined(' · ', [
    name && quote(name),
    mode && (/^[a-z-]{1,20}$/.test(mode) ? mode : quote(mode)),
    sides,
  ]);
}

/** With the few that a reader looks for even when there are none. */
export function outcomesToShow({ totals }: Report): Outcome[] {
  return OUTCOMES.filter(
    (outcome) => totals.crates[outcome] > 0 || ['regressed', 'inconclusive', 'passed'].includes(outcome),
  );
}

export function showsEveryCrate({ crates }: Report): boolean {
  return crates.length <= MOST_FOR_A_ROW_EACH;
}

export function worstFirst(crates: CrateResult[]): CrateResult[] {
  return OUTCOMES.flatMap((outcome) => crates.filter((crate) => crate.outcome === outcome));
}

/** The run whose evidence explains the crate's outcome. */
export function decidingRun(crate: CrateResult): StoredRun | null {
  if (crate.outcome === 'fixed') return crate.start;
  return (crate.outcome === 'inconclusive' ? unjudgedRun(crate) : null) ?? crate.end ?? crate.start;
}

/** The error that explains the crate's outcome. Of a regression that is a new one, though an old one may come first in its log. */
export function decidingErrorOf(crate: CrateResult): RunError | undefined {
  const run = decidingRun(crate)?.open();
  const hadErrors =
    run &&
    crate.outcome !== 'still-failing' &&
    crate.outcome !== 'fixed' &&
    isReal(crate.start) &&
    isReal(crate.end);
  return (hadErrors ? newErrors(crate.start?.open(), run)[0] : undefined) ?? decidingError(run);
}

/** What goes beside a run's deciding line. */
export function runNotes(run: Run | undefined): string[] {
  const culprits = culpritsOf(run ?? {}).map(packageId);
  const craterSaid =
    run?.crater !== undefined && (run.disagrees ?? run.rule === CRATER_RESULT_RULE) && run.log !== undefined;
  return present([
    culprits.length > 0 && `in ${someOf(culprits.map(quote), 3)}`,
    run?.fetching && `while fetching ${quote(run.fetching)}`,
    run?.building && `while building ${quote(run.building)}`,
    run?.attempts !== undefined && run.attempts > 1 && `${run.attempts} attempts`,
    craterSaid && `crater said ${quote(run.crater ?? '')}`,
  ]);
}

export function crateNotes(crate: CrateResult): string[] {
  return present([
    crate.confirmed && 'failed in two rounds',
    crate.persistent && 'the same in two rounds',
    crate.gap && causeInWords(crate.gap),
    crate.errorChanged && 'the error changed',
    describeOldTestFailures(crate),
    ...(crate.tags ?? []).map((tag) => describeTag(tag, crate.end?.class === 'dependency')),
    ...(crate.reasons ?? []).slice(0, 3).map((reason) => `because ${quote(reason)}`),
  ]);
}

export function describeRounds({ experiments, crates, totals }: Report): string | undefined {
  if (!experiments.some(({ roundOf, mode }) => roundOf !== undefined && mode !== BUILDER_MODE))
    return undefined;
  const amount = (test: (crate: CrateResult) => unknown): number => crates.filter(test).length;
  const [confirmed, persistent] = [amount((one) => one.confirmed), amount((one) => one.persistent)];
  return joined(', ', [
    `Over all rounds: ${count(confirmed, 'regression')} confirmed`,
    `${figure(totals.crates.flaky)} flaky`,
    persistent > 0 && `${figure(persistent)} not judged twice for one cause`,
    `${figure(amount(isOpen))} still open`,
  ]);
}

/** Runs whose log and crater's result name different classes. */
export function disagreements({ crates }: Report): { crate: CrateResult; side: Side; run: StoredRun }[] {
  return crates
    .filter(({ start, end }) => start?.disagrees ?? end?.disagrees)
    .flatMap((crate) =>
      SIDES.flatMap((side) => {
        const run = crate[side];
        return run?.disagrees ? [{ crate, side, run }] : [];
      }),
    );
}

export function crateNames(crates: CrateResult[], most: number): string {
  return someOf(crates, most, ({ id }) => displayName(id));
}

export function describeDisagreements(report: Report): string | false {
  const { length } = disagreements(report);
  return length > 0 && `The log and crater disagree on ${count(length, 'run')}.`;
}

/** The config file's entries that do nothing. Each line is safe as it is. */
export function staleEntries({ config }: Report): { why: string; line: string }[] {
  return [
    ...(config?.expired ?? []).map((line) => ({ why: 'Expired', line })),
    ...(config?.unused ?? []).map((line) => ({ why: 'Matched nothing', line })),
  ];
}
