/** Errors about what is still there, and is not as it was. */

import { isGone, type ApiChange } from '../../model/api-change.js';
import { isSameName } from '../../model/subject.js';
import { isEverydayMethod, isStdType } from '../kinds/rust-names.js';
import { best, hasAny, isAt, namesOf, ownersOf, theOne, type Clues } from './clues.js';

function changedItems(changes: ApiChange[]): ApiChange[] {
  return changes.filter((change) => change.what === 'changed' && change.paths && !isGone(change));
}

export function twoVersions({ text }: Clues, changes: ApiChange[]): ApiChange[] {
  const [, crate = ''] = /different versions of crate `(\w+)`/.exec(text) ?? [];
  return theOne(
    changes.filter(({ kind, path }) => kind === 'dependency' && isSameName(path, crate)),
    ({ path }) => path,
  );
}

/** The innermost item that a note points into. */
export function atItsPlace(clues: Clues, changes: ApiChange[]): ApiChange[] {
  const holding = changedItems(changes).filter((change) => isAt(change, clues));
  const isNamed = (change: ApiChange): boolean =>
    hasAny(clues.said, namesOf(change)) || hasAny(clues.quoted, namesOf(change));
  return theOne(
    best(
      holding,
      (change) => Number(isNamed(change)) + 1 / (2 + (change.lines?.[1] ?? 0) - (change.lines?.[0] ?? 0)),
    ),
  );
}

/** What is underlined counts for more than what the message says, and that for more than the rest of the line. */
export function mentioned({ said, underlined, quoted }: Clues, changes: ApiChange[]): ApiChange[] {
  const score = (change: ApiChange): number => {
    const names = namesOf(change);
    const hasOwner = hasAny(said, ownersOf(change)) || hasAny(quoted, ownersOf(change));
    const hasTypes = hasAny(said, change.involves);
    // So many types have such a method that its name says nothing.
    if (change.owner !== undefined && names.some(isEverydayMethod) && !hasOwner && !hasTypes) return 0;
    const where = [quoted, said, underlined].findLastIndex((words) => hasAny(words, names)) + 1;
    return where && where + 4 * Number(hasTypes) + Number(hasOwner) / 2;
  };
  return theOne(best(changedItems(changes), score));
}

/** The call may be lines away, and the error still names the type that only one changed signature has gained or lost. */
export function byItsTypes({ said }: Clues, changes: ApiChange[]): ApiChange[] {
  const named = ({ involves = [] }: ApiChange): number =>
    involves.filter((word) => said.has(word) && !isStdType(word) && /^[A-Z]/.test(word)).length;
  return theOne(best(changedItems(changes), named));
}

/** The type is one that the library takes from a dependency, of which it now has another version. */
export function fromDependency({ said }: Clues, changes: ApiChange[]): ApiChange[] {
  const isMeant = ({ kind, path, provides }: ApiChange): boolean =>
    kind === 'dependency' &&
    provides !== undefined &&
    hasAny(said, [path.replaceAll('-', '_'), ...provides.filter((name) => !isStdType(name))]);
  return theOne(changes.filter(isMeant), ({ path }) => path);
}
