/** What changed: a short table, and under it all that it takes to file each one. */
import { DEFAULT_CONFIG } from '../../config/schema.js';
import { displayName } from '../../crater/crate-id.js';
import { withoutLevel } from '../../model/messages.js';
import type { Change } from '../../model/report.js';
import { shorten } from '../../util/text.js';
import { count, figure, someOf } from '../../util/words.js';
import {
  dependenciesOf,
  describeDependency,
  describeSize,
  describeTest,
  labelsOf,
} from '../finding-phrases.js';
import { cratesOf, diagnosticOf, foldGeneric, type Finding } from '../findings.js';
import { adviceFor } from '../phrases.js';
import { sentenceAsHtml } from '../safe-text.js';
import { capitalised } from '../vocabulary.js';
import { crateItem, leftOut, type Context } from './context.js';
import { bullets, code, fenced, folded, link, paragraphs, sentence, table } from './syntax.js';

/** With a folded line for each, these fill one screen. */
const ABOVE_THE_FOLD = 8;
const ROWS_FOR_A_DIAGNOSTIC = 10;
const DEPENDENCIES_IN_A_CELL = 2;

export function openChanges(context: Context): string {
  const all = context.rows;
  const shown = all.slice(0, context.room.changes);
  const section = (findings: Finding[]): string[] =>
    findings.length === 0
      ? []
      : [changeTable(findings, context), findings.map((finding) => details(finding, context)).join('\n')];
  const rest = shown.slice(ABOVE_THE_FOLD);
  const notShown = all.slice(shown.length).reduce((sum, { changes }) => sum + changes.length, 0);
  return paragraphs([
    ...section(shown.slice(0, ABOVE_THE_FOLD)),
    rest.length > 0 &&
      folded(
        `<b>${count(
          rest.reduce((sum, row) => sum + (row.folded ? row.changes.length : 1), 0),
          'more change',
        )}</b>`,
        section(rest),
      ),
    leftOut(notShown, 0, 'change', context),
  ]);
}

export function closedChanges(heading: string, findings: Finding[], context: Context): string | false {
  const all = foldGeneric(findings);
  const shown = all.slice(0, context.room.changes);
  return (
    all.length > 0 &&
    folded(`${heading} · ${figure(findings.length)}`, [
      changeTable(shown, context),
      leftOut(all.length, shown.length, 'row', context),
    ])
  );
}

function changeTable(findings: Finding[], { words }: Context): string {
  const rows = findings.map((finding) => {
    const dependencies = dependenciesOf(finding);
    const labels = [...labelsOf(finding), ...(finding.issue ? [link('issue', finding.issue)] : [])];
    const test = finding.folded ? undefined : describeTest(finding);
    const fixes = dependencies.flatMap(({ fix }) => fix ?? []);
    return [
      [
        sentence(finding.title),
        test && sentence(test),
        labels.length > 0 && `<sub>${labels.join(' · ')}</sub>`,
      ]
        .filter(Boolean)
        .join('<br>'),
      figure(finding.size),
      finding.place && !finding.folded ? code(`${finding.place.file}:${finding.place.line}`) : '',
      sentence(
        someOf(
          dependencies.map(({ name, versions }) => `${name} ${versions}`.trim()),
          DEPENDENCIES_IN_A_CELL,
        ),
      ),
      sentence(someOf(fixes, DEPENDENCIES_IN_A_CELL)) ||
        (dependencies.length > 0 && !words.isLibrary ? 'none seen' : ''),
    ];
  });
  const headings = ['Change', `${capitalised(words.crate)}s:`, 'Where', 'Through', 'Fix'];
  const used = (cells: string[]): string[] => cells.filter((_, column) => rows.some((row) => row[column]));
  return table(used(headings), rows.map(used));
}

function details(finding: Finding, context: Context): string {
  const { room, words, report } = context;
  const lines = finding.accept.slice(0, room.rows);
  return folded(`${sentenceAsHtml(finding.title)} · ${describeSize(finding, words)}`, [
    ...(finding.folded ? members(finding.changes, context) : explanation(finding, context)),
    lines.length > 0 &&
      `To accept this, add under \`accept:\` in ${code(report.config?.file ?? DEFAULT_CONFIG)}:`,
    lines.length > 0 && fenced(lines.join('\n'), 'yaml'),
    leftOut(finding.accept.length, lines.length, 'line', context),
  ]);
}

function explanation(finding: Finding, context: Context): (string | false | undefined)[] {
  const { room, words } = context;
  const diagnostic = diagnosticOf(finding);
  const dependencies = dependenciesOf(finding);
  const crates = cratesOf(finding);
  return [
    diagnostic && fenced(shorten(diagnostic, room.diagnostic)),
    adviceFor(finding.example.rule, words),
    ...dependencies
      .slice(0, room.rows)
      .map((dependency) => `${sentence(capitalised(describeDependency(dependency, words)))}.`),
    leftOut(dependencies.length, room.rows, 'package', context),
    bullets(crates.slice(0, room.rows).map((crate) => crateItem(crate, context))),
    leftOut(crates.length, room.rows, words.crate, context),
  ];
}

function members(changes: Change[], context: Context): (string | false)[] {
  const items = changes.slice(0, context.room.rows).map((change) => {
    const { error, url } = change.example;
    const why = error.spans?.[0]?.label ?? withoutLevel(error.evidence?.text ?? '');
    const size = count(cratesOf(change).length, context.words.crate);
    return [sentence(change.title), !change.title.includes(why) && code(why), size, url && link('log', url)]
      .filter(Boolean)
      .join(' · ');
  });
  const { rows, diagnostic: longest } = context.room;
  const diagnostics = changes.slice(0, Math.ceil(rows / ROWS_FOR_A_DIAGNOSTIC)).flatMap((change) => {
    const diagnostic = diagnosticOf(change);
    return diagnostic
      ? [`In ${code(displayName(change.example.pair.id))}:`, fenced(shorten(diagnostic, longest))]
      : [];
  });
  return [bullets(items), leftOut(changes.length, items.length, 'error', context), ...diagnostics];
}

export function newWarnings(context: Context): string | false {
  const all = context.report.newWarnings;
  const items = all
    .slice(0, context.room.rows)
    .map(({ message, crates }) => `${code(message, 300)} · ${count(crates.length, context.words.crate)}`);
  return (
    all.length > 0 &&
    paragraphs([
      `**${count(all.length, 'new warning')}**, which ${all.length > 1 ? 'fail' : 'fails'} nothing:`,
      bullets(items),
      leftOut(all.length, items.length, 'warning', context),
    ])
  );
}
