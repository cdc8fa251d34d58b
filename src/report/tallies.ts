/** The numbers at the top of every format, and the sentences that say why two of them differ. */

import { culpritsOf, packageInWords } from '../model/errors.js';
import type { CrateResult, Report } from '../model/report.js';
import type { StoredRun } from '../model/run.js';
import { isMadeByBuilder } from '../model/subject.js';
import { causeInWords, CLASSES, OUTCOMES, type Outcome, type RunClass } from '../model/taxonomy.js';
import { compareText, groupBy, present } from '../util/collections.js';
import { figure } from '../util/words.js';
import type { Finding } from './findings.js';
import { hasOnlyLoneRuns, isUncompared } from './lone-runs.js';
import { firstRounds } from './phrases.js';
import { vocabularyOf } from './vocabulary.js';

const CLASS_NAMES: Record<RunClass, { icon: string; name: string; ofLibrary?: string }> = {
  success: { icon: '✅', name: 'Success' },
  infra: { icon: '⚠️', name: 'Spurious infrastructure failure' },
  dependency: { icon: '📦', name: 'Dependency failure' },
  genuine: {
    icon: '❌',
    name: 'The crate or the compiler failed',
    ofLibrary: "The dependent's own code failed",
  },
  incomplete: { icon: '❔', name: 'The log does not tell', ofLibrary: 'Not tested, or cut short' },
};

export interface RunRow {
  icon: string;
  name: string;
  /** For each column. */
  amounts: number[];
  /** One of our sentences. */
  mostly: string;
}

export function runColumns(
  report: Report,
): { heading: string; runOf: (crate: CrateResult) => StoredRun | null }[] {
  return hasOnlyLoneRuns(report)
    ? [{ heading: 'Run', runOf: ({ start, end }) => start ?? end }]
    : [
        { heading: 'Before', runOf: ({ start }) => start },
        { heading: 'After', runOf: ({ end }) => end },
      ];
}

/** Each column adds up to the number of crates. */
export function runTable(report: Report): { columns: string[]; rows: RunRow[] } {
  const { crates } = report;
  const { isLibrary } = vocabularyOf(report);
  const columns = runColumns(report).filter(({ runOf }) => crates.some(runOf));
  const byClass = columns.map(({ runOf }) => groupBy(crates, (crate) => runOf(crate)?.class));
  const rows = [...CLASSES, undefined].map((runClass): RunRow => {
    const amounts = byClass.map((groups) => groups.get(runClass)?.length ?? 0);
    if (runClass === undefined) {
      const isSpared =
        isMadeByBuilder(report.subject) &&
        crates.every(({ start, end }) => end && (start ?? end.class === 'success'));
      return {
        icon: '➖',
        name: isSpared ? 'Not built, since it passes now' : 'No run',
        amounts,
        mostly: '',
      };
    }
    const { icon, name, ofLibrary = name } = CLASS_NAMES[runClass];
    const last = amounts.findLastIndex((amount) => amount > 0);
    const runs =
      runClass === 'success'
        ? []
        : (byClass[last]?.get(runClass) ?? []).flatMap((crate) => columns[last]?.runOf(crate) ?? []);
    return { icon, name: isLibrary ? ofLibrary : name, amounts, mostly: commonest(runs) };
  });
  return {
    columns: columns.map(({ heading }) => (hasOnlyLoneRuns(report) ? 'Number' : heading)),
    rows: rows.filter(({ amounts }) => amounts.some((amount) => amount > 0)),
  };
}

function commonest(runs: StoredRun[]): string {
  const nameOf = (run: StoredRun): string => {
    const [culprit] =
      run.cause === 'dependency-compile' || run.cause === 'dependency-build-script'
        ? culpritsOf(run.open())
        : [];
    return culprit ? packageInWords(culprit) : causeInWords(run.cause);
  };
  const largestFirst = [...groupBy(runs, nameOf)].sort(
    ([a, ofA], [b, ofB]) => ofB.length - ofA.length || compareText(a, b),
  );
  return largestFirst
    .slice(0, 2)
    .map(([name, { length }]) => `${name} (${figure(length)})`)
    .join(', ');
}

const OUTCOME_PHRASES: Partial<Record<Outcome, string>> = {
  inconclusive: 'could not be judged',
  flaky: 'had a flaky test',
  accepted: 'broke in an accepted way',
  'still-failing': 'failed before too',
  fixed: 'failed only before',
  passed: 'passed',
  skipped: 'not built',
};

/** The crates that the headline does not count. */
export function describeRest(report: Report): string | undefined {
  const { totals, crates } = report;
  const parts = OUTCOMES.flatMap((outcome) =>
    totals.crates[outcome] > 0 && OUTCOME_PHRASES[outcome]
      ? `${figure(totals.crates[outcome])} ${OUTCOME_PHRASES[outcome]}`
      : [],
  );
  const broken = totals.crates.regressed + totals.crates.failed;
  if (parts.length === 0 || isUncompared(report) || totals.crates.passed === crates.length) return undefined;
  return `${broken > 0 ? `Of the other ${figure(crates.length - broken)}` : `Of the ${figure(crates.length)}`}: ${parts.join(', ')}.`;
}

export function explainSum(report: Report, findings: Finding[], called: string): string | false {
  const { regressed, failed } = report.totals.crates;
  const sum = findings.reduce((before, { size }) => before + size, 0);
  return (
    sum > regressed + failed &&
    `The ${called} add up to ${figure(sum)}, since a ${vocabularyOf(report).crate} can have several changes.`
  );
}

/** Why the rows, the headline and crater's own count differ, where they do. */
export function explainNumbers(report: Report, rows: Finding[]): string[] {
  const { crates, totals } = report;
  const { crate: noun } = vocabularyOf(report);
  const broken = totals.crates.regressed + totals.crates.failed;
  const missed = crates.filter(
    ({ outcome, crater }) => outcome === 'regressed' && crater !== undefined && crater !== 'regressed',
  );
  const failedBefore = missed.filter(({ start }) => start?.class !== 'success').length;
  const excused = crates.filter(
    ({ outcome, crater }) => crater === 'regressed' && outcome === 'inconclusive',
  ).length;
  return present([
    explainSum(report, rows, 'rows'),
    failedBefore > 0 &&
      `Crater does not count ${figure(failedBefore)} of the ${figure(broken)}, which had failed in another way before.`,
    missed.length > failedBefore &&
      `Crater took ${figure(missed.length - failedBefore)} of the ${figure(broken)} for noise.`,
    excused > 0 && `Crater counts ${figure(excused)} more as regressed, which could not be judged here.`,
    firstRounds(report).length > 1 && !isUncompared(report) && `A ${noun} counts once in each experiment.`,
  ]);
}
