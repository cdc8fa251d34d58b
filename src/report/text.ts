/** The report for a terminal. */
import { styleText } from 'node:util';
import { displayName } from '../crater/crate-id.js';
import type { CrateResult, Report, RootCause } from '../model/report.js';
import { failsGate, type Outcome } from '../model/taxonomy.js';
import { shortenMiddle } from '../util/shorten.js';
import { count, figure, someOf } from '../util/words.js';
import { retryOffers } from './retry.js';
import { safeLine, sentenceAsText } from './safe-text.js';
import {
  crateNotes,
  decidingRun,
  describeExperiment,
  describeRounds,
  describeRun,
  disagreements,
  headline,
  outcomesToShow,
  runNotes,
  showsEveryCrate,
  worstFirst,
} from './phrases.js';

type Style = 'red' | 'yellow' | 'green' | 'bold' | 'dim';
type Paint = (style: Style | undefined, text: string) => string;

const COLOURS: Partial<Record<Outcome, Style>> = {
  regressed: 'red',
  failed: 'red',
  inconclusive: 'yellow',
  fixed: 'green',
  passed: 'green',
};
const VERDICT_COLOURS = { fail: 'red', inconclusive: 'yellow', pass: 'green' } as const;
const MOST_CAUSES = 50;
const MOST_NAMES = 6;

export function renderText(report: Report, colour: boolean): string {
  const paint: Paint = (style, text) =>
    colour && style ? styleText(style, text, { validateStream: false }) : text;
  const small = showsEveryCrate(report);
  const causes = (test: (outcome: Outcome) => boolean): RootCause[] =>
    report.causes.filter(({ outcome }) => test(outcome));
  const sections = [
    summary(report, paint),
    small ? crateRows(report, paint) : [],
    causeList('Root causes', causes(failsGate), paint),
    causeList(
      'Could not be judged',
      causes((outcome) => outcome === 'inconclusive'),
      paint,
    ),
    causeList(
      'Accepted',
      causes((outcome) => outcome === 'accepted'),
      paint,
    ),
    closing(report),
  ];
  return `${sections.flatMap((lines) => (lines.length > 0 ? lines.join('\n') : [])).join('\n\n')}\n`;
}

function summary(report: Report, paint: Paint): string[] {
  const { verdict, totals, experiments } = report;
  const rounds = describeRounds(report);
  const counts = outcomesToShow(report).map((outcome) => {
    const amount = totals.crates[outcome];
    return paint(amount > 0 ? COLOURS[outcome] : 'dim', `${figure(amount)} ${outcome}`);
  });
  return [
    paint(
      'bold',
      `${paint(VERDICT_COLOURS[verdict], verdict.toUpperCase())}: ${report.reasons.join('; ') || headline(report)}`,
    ),
    ...experiments
      .slice(0, MOST_CAUSES)
      .map(describeExperiment)
      .filter(Boolean)
      .map((line) => paint('dim', `· ${sentenceAsText(line)}`)),
    counts.join(', '),
    ...(rounds ? [`Over all rounds: ${rounds}`] : []),
  ];
}

function crateRows({ crates, experiments }: Report, paint: Paint): string[] {
  if (crates.length === 0) return [];
  const name = ({ id, experiment }: CrateResult): string =>
    safeLine(displayName(id) + (experiments.length > 1 && experiment ? ` (${experiment})` : ''));
  const sorted = worstFirst(crates);
  const rows = sorted.map((crate) => [
    crate.outcome,
    shortenMiddle(name(crate), 60),
    describeRun(crate.start),
    describeRun(crate.end),
  ]);
  const [heading = '', ...lines] = aligned([['OUTCOME', 'CRATE', 'START', 'END'], ...rows]);
  return [
    paint('dim', heading),
    ...sorted.flatMap((crate, index) => {
      const run = decidingRun(crate);
      const notes = sentenceAsText([...crateNotes(crate), ...runNotes(run)].join(', '));
      const why = [
        run?.evidence && `line ${run.evidence.line}: ${shortenMiddle(safeLine(run.evidence.text), 110)}`,
        notes,
      ].filter(Boolean);
      const line = lines[index] ?? '';
      return [
        paint(COLOURS[crate.outcome], crate.outcome) + line.slice(crate.outcome.length),
        ...why.map((text) => paint('dim', `  │ ${text ?? ''}`)),
      ];
    }),
  ];
}

function aligned(rows: string[][]): string[] {
  const widths = rows[0]?.map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0))) ?? [];
  return rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widths[column] ?? 0))
      .join('  ')
      .trimEnd(),
  );
}

function causeList(heading: string, causes: RootCause[], paint: Paint): string[] {
  if (causes.length === 0) return [];
  const shown = causes.slice(0, MOST_CAUSES);
  const width = Math.max(...shown.map(({ crates }) => figure(crates.length).length));
  const lines = shown.flatMap(({ title, outcome, class: runClass, crates, evidence, example, accept }) => {
    const { run } = example;
    const details = [
      evidence && shortenMiddle(safeLine(evidence.text), 110),
      run?.log &&
        sentenceAsText(
          [
            `${safeLine(run.log).replaceAll('`', "'")}${evidence ? `:${evidence.line}` : ''}`,
            ...runNotes(run),
          ].join(', '),
        ),
      safeLine(
        someOf(
          crates.map(({ id }) => displayName(id)),
          MOST_NAMES,
        ),
      ),
      ...(accept ?? []).slice(0, 3).map((line) => `accept: ${line}`),
      outcome === 'accepted' && sentenceAsText(crateNotes(example.crate).join(', ')),
    ];
    return [
      `  ${paint(COLOURS[outcome], figure(crates.length).padStart(width))}  ${sentenceAsText(title)} ${paint('dim', `(${runClass})`)}`,
      ...details.flatMap((text) => (text ? paint('dim', `  ${' '.repeat(width)}  │ ${text}`) : [])),
    ];
  });
  const rest = causes.length - shown.length;
  return [
    paint('bold', heading),
    ...lines,
    ...(rest > 0 ? [`  … and ${figure(rest)} more: see --format html or json.`] : []),
  ];
}

function closing(report: Report): string[] {
  const { config } = report;
  const disagreeing = disagreements(report).length;
  return [
    disagreeing > 0 && `The log and crater disagree on ${count(disagreeing, 'run')}.`,
    config && `Config: ${safeLine(config.file)}`,
    ...(config?.expired ?? []).map((line) => `Expired: ${line}`),
    ...(config?.unused ?? []).map((line) => `Matched nothing: ${line}`),
    ...retryOffers(report).map(
      ({ crates, command, needsAddress }) =>
        command &&
        `To retry ${count(crates, 'open crate')}${needsAddress ? ', publish the output of --format retry-list at some URL' : ''}: ${safeLine(command)}`,
    ),
  ].filter((line) => typeof line === 'string');
}
