/** Where a dependent comes from. Its files are fetched once, and every build starts from a fresh copy of them. */

import type { DependentSettings } from '../../config/schema.js';
import type { BuildContext } from '../context.js';

export interface Checkout {
  id: string;
  /** What names just these files to the builder. */
  argument: string;
  /** Where a person can see it. */
  address?: string;
  commit?: string;
  /** Where it is within `files`, and so within each copy. */
  path: string;
}

export interface Source {
  kind: 'folder' | 'git' | 'release';
  /** Until it is fetched, a release may not know its version. */
  id: string;
  argument: string;
  address?: string;
  /** Into the new folder `files`. The library's `repository` is left out, since each side brings its own. */
  fetch: (files: string, context: BuildContext, repository?: string) => Promise<Checkout>;
}

export interface Dependent extends Source {
  settings: DependentSettings;
  /** Why `likely:N` chose it. Such a dependent is only checked. */
  chosenFor?: { mention?: string };
}

/** Where a stranger's crate is within its copy. */
export const STRANGERS_PATH = 'dependent';
