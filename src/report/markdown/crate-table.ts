/** A small run is shown whole: one row a crate. */
import { decidingError } from '../../model/errors.js';
import type { CrateResult } from '../../model/report.js';
import { figure } from '../../util/words.js';
import { crateNotes, decidingRun, worstFirst } from '../phrases.js';
import { capitalised, describeRun } from '../vocabulary.js';
import { evidenceCell, leftOut, linkedName, logLink, type Context } from './context.js';
import { ICONS } from './overview.js';
import { code, folded, paragraphs, sentence, table } from './syntax.js';

/** Changes and crates together. Past this, the crates are folded. */
const ROWS_ON_A_SCREEN = 12;

export function crateTable(context: Context): string {
  const {
    words,
    report: { crates },
  } = context;
  if (crates.length === 0) return '';
  const named = context.hasSeveralExperiments;
  const row = (crate: CrateResult): string[] => {
    const run = decidingRun(crate)?.open();
    const notes = sentence(crateNotes(crate).join(', '));
    return [
      linkedName(crate),
      ...(named ? [code(crate.experiment ?? '', 60)] : []),
      `${ICONS[crate.outcome]?.replace(' ', '&nbsp;') ?? ''}${crate.outcome}${notes && ` (${notes})`}`,
      ...[crate.start, crate.end].map((side) => logLink(describeRun(side, words), side?.open(), context)),
      evidenceCell(decidingError(run)?.evidence, run),
    ];
  };
  const headings = [
    words.crate,
    ...(named ? ['experiment'] : []),
    'outcome',
    words.start,
    words.end,
    'deciding line',
  ];
  const blocks = [
    table(headings.map(capitalised), worstFirst(crates).slice(0, context.room.rows).map(row)),
    leftOut(crates.length, context.room.rows, words.crate, context),
  ];
  const fits = context.rows.length === 0 || context.rows.length + crates.length <= ROWS_ON_A_SCREEN;
  return fits ? paragraphs(blocks) : folded(`Every ${words.crate} · ${figure(crates.length)}`, blocks);
}
