/** The hand-in: a summary for the tracking issue, then a draft for each change that has no issue yet. */
import type { Report } from '../../model/report.js';
import { count, figure } from '../../util/words.js';
import { dependenciesOf, labelsOf } from '../finding-phrases.js';
import { findingsOf, type Finding } from '../findings.js';
import { apiListings } from '../library.js';
import { bullets, filledTable, link, paragraphs, sentence } from '../markdown/syntax.js';
import { describeExperiment, headline } from '../phrases.js';
import { capitalised, vocabularyOf } from '../vocabulary.js';
import { renderDraft } from './draft.js';

export function* renderDrafts(report: Report): Generator<string> {
  const { open, accepted, gone } = findingsOf(report);
  const words = vocabularyOf(report);
  const unfiled = open.filter(({ issue }) => issue === undefined);
  const all = [...open, ...accepted, ...gone];
  yield paragraphs([
    `## ${sentence(headline(report))}`,
    bullets([...new Set(report.experiments.map(describeExperiment))].filter(Boolean).map(sentence)),
    all.length > 0 &&
      filledTable(
        ['Change', `${capitalised(words.crate)}s:`, 'Dependency', 'Versions', 'Fix', 'Issue'],
        all.flatMap(summaryRows),
      ),
    ...apiListings(report).flatMap(({ title, items }) => [
      `${capitalised(title)}:`,
      bullets(items.map(sentence)),
    ]),
    `${count(unfiled.length, 'change has', 'changes have')} no issue yet.`,
  ]);
  for (const finding of unfiled) yield `\n\n---\n\n${renderDraft(finding, report)}`;
  yield '\n';
}

/** One for each dependency that it comes through. */
function summaryRows(finding: Finding): string[][] {
  const labels = [...labelsOf(finding), ...(finding.outcome === 'accepted' ? ['accepted'] : [])].join(', ');
  const [first = ['', '', ''], ...rest] = dependenciesOf(finding).map(({ name, versions, fix = '' }) =>
    [name, versions, fix].map(sentence),
  );
  return [
    [
      sentence(finding.title) + (labels && ` (${labels})`),
      figure(finding.size),
      ...first,
      finding.issue ? link('filed', finding.issue) : '',
    ],
    ...rest.map((cells) => ['', '', ...cells, '']),
  ];
}
