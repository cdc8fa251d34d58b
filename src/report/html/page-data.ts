/** What the HTML report's script is given. The renderer writes it, and the page reads it. */
import type { CrateResult, RunPair } from '../../model/report.js';
import type { Outcome, RunClass, Side } from '../../model/taxonomy.js';
import type { RunJson } from '../../stored/run-json.js';
import type { Vocabulary } from '../vocabulary.js';

/** Enough of a crate to list, search and filter it. A pass needs only the first few. */
export type Row = [
  id: string,
  outcome: Outcome,
  runClass: RunClass | '',
  cause: string,
  experiment: string,
  /** Indexes into the groups. */
  groups?: number[],
  line?: string,
  /** Its further errors, culprits and failed tests. */
  alsoFoundBy?: string,
  disagrees?: boolean,
];

export const LISTS = ['open', 'unjudged', 'accepted', 'gone'] as const;

/** A change, or a cause for which crates could not be judged. */
export interface Group {
  id: string;
  list: (typeof LISTS)[number];
  outcome: Outcome;
  title: string;
  size: number;
  labels?: string;
}

export interface GroupDetails {
  /** Log text stands between backticks. */
  sentences: string[];
  diagnostic?: string;
  /** It shows the error again. */
  command?: string;
  accept?: string;
  draft?: string;
  issue?: string;
  url?: string;
}

export type PairDetails = Omit<RunPair, Side> & Record<Side, RunJson | null>;
export type CrateDetails = Omit<CrateResult, Side | 'rounds'> & PairDetails & { rounds?: PairDetails[] };
/** By `file:line` as a log gives it: the same line in the library's repository. */
export type LibraryLines = Record<string, string>;

export interface PageData {
  groups: Group[];
  words: Vocabulary;
  advice: Record<string, string | undefined>;
  outcomeNames: Record<Outcome, string>;
  /** The builder's rounds have no names that a reader would know. */
  isBuilders: boolean;
  chartedOutcomes: Outcome[];
  /** One for each retry command. */
  retryLists: { file: string; text: string }[];
}

/** Details come in gzipped blocks of this many, and are unpacked only when one is opened. */
export const ITEMS_PER_BLOCK = 500;
