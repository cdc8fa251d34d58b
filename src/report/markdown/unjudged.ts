/** What could not be judged, and why. */
import { gateOf } from '../../compare/gate.js';
import { hasStalled } from '../../compare/outcome.js';
import { count, figure } from '../../util/words.js';
import { sentenceAsHtml } from '../safe-text.js';
import { capitalised } from '../vocabulary.js';
import { crateItem, crateName, evidenceCell, leftOut, logLink, type Context } from './context.js';
import { bullets, folded, paragraphs, sentence, table } from './syntax.js';

export function inconclusiveNote({ report, failOn, words }: Context): string | false {
  const { inconclusive } = report.totals.crates;
  const blocks = gateOf({ verdict: report.unjudgedVerdict, problems: report.problems }, failOn) !== 'passed';
  const spurious = report.unjudged.every(
    (group) => group.class === 'infra' && !group.crates.some(hasStalled),
  );
  const consequence = blocks
    ? ''
    : ` These ${spurious ? 'failures are spurious and ' : ''}do not block the merge.`;
  return inconclusive > 0 && `**${count(inconclusive, words.crate)} could not be judged.**${consequence}`;
}

export function inconclusiveTable(context: Context): string {
  const { report, room, words } = context;
  const causes = report.unjudged;
  if (causes.length === 0) return '';
  const shown = causes.slice(0, room.changes);
  const rows = shown.map(({ title, crates, evidence, example }) => {
    const run = example.run?.open();
    const name = logLink(crateName(example.crate, context), run, context);
    return [
      sentence(title),
      figure(crates.length),
      [name, evidenceCell(evidence, run)].filter(Boolean).join(': '),
    ];
  });
  const hangs = shown
    .filter(({ suspectedHang }) => suspectedHang)
    .map(({ title, crates }) =>
      folded(`${sentenceAsHtml(title)} · ${count(crates.length, words.crate)}`, [
        bullets(crates.slice(0, room.rows).map((crate) => crateItem(crate, context))),
        leftOut(crates.length, room.rows, words.crate, context),
      ]),
    );
  const blocks = [
    table(['Cause', `${capitalised(words.crate)}s:`, 'Example'], rows),
    leftOut(causes.length, shown.length, 'cause', context),
    hangs.join('\n'),
  ];
  // Changes come first, and have the screen.
  return context.rows.length > 0 ? folded('Why they could not be judged', blocks) : paragraphs(blocks);
}
