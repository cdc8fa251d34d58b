/** Errors about what is no longer there. */

import { isGone, type ApiChange } from '../../model/api-change.js';
import { CARGO_STAYS } from '../../model/builder-output.js';
import { baseName, isEverydayMethod, unresolvedImports } from '../kinds/rust-names.js';
import { best, hasAny, namesOf, ownersOf, theOne, wordsOf, type Clues } from './clues.js';

const MISSING_NAME = [
  /^(?:cannot find|failed to resolve: (?:could not find|use of (?:undeclared|unresolved)))[\w ,]* `(?<name>\w+)`(?: in [\w ]*`(?<within>[\w:]+)`)?/,
  /^(?!field|method|associated)[\w ]+ `(?<name>\w+)` is private/,
];
const MISSING_MEMBER = [
  /^no [\w ,]+ named `(?<name>\w+)` found for [\w ]+ `(?<type>.+)`/,
  /^no field `(?<name>\w+)` on type `(?<type>.+)`/,
  /^attempted to take value of method `(?<name>\w+)` on type `(?<type>.+)`/,
  /^\w+ `(?<type>.+)` (?:has no|does not have a?) ?fields? named `(?<name>\w+)`/,
  /^\w+ `(?<name>\w+)` is not a member of trait `(?<type>.+)`/,
  /^cannot find (?:method|associated)[\w ]+ `(?<name>\w+)` in trait `(?<type>.+)`/,
  /^associated type `(?<name>\w+)` not found for `(?<type>.+)`/,
  /^field `(?<name>\w+)` of \w+ `(?<type>.+)` is private/,
  /^(?:method|associated \w+) `(?<name>\w+)` is private/,
];
const FEATURES_ASKED_FOR = new RegExp(
  `with (?:the )?features?:? \`([^\`]+)\`(?: but \`[^\`]+\` does not have|${CARGO_STAYS})`,
);
/** Methods that a blanket impl gives to whatever has the trait. */
const BY_BLANKET: Partial<Record<string, string>> = {
  to_string: 'Display',
  to_owned: 'Clone',
  into: 'From',
  try_into: 'TryFrom',
  parse: 'FromStr',
  collect: 'FromIterator',
  into_iter: 'Iterator',
};
/** Words by which rustc speaks of a trait without naming it. */
const TRAIT_IN_WORDS: [RegExp, string][] = [
  [/cannot be sent between threads/, 'Send'],
  [/cannot be shared between threads/, 'Sync'],
  [/^binary operation `[=!]=`|^can't compare/, 'PartialEq'],
  [/^binary operation `[<>]=?`/, 'PartialOrd'],
  [/^cannot index into/, 'Index'],
  [/cannot be dereferenced/, 'Deref'],
  [/is not an iterator/, 'IntoIterator'],
  [/^cannot add /, 'Add'],
  [/^cannot subtract /, 'Sub'],
  [/^cannot multiply /, 'Mul'],
  [/^cannot divide /, 'Div'],
  [/^`\?` couldn't convert/, 'From'],
  [/^mismatched types/, 'Deref'],
];

function groupsOf(patterns: RegExp[], message: string): Partial<Record<string, string>> {
  return patterns.map((pattern) => pattern.exec(message)?.groups).find(Boolean) ?? {};
}

export function providesMethod({ provides = [], trait }: ApiChange, name: string): boolean {
  return (
    provides.includes(name) ||
    (trait !== undefined && Object.hasOwn(BY_BLANKET, name) && BY_BLANKET[name] === trait)
  );
}

export function lostFeature({ text }: Clues, changes: ApiChange[]): ApiChange[] {
  const [, listed = ''] = FEATURES_ASKED_FOR.exec(text) ?? [];
  return changes.filter(({ kind, path }) => kind === 'feature' && listed.split(', ').includes(path));
}

export function droppedDefault({ text }: Clues, changes: ApiChange[]): ApiChange[] {
  const [, feature = ''] = /gated behind the `([^`]+)` feature/.exec(text) ?? [];
  return theOne(changes.filter(({ kind, provides }) => kind === 'default' && provides?.includes(feature)));
}

/** Of namesakes, the one whose path ends most like the one that the dependent wrote. */
function goneAt(segments: string[], changes: ApiChange[]): ApiChange[] {
  const agreement = (path: string): number => {
    const own = path.split('::');
    let same = 0;
    while (same < own.length && own.at(-1 - same) === segments.at(-1 - same)) same++;
    return same;
  };
  const gone = changes.filter(
    (change) => isGone(change) && change.paths && (change.owner === undefined || change.kind === 'variant'),
  );
  // A trait and its derive macro go together.
  return theOne(
    best(gone, ({ paths = [] }) => Math.max(...paths.map(agreement))),
    ({ path }) => path,
  );
}

export function lostImports({ message }: Clues, changes: ApiChange[]): ApiChange[] {
  return unresolvedImports(message).flatMap((segments) => {
    const found = segments.map((_, index) => goneAt(segments.slice(0, index + 1), changes));
    return found.findLast((some) => some.length > 0) ?? [];
  });
}

export function missingName({ message, upToTheMark }: Clues, changes: ApiChange[]): ApiChange[] {
  const { name, within } = groupsOf(MISSING_NAME, message);
  if (name === undefined) return [];
  const written = new RegExp(`((?:\\w+::)+)${name}$`).exec(upToTheMark)?.[1] ?? `${within ?? ''}::`;
  return goneAt(`${written}${name}`.split('::'), changes);
}

export function missingMember({ message, quoted, said }: Clues, changes: ApiChange[]): ApiChange[] {
  const { name, type = '' } = groupsOf(MISSING_MEMBER, message);
  if (name === undefined) return [];
  const words = wordsOf(type);
  const gone = changes.filter(isGone);
  const members = gone.filter(
    (change) => change.owner !== undefined && change.kind !== 'impl' && namesOf(change).includes(name),
  );
  const impls = gone.filter((change) => change.kind === 'impl' && hasAny(words, ownersOf(change)));
  const candidates = [
    best(members, (change) =>
      ownersOf(change).includes(baseName(type)) ? 2 : Number(hasAny(words, ownersOf(change))),
    ),
    impls.filter((change) => providesMethod(change, name)),
    // It was a trait's, or was reached through an alias or `Deref`.
    isEverydayMethod(name)
      ? members.filter((change) => hasAny(quoted, ownersOf(change)) || hasAny(said, ownersOf(change)))
      : members,
    impls.filter(({ trait }) => trait === 'Deref'),
    isEverydayMethod(name) ? [] : gone.filter((change) => providesMethod(change, name)),
  ];
  return candidates.map((some) => theOne(some)).find((some) => some.length > 0) ?? [];
}

/** The error names the field that lost an automatic trait, and then each type around it. The outermost of the library's is the one in use. */
export function unmetBound({ message, text, said }: Clues, changes: ApiChange[]): ApiChange[] {
  const traits = new Set([
    ...said,
    ...TRAIT_IN_WORDS.flatMap(([words, trait]) => (words.test(message) ? trait : [])),
  ]);
  const lost = changes.filter(
    (change) =>
      change.kind === 'impl' &&
      change.what !== 'added' &&
      traits.has(change.trait ?? '') &&
      hasAny(said, ownersOf(change)),
  );
  const closest = best(lost, ({ path }) => [...wordsOf(path)].filter((word) => said.has(word)).length);
  const outermost = best(closest, ({ owner = '' }) => 2 + text.lastIndexOf(`within the type \`${owner}`));
  return theOne(outermost, ({ owner, trait }) => `${owner ?? ''} ${trait ?? ''}`);
}
