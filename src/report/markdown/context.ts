import { shortName } from '../../crater/crate-id.js';
import type { CrateResult, Report } from '../../model/report.js';
import type { Evidence, Run } from '../../model/run.js';
import { SIDES, type FailOn } from '../../model/taxonomy.js';
import { count } from '../../util/words.js';
import type { Finding, Findings } from '../findings.js';
import { crateNotes, logName, runNotes } from '../phrases.js';
import { runTable } from '../tallies.js';
import type { Vocabulary } from '../vocabulary.js';
import { code, link, sentence } from './syntax.js';

/** How much to show. It shrinks until the whole fits its budget. */
export interface Room {
  changes: number;
  /** Crates under one change, and rows of any other list. */
  rows: number;
  /** Characters of one diagnostic. */
  diagnostic: number;
}

export interface Context {
  report: Report;
  words: Vocabulary;
  findings: Findings;
  /** The open findings, with the generic ones folded. */
  rows: Finding[];
  /** It opens runs, so it is made once, however often the rest has to shrink. */
  runs: ReturnType<typeof runTable>;
  /** A crate is then named with its experiment. */
  hasSeveralExperiments: boolean;
  failOn: FailOn;
  runUrl?: string;
  /** Where the HTML report, the drafts and the retry list can be downloaded. */
  filesUrl?: string;
  /** Where to look for what did not fit, as Markdown. */
  fullReport: string;
  room: Room;
}

export function linkedName({ id, start, end }: CrateResult): string {
  return link(code(shortName(id)), (end ?? start)?.open().source);
}

export function crateName(crate: CrateResult, context: Context, name = code(shortName(crate.id))): string {
  return context.hasSeveralExperiments && crate.experiment
    ? `${name} in ${code(crate.experiment, 60)}`
    : name;
}

export function crateItem(crate: CrateResult, context: Context): string {
  const links = SIDES.flatMap((side) => {
    const { url, log } = crate[side]?.open() ?? {};
    if (url) return link(`log ${side === 'start' ? 'before' : 'after'}`, url);
    // A link to the workflow's run would not lead to the log.
    return log !== undefined && side === 'end' ? sentence(logName(log)) : [];
  });
  return [crateName(crate, context, linkedName(crate)), ...links, ...crateNotes(crate).map(sentence)].join(
    ' · ',
  );
}

export function evidenceCell(evidence: Evidence | undefined, run: Run | undefined): string {
  const line = evidence && code(evidence.text.replace(/^error: /, '').replace(/^error\[(\w+)\]/, '$1'), 100);
  const notes = sentence(runNotes(run).join(', '));
  return line && notes ? `${line} (${notes})` : line || notes;
}

/** Says how many of `total` a list left out. */
export function leftOut(total: number, shown: number, noun: string, { fullReport }: Context): string | false {
  return total > shown && `… and ${count(total - shown, `more ${noun}`)}, left out here: see ${fullReport}.`;
}
