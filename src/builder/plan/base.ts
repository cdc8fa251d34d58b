/** What the work tree is compared with, when no `base` is given. */

import type { EventCommits } from '../options.js';

export interface BaseFacts {
  event: EventCommits;
  /** Of `HEAD`. */
  parents: string[];
  currentBranch: string;
  defaultBranch?: string;
}

export type Base = { commit: string } | { mergeBaseWith: string };

export function chooseBase({
  event,
  parents: [first, second],
  currentBranch,
  defaultBranch,
}: BaseFacts): Base {
  // A workflow checks a pull request out merged into its base, which may have moved on since the event.
  if (event.base !== undefined)
    return {
      commit: first !== undefined && event.head !== undefined && second === event.head ? first : event.base,
    };
  // A push that makes a branch has zeros there.
  if (event.before !== undefined && /[^0]/.test(event.before)) return { commit: event.before };
  const branch = event.defaultBranch ?? defaultBranch;
  return branch === undefined || branch === currentBranch ? { commit: 'HEAD' } : { mergeBaseWith: branch };
}
