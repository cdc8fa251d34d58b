/** The report for a terminal. */
import type { Report } from '../../model/report.js';
import { present } from '../../util/collections.js';
import { count, figure } from '../../util/words.js';
import { describeCoverage } from '../dependents.js';
import { describeProgress } from '../finding-phrases.js';
import { findingsOf, rowsOf, type Findings } from '../findings.js';
import { describeUses, libraryNotes, listingsOf } from '../library.js';
import {
  describeDisagreements,
  describeExperiment,
  headline,
  outcomesToShow,
  showsEveryCrate,
  staleEntries,
} from '../phrases.js';
import { furtherReasons } from '../reasons.js';
import { retryOffers } from '../retry.js';
import { safeLine, sentenceAsText } from '../safe-text.js';
import { explainNumbers, runTable } from '../tallies.js';
import { vocabularyOf } from '../vocabulary.js';
import { aligned, crateRows } from './crate-rows.js';
import { COLOURS, findingList, listingLines, names, painter, unjudgedList, type Paint } from './lists.js';

const VERDICT_COLOURS = { fail: 'red', inconclusive: 'yellow', pass: 'green' } as const;
const MOST_EXPERIMENTS = 50;

export function renderText(report: Report, colour: boolean): string {
  const paint = painter(colour);
  const findings = findingsOf(report);
  const sections = [
    summary(report, findings, paint),
    runs(report, paint),
    findingList('What broke', findings.open, report, paint),
    explainNumbers(report, rowsOf(findings.open)),
    showsEveryCrate(report) ? crateRows(report, paint) : [],
    unjudgedList(report.unjudged, paint),
    findingList('Accepted', findings.accepted, report, paint),
    findingList('Gone', findings.gone, report, paint),
    report.newWarnings.flatMap((warning) => [
      `New warning in ${names(warning.crates)}: ${safeLine(warning.message)}`,
      ...describeUses(warning).map((use) => `  ${sentenceAsText(use)}`),
    ]),
    ...listingsOf(report).map((one) => listingLines(one, paint)),
    closing(report),
  ];
  return `${sections.flatMap((lines) => (lines.length > 0 ? lines.join('\n') : [])).join('\n\n')}\n`;
}

function summary(report: Report, findings: Findings, paint: Paint): string[] {
  const { verdict, totals, experiments } = report;
  const why = [headline(report, true), ...furtherReasons(report)].join('; ');
  const counts = outcomesToShow(report).map((outcome) => {
    const amount = totals.crates[outcome];
    return paint(amount > 0 ? COLOURS[outcome] : 'dim', `${figure(amount)} ${outcome}`);
  });
  return [
    paint('bold', `${paint(VERDICT_COLOURS[verdict], verdict.toUpperCase())}: ${sentenceAsText(why)}`),
    ...[...new Set(experiments.slice(0, MOST_EXPERIMENTS).map(describeExperiment))]
      .filter(Boolean)
      .map((line) => paint('dim', `· ${sentenceAsText(line)}`)),
    ...present([describeCoverage(report)]),
    counts.join(', '),
    ...libraryNotes(report).map(sentenceAsText),
    ...describeProgress(findings, report),
  ];
}

function runs(report: Report, paint: Paint): string[] {
  const { columns, rows } = runTable(report);
  const headings = [
    vocabularyOf(report).runs.toUpperCase(),
    ...columns.map((heading) => heading.toUpperCase()),
    rows.some(({ mostly }) => mostly) ? 'MOSTLY' : '',
  ];
  const [heading = '', ...lines] = aligned([
    headings,
    ...rows.map(({ name, amounts, mostly }) => [name, ...amounts.map(figure), sentenceAsText(mostly)]),
  ]);
  return rows.length === 0 ? [] : [paint('dim', heading), ...lines];
}

function closing(report: Report): string[] {
  const { config } = report;
  return present([
    describeDisagreements(report),
    config && `Config: ${safeLine(config.file)}`,
    ...staleEntries(report).map(({ why, line }) => `${why}: ${line}`),
    ...retryOffers(report).map(
      ({ names: { length }, command, needsAddress }) =>
        `To retry ${count(length, 'open crate')}${needsAddress ? ', publish the output of --format retry-list at some URL' : ''}: ${safeLine(command)}`,
    ),
  ]);
}
