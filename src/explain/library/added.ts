/** Errors about what is new. Code that names a new item, and compiled before, meant something else by that name. */

import { lastSegment, type ApiChange } from '../../model/api-change.js';
import { grouped, orNothing } from '../../util/collections.js';
import { baseName, isEverydayMethod } from '../kinds/rust-names.js';
import { best, hasAny, isAt, namesOf, ownersOf, theOne, wordsOf, type Clues } from './clues.js';
import { providesMethod } from './gone.js';

const OPERATORS: [RegExp, string][] = [
  [/ [=!]= |assert_(?:eq|ne)!/, 'PartialEq'],
  [/ [<>]=? /, 'PartialOrd'],
  [/ \+=? /, 'Add'],
  [/ -=? /, 'Sub'],
  [/ \*=? /, 'Mul'],
  [/ \/=? /, 'Div'],
];

function added(changes: ApiChange[], name: string): ApiChange[] {
  return changes.filter(
    (change) => change.what === 'added' && change.kind !== 'impl' && namesOf(change).includes(name),
  );
}

/** Whose it is shows in the notes, by its place or by its owner's name. */
function ofTheOwner(candidates: ApiChange[], clues: Clues): ApiChange[] {
  return theOne(
    best(
      candidates,
      (change) => 1 + Number(hasAny(clues.said, ownersOf(change))) + Number(isAt(change, clues)),
    ),
  );
}

export function collision(clues: Clues, changes: ApiChange[]): ApiChange[] {
  const [, ambiguous, multiple] =
    /^`(\w+)` is ambiguous|^multiple `(\w+)` found|ambiguous associated \w+ `(?=\w)/m.exec(clues.text) ?? [];
  const name = ambiguous ?? multiple ?? /^ambiguous associated \w+ `(\w+)`/.exec(clues.message)?.[1];
  if (name === undefined) return [];
  const impls = changes.filter(
    (change) =>
      change.what === 'added' &&
      change.kind === 'impl' &&
      providesMethod(change, name) &&
      clues.said.has(change.trait ?? ''),
  );
  return ofTheOwner(orNothing(added(changes, name)) ?? impls, clues);
}

/** A new method or constant wins over the dependent's own of that name, and takes other arguments or has another type. */
export function shadowing(clues: Clues, changes: ApiChange[]): ApiChange[] {
  const called = clues.line.match(/(?<=\.|::)(?:\w+(?=(?:::<.*?>)?\()|[A-Z][A-Z\d_]+\b)/g) ?? [];
  const isMeant = (change: ApiChange): boolean =>
    isAt(change, clues) ||
    hasAny(clues.said, ownersOf(change)) ||
    !isEverydayMethod(lastSegment(change.path));
  const candidates = called
    .flatMap((name) => added(changes, name))
    .filter((change) => change.owner !== undefined && isMeant(change));
  return ofTheOwner(
    best(candidates, (change) => 1 + Number(hasAny(clues.underlined, namesOf(change)))),
    clues,
  );
}

export function requiredMembers(clues: Clues, changes: ApiChange[]): ApiChange[] {
  const { message, text } = clues;
  if (
    !/^(?:not all trait items implemented|missing fields? |pattern does not mention|non-exhaustive patterns|refutable pattern)/.test(
      message,
    )
  )
    return [];
  const named = wordsOf(
    (message.startsWith('refutable') ? text : message).match(/`[^`]+`/g)?.join(' ') ?? '',
  );
  const required = changes.filter(
    (change) => (change.isRequired ?? change.aspect === 'required') && hasAny(named, namesOf(change)),
  );
  const isOwners = (change: ApiChange): boolean =>
    [clues.said, clues.quoted].some((words) => hasAny(words, ownersOf(change)));
  return grouped(required, ({ path }) => lastSegment(path)).flatMap((namesakes) =>
    theOne(best(namesakes, (change) => 1 + Number(isOwners(change)))),
  );
}

function closestImpl(impls: ApiChange[], { said, quoted }: Clues): ApiChange[] {
  const closest = best(
    impls,
    ({ path }) => 1 + [...wordsOf(path)].filter((word) => said.has(word) || quoted.has(word)).length,
  );
  return theOne(closest, ({ owner, trait }) => `${owner ?? ''} ${trait ?? ''}`);
}

function newImpls(changes: ApiChange[]): ApiChange[] {
  return changes.filter(({ what, kind }) => what === 'added' && kind === 'impl');
}

export function conflictingImpl(clues: Clues, changes: ApiChange[]): ApiChange[] {
  const [, trait] = /^conflicting implementations of trait `(.+?)`/.exec(clues.message) ?? [];
  return trait === undefined
    ? []
    : closestImpl(
        newImpls(changes).filter((change) => change.trait === baseName(trait)),
        clues,
      );
}

/** With one impl, the compiler inferred its types. With two it has a choice. */
export function ambiguousImpl(clues: Clues, changes: ApiChange[]): ApiChange[] {
  const { message, text, line, said, quoted } = clues;
  if (!message.startsWith('type annotations needed')) return [];
  const impls = newImpls(changes);
  const [, type = '', trait = ''] = /(?:satisfying|cannot satisfy) `(.+?): (.+?)`/.exec(text) ?? [];
  const stated = impls.filter(
    (change) =>
      change.trait === baseName(trait) && (baseName(type) === '_' || change.owner === baseName(type)),
  );
  const used = impls.filter(
    (change) =>
      said.has(change.trait ?? '') ||
      [...quoted].some((word) => providesMethod(change, word)) ||
      OPERATORS.some(
        ([operator, name]) => operator.test(line) && change.trait?.replace(/Assign$/, '') === name,
      ),
  );
  return closestImpl(orNothing(stated) ?? used, clues);
}
