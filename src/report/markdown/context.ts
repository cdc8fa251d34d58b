import type { FailOn } from '../../compare/gate.js';
import { displayName } from '../../crater/crate-id.js';
import type { CrateResult, Report } from '../../model/report.js';
import type { Evidence, Run } from '../../model/run.js';
import { count } from '../../util/words.js';
import { runNotes } from '../phrases.js';
import { code, link, sentence } from './syntax.js';

/** How much to show. It shrinks until the whole fits its budget. */
export interface Room {
  causes: number;
  /** Crates under one cause, and rows of any other list. */
  rows: number;
}

export interface Context {
  report: Report;
  failOn: FailOn;
  /** Where a log with no address of its own can be found. */
  runUrl?: string;
  /** Where to look for what did not fit, as Markdown. */
  fullReport: string;
  room: Room;
}

export function hasSeveralExperiments({ report }: Context): boolean {
  return report.experiments.filter(({ roundOf }) => roundOf === undefined).length > 1;
}

export function crateName(crate: CrateResult, context: Context): string {
  const name = code(displayName(crate.id));
  return hasSeveralExperiments(context) && crate.experiment
    ? `${name} in ${code(crate.experiment, 60)}`
    : name;
}

export function logLink(label: string, run: Run | null, { runUrl }: Context): string {
  return link(label, run ? (run.url ?? runUrl) : undefined);
}

export function evidenceCell(evidence: Evidence | undefined, run: Run | null): string {
  const line = evidence && code(evidence.text.replace(/^error: /, '').replace(/^error\[(\w+)\]/, '$1'), 100);
  const notes = sentence(runNotes(run).join(', '));
  return line && notes ? `${line} (${notes})` : line || notes;
}

/** Says how many of `total` a list left out. */
export function leftOut(total: number, shown: number, noun: string, { fullReport }: Context): string | false {
  return total > shown && `… and ${count(total - shown, `more ${noun}`)}, left out here: see ${fullReport}.`;
}
