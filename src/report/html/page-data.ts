/** What the HTML report's script is given. The renderer writes it, and the page reads it. */
import type { Outcome, RunClass } from '../../model/taxonomy.js';

/** Enough of a crate to list, search and filter it. `root` is an index into the causes, or -1. */
export type Row = [
  id: string,
  outcome: Outcome,
  runClass: RunClass | '',
  cause: string,
  root: number,
  line: string,
  experiment: string,
];

export interface PageCause {
  id: string;
  outcome: Outcome;
  class: RunClass;
  cause: string;
  title: string;
  crates: number;
  diagnostic?: string;
  advice?: string;
  accept?: string[];
  url?: string;
}

export interface PageData {
  causes: PageCause[];
  experiments: string[];
  advice: Record<string, string>;
  outcomeNames: Record<Outcome, string>;
}

/** Rows come in blocks, each followed by its crates in full: gzipped, and unpacked only when one is opened. */
export const ROWS_PER_BLOCK = 500;
