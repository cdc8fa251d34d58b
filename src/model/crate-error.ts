/** An error that makes a crate a regression or a failure. Accepting and grouping both go error by error. */

import type { ApiChange } from './api-change.js';
import type { CrateResult, RunPair } from './report.js';
import type { Package, Run, RunError, SourcePlace, Warning } from './run.js';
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
  api?: ApiChange;
}

/** Something that the log shows, and that errors of one change share. */
export interface Link {
  id: string;
  /** For errors that have no telling title of their own. */
  title?: string;
  /** It joins only errors of different experiments. */
  acrossRounds?: true;
  /** It may be chance, so it joins nothing. An accept line with its id still matches. */
  isWeak?: true;
}

export interface CrateError extends RunError {
  /** Its headline, without the level and the code. */
  message: string;
  crate: CrateResult;
  /** The crate's round that has it, and that round's end run. */
  pair: RunPair;
  end: Run;
  /** The start's warning that said the code would stop compiling. */
  foretoldBy?: Warning;
  /** False if a later round has taken its place. */
  stands: boolean;
  /** It is the run's first error, which the run's rule explains. */
  decides: boolean;
  cause: Cause;
  /** The dependency at fault; or the crate itself, if others fail on it in this way. */
  culprit?: Package;
  change: ChangeName;
  links: Link[];
  tags: Tag[];
  /** Why it is accepted. */
  reasons?: string[];
}

export type UnnamedError = Omit<CrateError, 'change' | 'links' | 'tags'>;

/** Every id by which the config file's `change` matches the error. */
export function idsOf({ change, links }: CrateError): string[] {
  return [change.id, ...links.map(({ id }) => id)];
}
