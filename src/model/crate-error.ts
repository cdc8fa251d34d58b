/** An error that makes a crate a regression or a failure. Accepting and grouping both go error by error. */

import type { ChangeName, CrateResult, RunPair } from './report.js';
import type { Package, Run, RunError, Warning } from './run.js';
import type { Cause, Tag } from './taxonomy.js';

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
