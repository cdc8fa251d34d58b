/** What to do next, and the lists that are there for whoever wants them. */
import { decidingError } from '../../model/errors.js';
import { count, figure, joined } from '../../util/words.js';
import type { Listing } from '../dependents.js';
import { adviceForUnjudged } from '../finding-phrases.js';
import { disagreements } from '../phrases.js';
import { retryOffers, type RetryOffer } from '../retry.js';
import { renderSentence } from '../safe-text.js';
import { capitalised, describeRun } from '../vocabulary.js';
import { crateName, evidenceCell, leftOut, type Context } from './context.js';
import { bullets, code, fenced, filledTable, folded, link, paragraphs, sentence, table } from './syntax.js';

const LONGEST_COMMAND = 8000;

/** Why crates could not be judged, and the command that builds them and the regressions again. */
export function buildAgain(context: Context): string | false {
  const { report, words, room } = context;
  const offers = retryOffers(report).filter(({ command }) => command.length <= LONGEST_COMMAND);
  const listed = offers.reduce((sum, { names }) => sum + names.length, 0);
  const { inconclusive } = report.totals.crates;
  const title =
    listed > 0
      ? `${count(listed, words.crate)} to build again`
      : `Why ${count(inconclusive, words.crate)} could not be judged`;
  return (
    listed + inconclusive > 0 &&
    folded(title, [
      unjudgedTable(context),
      ...offers.slice(0, room.changes).map((offer) => retryOffer(offer, context)),
      leftOut(offers.length, room.changes, 'retry command', context),
    ])
  );
}

function unjudgedTable(context: Context): string {
  const { report, room, words } = context;
  const rows = report.unjudged.slice(0, room.changes).map((group) => {
    const { title, crates, evidence, example } = group;
    const run = example.run?.open();
    const name = link(crateName(example.crate, context), run?.url);
    return [
      sentence(title),
      figure(crates.length),
      joined(': ', [name, evidenceCell(evidence, run)]),
      adviceForUnjudged(group, report.subject) ?? '',
    ];
  });
  return paragraphs([
    filledTable(['Not judged', `${capitalised(words.crate)}s:`, 'Example', 'What to do'], rows),
    leftOut(report.unjudged.length, rows.length, 'cause', context),
  ]);
}

/** The command is always inside a code span and after other words, where craterbot does not take it for an order. */
function retryOffer(
  { experiment, command, needsAddress, usesCratersList }: RetryOffer,
  context: Context,
): string {
  const where = context.hasSeveralExperiments ? ` of ${code(experiment ?? 'these logs')}` : '';
  const how = needsAddress
    ? `publish ${link('the `retry-list` output', context.filesUrl)} at some URL, and comment`
    : usesCratersList
      ? "use crater's own list, which has them all, and comment"
      : 'comment';
  return `To build again the crates${where} that were not judged, and those that regressed only once, ${how}: ${code(command, LONGEST_COMMAND)}`;
}

export function listing({ title, items, config }: Listing, context: Context): string {
  const shown = items.slice(0, context.room.rows);
  return folded(title, [
    bullets(shown.map((item) => renderSentence(item, (quoted) => code(quoted, 400)))),
    leftOut(items.length, shown.length, 'line', context),
    config && sentence(config.lead),
    config && config.lines.length > 0 && fenced(config.lines.slice(0, context.room.rows).join('\n'), 'yaml'),
  ]);
}

export function craterDisagrees(context: Context): string | false {
  const all = disagreements(context.report);
  const rows = all
    .slice(0, context.room.rows)
    .map(({ crate, side, run }) => [
      crateName(crate, context),
      link(side === 'start' ? 'before' : 'after', run.open().url),
      code(run.crater ?? '', 60),
      describeRun(run, context.words),
      evidenceCell(decidingError(run.open())?.evidence, undefined),
    ]);
  return (
    all.length > 0 &&
    folded(`${count(all.length, 'run')} where the log and crater disagree`, [
      table(['Crate', 'Run', 'Crater said', 'The log says', 'Deciding line'], rows),
      leftOut(all.length, rows.length, 'run', context),
    ])
  );
}

export function configNote(context: Context): string {
  const { config } = context.report;
  if (!config) return '';
  const entries = (lines: string[] | undefined, what: string): string | undefined =>
    lines &&
    paragraphs([
      `${count(lines.length, '`accept` entry', '`accept` entries')} ${what}:`,
      fenced(
        lines
          .slice(0, context.room.rows)
          .map((line) => line.slice(0, 400))
          .join('\n'),
        'yaml',
      ),
      leftOut(lines.length, context.room.rows, 'line', context),
    ]);
  const stale = [entries(config.expired, 'expired'), entries(config.unused, 'matched nothing')];
  return paragraphs([
    stale.some(Boolean) && folded('Entries of the config file that do nothing', stale),
    `<sub>Config: ${code(config.file)}</sub>`,
  ]);
}
