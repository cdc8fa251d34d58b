/** Changes and causes, each with its size and a few lines of detail. */
import { styleText } from 'node:util';
import type { CrateResult, Report, UnjudgedGroup } from '../../model/report.js';
import type { Evidence } from '../../model/run.js';
import type { Outcome } from '../../model/taxonomy.js';
import { shortenMiddle } from '../../util/text.js';
import { figure, joined } from '../../util/words.js';
import type { Listing } from '../dependents.js';
import { builderCommand } from '../drafts/builder-command.js';
import { findingSentences, labelsOf } from '../finding-phrases.js';
import { cratesOf, diagnosticOf, rowsOf, type Finding } from '../findings.js';
import { crateNames, crateNotes, describeLog, runNotes } from '../phrases.js';
import { safeLine, safeLines, sentenceAsText } from '../safe-text.js';

const MOST_IN_FULL = 50;
const MOST_NAMES = 6;
const MOST_DEPENDENCIES = 5;
const DIAGNOSTIC_LINES = 8;
const LONGEST_LINE = 140;

interface Entry {
  size: number;
  outcome: Outcome;
  title: string;
  details: (string | false | undefined)[];
}

/** However many there are, each keeps its accept line. */
export function findingList(heading: string, findings: Finding[], report: Report, paint: Paint): string[] {
  const entries = rowsOf(findings).map((finding, index) => {
    const labels = labelsOf(finding).join(', ');
    const accepts = finding.changes.flatMap(({ title, accept }) => [
      finding.folded && sentenceAsText(title),
      accept && `accept: ${accept}`,
    ]);
    const details = index < MOST_IN_FULL ? findingDetails(finding, report) : [];
    return {
      ...finding,
      title: finding.title + (labels && ` (${labels})`),
      details: [...details, ...accepts],
    };
  });
  return list(heading, entries, paint);
}

function findingDetails(finding: Finding, report: Report): Entry['details'] {
  const { example, outcome, crates, place, issue } = finding;
  const diagnostic = safeLines(diagnosticOf(finding) ?? '').filter((line) => /[^\s|]/.test(line));
  const command = outcome === 'passed' ? undefined : builderCommand(finding, report);
  const sentences = [
    ...findingSentences(finding, report.subject, MOST_DEPENDENCIES),
    outcome === 'accepted' && crates[0] && crateNotes(crates[0]).join(', '),
  ];
  return [
    names(cratesOf(finding)),
    ...sentences.map((sentence) => sentence && sentenceAsText(sentence)),
    place && safeLine(`at ${place.file}:${place.line}`),
    issue && safeLine(issue),
    ...diagnostic.slice(0, DIAGNOSTIC_LINES).map((line) => `  ${shortenMiddle(line, LONGEST_LINE)}`),
    diagnostic.length > DIAGNOSTIC_LINES && '  …',
    logPlace(example.log, example.error.evidence),
    command !== undefined && `to see it again: ${safeLine(command)}`,
  ];
}

export function unjudgedList(causes: UnjudgedGroup[], paint: Paint): string[] {
  const entries = causes.map(({ title, crates, evidence, example }): Entry => {
    const run = example.run?.open();
    const where = joined(', ', [logPlace(run?.log, evidence), ...runNotes(run).map(sentenceAsText)]);
    return {
      size: crates.length,
      outcome: 'inconclusive',
      title,
      details: [evidence && shortenMiddle(safeLine(evidence.text), LONGEST_LINE), where, names(crates)],
    };
  });
  return list('Could not be judged', entries, paint);
}

function logPlace(log: string | undefined, evidence: Evidence | undefined): string | undefined {
  return log && sentenceAsText(describeLog(log, evidence?.line));
}

export function names(crates: CrateResult[]): string {
  return safeLine(crateNames(crates, MOST_NAMES));
}

function list(heading: string, entries: Entry[], paint: Paint): string[] {
  if (entries.length === 0) return [];
  const width = figure(entries.reduce((largest, { size }) => Math.max(largest, size), 0)).length;
  return [
    paint('bold', heading),
    ...entries.flatMap(({ size, outcome, title, details }) => [
      `  ${paint(COLOURS[outcome], figure(size).padStart(width))}  ${sentenceAsText(title)}`,
      ...details.flatMap((text) => (text ? paint('dim', `  ${' '.repeat(width)}  │ ${text}`) : [])),
    ]),
  ];
}

type Style = 'red' | 'yellow' | 'green' | 'bold' | 'dim';

export type Paint = (style: Style | undefined, text: string) => string;

export const COLOURS: Partial<Record<Outcome, Style>> = {
  regressed: 'red',
  failed: 'red',
  inconclusive: 'yellow',
  fixed: 'green',
  passed: 'green',
};

export function painter(colour: boolean): Paint {
  return (style, text) => (colour && style ? styleText(style, text, { validateStream: false }) : text);
}

export function listingLines({ title, items, config }: Listing, paint: Paint): string[] {
  const lines = [...items, ...(config ? [config.lead] : [])].map(sentenceAsText);
  return [paint('bold', title), ...[...lines, ...(config?.lines ?? [])].map((line) => `  ${line}`)];
}
