/** A small run is shown whole: one row a crate. */
import { displayName } from '../../crater/crate-id.js';
import type { CrateResult } from '../../model/report.js';
import { crateNotes, decidingRun, describeRun, worstFirst } from '../phrases.js';
import { evidenceCell, hasSeveralExperiments, leftOut, logLink, type Context } from './context.js';
import { ICONS } from './overview.js';
import { code, paragraphs, sentence, table } from './syntax.js';

export function crateTable(context: Context): string {
  const { crates } = context.report;
  if (crates.length === 0) return '';
  const named = hasSeveralExperiments(context);
  const row = (crate: CrateResult): string[] => {
    const run = decidingRun(crate);
    const notes = sentence(crateNotes(crate).join(', '));
    return [
      code(displayName(crate.id)),
      ...(named ? [code(crate.experiment ?? '', 60)] : []),
      `${ICONS[crate.outcome]?.replace(' ', '&nbsp;') ?? ''}${crate.outcome}${notes && ` (${notes})`}`,
      ...[crate.start, crate.end].map((side) => logLink(describeRun(side), side, context)),
      evidenceCell(run?.evidence, run),
    ];
  };
  const headings = ['Crate', ...(named ? ['Experiment'] : []), 'Outcome', 'Start', 'End', 'Deciding line'];
  return paragraphs([
    table(headings, worstFirst(crates).slice(0, context.room.rows).map(row)),
    leftOut(crates.length, context.room.rows, 'crate', context),
  ]);
}
