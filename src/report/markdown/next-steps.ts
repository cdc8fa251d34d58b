/** What to do next, and the lists that are there for whoever wants them. */
import type { CrateResult } from '../../model/report.js';
import { count, figure } from '../../util/words.js';
import { retryOffers, type RetryOffer } from '../retry.js';
import { decidingError } from '../../model/errors.js';
import { disagreements } from '../phrases.js';
import { describeRun } from '../vocabulary.js';
import { crateItem, crateName, evidenceCell, leftOut, logLink, type Context } from './context.js';
import { bullets, code, fenced, folded, paragraphs, table } from './syntax.js';

const LONGEST_UNFOLDED_COMMAND = 400;
const LONGEST_COMMAND = 8000;

export function retry(context: Context): string {
  const offers = retryOffers(context.report).filter(({ command }) => command.length <= LONGEST_COMMAND);
  const shown = offers.slice(0, context.room.changes);
  return paragraphs([
    ...shown.map((offer) => retryOffer(offer, context)),
    leftOut(offers.length, shown.length, 'retry command', context),
  ]);
}

/** The command is always inside a code span and after other words, where craterbot does not take it for an order. */
function retryOffer({ experiment, names, command, needsAddress }: RetryOffer, context: Context): string {
  const where = context.hasSeveralExperiments ? ` of ${code(experiment ?? 'these logs')}` : '';
  const open = `the ${count(names.length, 'open crate')}`;
  const span = code(command, LONGEST_COMMAND);
  if (needsAddress)
    return `To retry ${open}${where}, too many to list here, publish the \`retry-list\` output at some URL and comment: ${span}`;
  if (command.length <= LONGEST_UNFOLDED_COMMAND) return `To retry ${open}${where}, comment: ${span}`;
  return folded(`<b>Next:</b> retry ${open}`, [
    `To retry the inconclusive crates and confirm the regressions${where}, comment: ${span}`,
  ]);
}

/** Crates that need no action. A small run's table has shown them already. */
export function otherCrates(context: Context): string {
  const lists: [string, (crate: CrateResult) => unknown][] = [
    ['Flaky: a test broke in one round and not in another', ({ outcome }) => outcome === 'flaky'],
    ['Persistent: inconclusive twice for one cause', ({ persistent }) => persistent],
    [`Accepted ${context.words.crate}s`, ({ outcome }) => outcome === 'accepted'],
    ['Still failing, and the error changed', ({ errorChanged }) => errorChanged],
    ['Fixed', ({ outcome }) => outcome === 'fixed'],
  ];
  return lists
    .flatMap(([title, test]) => {
      const crates = context.report.crates.filter(test);
      const items = crates.slice(0, context.room.rows).map((crate) => crateItem(crate, context));
      return crates.length === 0
        ? []
        : folded(`${title} · ${figure(crates.length)}`, [
            bullets(items),
            leftOut(crates.length, items.length, context.words.crate, context),
          ]);
    })
    .join('\n');
}

export function craterDisagrees(context: Context): string | false {
  const all = disagreements(context.report);
  const rows = all
    .slice(0, context.room.rows)
    .map(({ crate, side, run }) => [
      crateName(crate, context),
      logLink(side, run.open(), context),
      code(run.crater ?? '', 60),
      describeRun(run, context.words),
      evidenceCell(decidingError(run.open())?.evidence, undefined),
    ]);
  return (
    all.length > 0 &&
    folded(`Runs where the log and crater disagree · ${figure(all.length)}`, [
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
  return paragraphs([
    `Config: ${code(config.file)}`,
    entries(config.expired, 'expired'),
    entries(config.unused, 'matched nothing'),
  ]);
}
