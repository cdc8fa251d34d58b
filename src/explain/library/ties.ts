/** Ties an error to a change of the API, by what rustc says. Nothing is named that is not in the difference. */

import type { ApiChange } from '../../model/api-change.js';
import type { RunError } from '../../model/run.js';
import type { Locate } from '../kinds/kind.js';
import { ambiguousImpl, collision, conflictingImpl, requiredMembers, shadowing } from './added.js';
import { atItsPlace, byItsTypes, fromDependency, mentioned, twoVersions } from './changed.js';
import { cluesOf, type Clues } from './clues.js';
import { droppedDefault, lostFeature, lostImports, missingMember, missingName, unmetBound } from './gone.js';
import type { Effect } from './titles.js';

export interface Tie {
  /** __tests__/helpers/api-cases.ts must have an example under it. */
  id: string;
  /** Several, where one error names several items. */
  find: (clues: Clues, changes: ApiChange[]) => ApiChange[];
  /** What the change does here, where that is more than its own description says. */
  effect?: Effect;
}

/** The first row that finds a change wins. They go from the most exact to the vaguest. */
export const TIES: readonly Tie[] = [
  { id: 'lost-feature', find: lostFeature },
  { id: 'dropped-default', find: droppedDefault },
  { id: 'two-versions', find: twoVersions },
  { id: 'lost-import', find: lostImports },
  { id: 'missing-name', find: missingName },
  { id: 'missing-member', find: missingMember },
  { id: 'required-member', find: requiredMembers },
  { id: 'collision', find: collision, effect: 'collides' },
  { id: 'conflicting-impl', find: conflictingImpl, effect: 'conflicts' },
  { id: 'ambiguous-impl', find: ambiguousImpl, effect: 'ambiguous' },
  { id: 'unmet-bound', find: unmetBound },
  { id: 'at-its-place', find: atItsPlace },
  { id: 'mentioned', find: mentioned },
  { id: 'shadowing', find: shadowing, effect: 'collides' },
  { id: 'by-its-types', find: byItsTypes },
  { id: 'from-dependency', find: fromDependency },
];

export function tiesOf(
  error: RunError,
  changes: ApiChange[],
  locate: Locate,
): { tie: Tie; change: ApiChange }[] {
  const clues = cluesOf(error, locate);
  const causeOf = (change: ApiChange): ApiChange =>
    (change.byDefaultFeatures &&
      changes.find((other) => other.kind === 'default' && other.package === change.package)) ??
    change;
  for (const tie of TIES) {
    const found = new Set(tie.find(clues, changes).map(causeOf));
    if (found.size > 0) return [...found].map((change) => ({ tie, change }));
  }
  return [];
}
