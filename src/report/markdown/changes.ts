/** What broke: a short table, and in one fold all that it takes to file each row. */

import { DEFAULT_CONFIG } from '../../config/schema.js';
import { displayName } from '../../crater/crate-id.js';
import { withoutLevel } from '../../model/messages.js';
import type { Change } from '../../model/report.js';
import { shorten } from '../../util/text.js';
import { count, figure, joined, someOf } from '../../util/words.js';
import { builderCommand } from '../drafts/builder-command.js';
import {
  dependenciesOf,
  describeCommit,
  describeFinding,
  describeTest,
  findingSentences,
  labelsOf,
} from '../finding-phrases.js';
import { cratesOf, diagnosticOf, rowsOf, type Finding } from '../findings.js';
import { describeUses } from '../library.js';
import { sentenceAsText } from '../safe-text.js';
import { capitalised } from '../vocabulary.js';
import { crateItem, leftOut, type Context } from './context.js';
import { bullets, code, fenced, filledTable, folded, link, paragraphs, sentence } from './syntax.js';

/** With the rest of the comment, these fill one screen. */
const MOST_ROWS = 8;
const ROWS_FOR_A_DIAGNOSTIC = 10;
const MOST_UNFOLDED_WARNINGS = 3;

/** The largest, and a compiler bug however small. The rest share the last row. */
export function changeTable(context: Context): string {
  const { rows, words } = context;
  const bugs = rows.filter(({ example }) => example.error.kind === 'compiler-bug').slice(0, 2);
  const inView = new Set(
    [...new Set([...bugs, ...rows])].slice(0, rows.length > MOST_ROWS ? MOST_ROWS - 1 : MOST_ROWS),
  );
  const rest = rows.filter((row) => !inView.has(row));
  const others =
    rest.length === 0
      ? []
      : [
          [
            `${count(rest.length, 'smaller change')}, listed below`,
            figure(rest.reduce((sum, { size }) => sum + size, 0)),
            '',
            '',
          ],
        ];
  return filledTable(
    ['What broke', `${capitalised(words.crate)}s:`, 'Where', 'What to do'],
    [...rows.filter((row) => inView.has(row)).map(cellsOf), ...others],
  );
}

function cellsOf(finding: Finding): string[] {
  const { size, place, issue, folded: isFolded } = finding;
  const test = isFolded ? undefined : describeTest(finding);
  const commit = finding.bisected?.commit && describeCommit(finding);
  const notes = [...[test, commit].flatMap((note) => (note ? sentence(note) : [])), ...labelsOf(finding)];
  const fixes = someOf(
    dependenciesOf(finding).flatMap(({ fix }) => fix ?? []),
    2,
  );
  return [
    sentence(describeFinding(finding)) + (notes.length > 0 ? `<br><sub>${notes.join(' · ')}</sub>` : ''),
    figure(size),
    place && !isFolded ? code(`${place.file}:${place.line}`) : '',
    joined('; ', [sentence(fixes), issue && link('see the issue', issue)]),
  ];
}

export function errorsAndCrates(context: Context): string | false {
  const { rows, room, words } = context;
  const sections = rows
    .slice(0, room.changes)
    .flatMap((finding) => [
      `#### ${sentence(finding.title)} · ${count(finding.size, words.crate)}`,
      ...(finding.folded ? members(finding.changes, context) : explanation(finding, context)),
    ]);
  return (
    rows.length > 0 &&
    folded(`Errors and ${words.crate}s`, [...sections, leftOut(rows.length, room.changes, 'change', context)])
  );
}

function explanation(finding: Finding, context: Context): (string | false | undefined)[] {
  const { room, words } = context;
  const diagnostic = diagnosticOf(finding);
  const crates = cratesOf(finding);
  const command = builderCommand(finding, context.report);
  return [
    diagnostic && fenced(shorten(diagnostic, room.diagnostic)),
    ...findingSentences(finding, context.report.subject, room.rows).map(sentence),
    ...(command === undefined ? [] : ['To see it again:', fenced(command, 'sh')]),
    bullets(crates.slice(0, room.rows).map((crate) => crateItem(crate, context))),
    leftOut(crates.length, room.rows, words.crate, context),
  ];
}

function members(changes: Change[], context: Context): (string | false)[] {
  const { rows, diagnostic: longest } = context.room;
  const items = changes.slice(0, rows).map((change) => {
    const { error, url } = change.example;
    const why = error.spans?.[0]?.label ?? withoutLevel(error.evidence?.text ?? '');
    return joined(' · ', [
      sentence(change.title),
      !change.title.includes(why) && code(why),
      count(cratesOf(change).length, context.words.crate),
      change.bisected?.commit && sentence(describeCommit(change) ?? ''),
      url && link('log', url),
    ]);
  });
  const diagnostics = changes.slice(0, Math.ceil(rows / ROWS_FOR_A_DIAGNOSTIC)).flatMap((change) => {
    const diagnostic = diagnosticOf(change);
    const command = builderCommand(change, context.report);
    return diagnostic
      ? [
          `In ${code(displayName(change.example.pair.id))}:`,
          fenced(shorten(diagnostic, longest)),
          command !== undefined && fenced(command, 'sh'),
        ]
      : [];
  });
  return [bullets(items), leftOut(changes.length, items.length, 'error', context), ...diagnostics];
}

export function accepting(context: Context): string | false {
  const { rows, room, report } = context;
  const all = rows
    .flatMap(({ changes }) => changes)
    .flatMap(({ accept, title }) => (accept ? `${accept} # ${shorten(sentenceAsText(title), 80)}` : []));
  const lines = all.slice(0, room.changes + room.rows);
  return (
    all.length > 0 &&
    folded('Accepting a change', [
      `If a break is intended, add its line under \`accept:\` in ${code(report.config?.file ?? DEFAULT_CONFIG)}, with your reason:`,
      fenced(lines.join('\n'), 'yaml'),
      leftOut(all.length, lines.length, 'line', context),
    ])
  );
}

export function closedChanges(what: string, findings: Finding[], context: Context): string | false {
  const all = rowsOf(findings);
  const shown = all
    .slice(0, context.room.changes)
    .map((finding) => cellsOf({ ...finding, status: undefined }));
  return (
    all.length > 0 &&
    folded(`${count(findings.length, 'change')} ${what}`, [
      filledTable(['Change', `${capitalised(context.words.crate)}s:`, 'Where', 'What to do'], shown),
      leftOut(all.length, shown.length, 'row', context),
    ])
  );
}

export function newWarningList(context: Context): string | false {
  const all = context.report.newWarnings;
  const items = all
    .slice(0, context.room.rows)
    .map((warning) =>
      [
        `${code(warning.message, 300)} · ${count(warning.crates.length, context.words.crate)}`,
        ...describeUses(warning).slice(0, context.room.rows).map(sentence),
      ].join('\n  - '),
    );
  const title = `${count(all.length, 'new warning')}, which ${all.length > 1 ? 'fail' : 'fails'} nothing`;
  const blocks = [bullets(items), leftOut(all.length, items.length, 'warning', context)];
  return (
    all.length > 0 &&
    (all.length > MOST_UNFOLDED_WARNINGS ? folded(title, blocks) : paragraphs([`${title}:`, ...blocks]))
  );
}
