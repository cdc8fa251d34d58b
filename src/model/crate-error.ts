/** An error that makes a crate a regression or a failure. Accepting and grouping both go error by error. */

import type { CrateResult, RunPair } from './report.js';
import type { Package, Run, RunError, SourcePlace } from './run.js';
import type { Cause, Tag } from './taxonomy.js';

/** What an error says of the change behind it. */
export interface ChangeName {
  /** The same from run to run and from job to job. */
  id: string;
  /** The row of the table of kinds that named it. */
  kind: string;
  /** Text from logs stands between backticks, and only there. */
  title: string;
  /** The item's own name, where one id stands for a family of them. */
  item?: string;
  /** Set where the error says too little to tell its change: the heading that such changes are folded under. */
  generic?: string;
  /** In the library's repository. */
  place?: SourcePlace;
}

export interface CrateError extends RunError {
  /** Its headline, without the level and the code. */
  message: string;
  crate: CrateResult;
  /** The crate's round that has it, and that round's end run. */
  pair: RunPair;
  end: Run;
  /** False if a later round has taken its place. */
  stands: boolean;
  /** It is the run's first error, which the run's rule explains. */
  decides: boolean;
  cause: Cause;
  /** The dependency at fault; or the crate itself, if others fail on it in this way. */
  culprit?: Package;
  change: ChangeName;
  tags: Tag[];
}

export type UnnamedError = Omit<CrateError, 'change' | 'tags'>;
