/** One row a crate. A large run leaves out those that there is nothing to say of. */

import type { CrateResult } from '../../model/report.js';
import type { Outcome } from '../../model/taxonomy.js';
import { count } from '../../util/words.js';
import {
  crateNotes,
  decidingErrorOf,
  decidingRun,
  OUTCOME_NAMES,
  showsEveryCrate,
  worstFirst,
} from '../phrases.js';
import { runColumns } from '../tallies.js';
import { capitalised, describeRun } from '../vocabulary.js';
import { evidenceCell, leftOut, linkedName, type Context } from './context.js';
import { code, filledTable, folded, link, sentence } from './syntax.js';

const ICONS: Partial<Record<Outcome, string>> = {
  regressed: '❌',
  failed: '❌',
  inconclusive: '⚠️',
  passed: '✅',
};

export function crateTable(context: Context): string | false {
  const { words, report, room, hasSeveralExperiments } = context;
  const showsAll = showsEveryCrate(report);
  const isNotable = ({ outcome, errorChanged, persistent }: CrateResult): boolean =>
    ['flaky', 'accepted', 'fixed'].includes(outcome) || (errorChanged ?? persistent ?? false);
  const crates = worstFirst(showsAll ? report.crates : report.crates.filter(isNotable));
  const columns = runColumns(report);
  const row = (crate: CrateResult): string[] => {
    const run = decidingRun(crate)?.open();
    const notes = sentence(crateNotes(crate).join(', '));
    const icon = ICONS[crate.outcome];
    return [
      linkedName(crate),
      hasSeveralExperiments ? code(crate.experiment ?? '', 60) : '',
      `${icon ? `${icon}&nbsp;` : ''}${OUTCOME_NAMES[crate.outcome].toLowerCase()}${notes && ` (${notes})`}`,
      ...columns
        .map(({ runOf }) => runOf(crate))
        .map((side) => (side ? link(describeRun(side, words), side.open().url) : '')),
      evidenceCell(decidingErrorOf(crate)?.evidence, run),
    ];
  };
  const title = showsAll
    ? `Every ${words.crate}`
    : `${count(crates.length, words.crate)} fixed, flaky, accepted or failing otherwise`;
  return (
    crates.length > 0 &&
    folded(title, [
      filledTable(
        [
          capitalised(words.crate),
          'Experiment',
          'Outcome',
          ...columns.map(({ heading }) => heading),
          'Deciding line',
        ],
        crates.slice(0, room.rows).map(row),
      ),
      leftOut(crates.length, room.rows, words.crate, context),
    ])
  );
}
