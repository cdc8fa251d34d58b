/** Given a dependent's runs so far, which build comes next? The end is first, and the start only if that fails. */

import type { RunPair } from '../model/report.js';
import type { RunClass, Side } from '../model/taxonomy.js';
import { needsSecondRound } from './rounds.js';

export interface TrialSoFar {
  /** The first round, once both its runs are there. */
  pair?: RunPair;
  /** The classes of each side's runs, by round. */
  start: RunClass[];
  end: RunClass[];
  /** Its new errors show the library's part in them. */
  isTied: boolean;
  /** The first round's end was built from an empty folder. */
  isMadeSureOf: boolean;
}

export interface NextBuild {
  side: Side;
  round: number;
  /** With nothing that an earlier build compiled. */
  fromEmpty?: boolean;
}

export function nextBuild({ pair, start, end, isTied, isMadeSureOf }: TrialSoFar): NextBuild | undefined {
  if (end.length === 0) return { side: 'end', round: 1 };
  if (end.at(-1) === 'success') return undefined;
  if (!pair) return { side: 'start', round: 1 };
  const isInDoubt = pair.outcome === 'regressed' && !isTied;
  if (!needsSecondRound(pair))
    return isInDoubt && !isMadeSureOf ? { side: 'end', round: 1, fromEmpty: true } : undefined;
  if (end.length < 2) return { side: 'end', round: 2, fromEmpty: isInDoubt };
  return start.length < 2 ? { side: 'start', round: 2 } : undefined;
}
