/** A small run is shown whole: one row a crate. */
import { displayName } from '../../crater/crate-id.js';
import type { CrateResult, Report } from '../../model/report.js';
import { shortenMiddle } from '../../util/text.js';
import { crateNotes, decidingErrorOf, decidingRun, firstRounds, runNotes, worstFirst } from '../phrases.js';
import { safeLine, sentenceAsText } from '../safe-text.js';
import { describeRun, vocabularyOf } from '../vocabulary.js';
import { COLOURS, type Paint } from './lists.js';

export function crateRows(report: Report, paint: Paint): string[] {
  if (report.crates.length === 0) return [];
  const words = vocabularyOf(report);
  const hasSeveralExperiments = firstRounds(report).length > 1;
  const name = ({ id, experiment }: CrateResult): string =>
    safeLine(displayName(id) + (hasSeveralExperiments && experiment ? ` (${experiment})` : ''));
  const sorted = worstFirst(report.crates);
  const rows = sorted.map((crate) => [
    crate.outcome,
    shortenMiddle(name(crate), 60),
    describeRun(crate.start, words),
    describeRun(crate.end, words),
  ]);
  const [heading = '', ...lines] = aligned([['outcome', words.crate, 'before', 'after'], ...rows]);
  return [
    paint('dim', heading.toUpperCase()),
    ...sorted.flatMap((crate, index) => {
      const run = decidingRun(crate)?.open();
      const evidence = decidingErrorOf(crate)?.evidence;
      const why = [
        evidence && `line ${evidence.line}: ${shortenMiddle(safeLine(evidence.text), 110)}`,
        sentenceAsText([...crateNotes(crate), ...runNotes(run)].join(', ')),
      ];
      return [
        paint(COLOURS[crate.outcome], crate.outcome) + (lines[index] ?? '').slice(crate.outcome.length),
        ...why.flatMap((text) => (text ? paint('dim', `  │ ${text}`) : [])),
      ];
    }),
  ];
}

export function aligned(rows: string[][]): string[] {
  const widths = rows[0]?.map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0))) ?? [];
  return rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widths[column] ?? 0))
      .join('  ')
      .trimEnd(),
  );
}
