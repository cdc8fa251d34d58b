/** Which crates a change to the API is likely to break, by the words that they hold. */

import { isEverydayMethod } from '../../explain/kinds/rust-names.js';
import type { ApiChange } from '../../model/api-change.js';
import { getOrAdd } from '../../util/collections.js';
import { UNNAMEABLE } from '../api/surface.js';

/** A crate that holds all these words may be broken by one change. */
export interface Query {
  words: string[];
  weight: number;
  /** What the report says that it mentions. Absent where any crate may be broken. */
  mention?: string;
}

/** With these, the compiler infers a type from the one impl that fits. */
const INFERRING = ['into', 'try_into', 'parse', 'as_ref', 'collect', 'sum', 'default'];
const WEIGHTS: Record<ApiChange['what'], number> = { removed: 1, changed: 0.8, added: 0.5, deprecated: 0.3 };
const MOST_PATHS = 4;

export function queriesOf(change: ApiChange): Query[] {
  const weight = change.isRequired ? WEIGHTS.changed : WEIGHTS[change.what];
  return wordsToFind(change).map(([factor, words, mention]) => ({ words, weight: factor * weight, mention }));
}

type Found = [factor: number, words: string[], mention?: string];

function wordsToFind(change: ApiChange): Found[] {
  const { what, kind, path, paths = [], owner, provides = [], isRequired } = change;
  const alone = (factor: number, word: string): Found => [factor, [word], word];
  if (kind === 'impl') return ofImpl(change);
  if (kind === 'feature') return [alone(3, path)];
  // The items that need those features are changes of their own.
  if (kind === 'default') return [];
  if (kind === 'dependency')
    return provides.length === 0 ? [] : [alone(1, path), ...provides.map((name) => alone(0.5, name))];
  return paths.slice(0, MOST_PATHS).flatMap((full): Found[] => {
    const [name = '', parent = ''] = full
      .split('::')
      .filter((segment) => segment !== UNNAMEABLE)
      .reverse();
    const isTelling = !isEverydayMethod(name) && !/^\d/.test(name);
    const byGlob: Found = [2, [`${parent}::*`, name], name];
    // What is new can only collide: with a member of that name, or through a glob.
    if (what === 'added' && owner === undefined) return [byGlob];
    const together: Found = [2, [parent, name], path];
    if (isRequired) return [together, alone(2, parent)];
    return [
      ...(what === 'added' ? [] : [[3, [`${parent}::${name}`], path] satisfies Found]),
      owner === undefined ? byGlob : together,
      ...(isTelling ? [alone(1, name)] : []),
    ];
  });
}

function ofImpl({ what, owner = '', trait = '', provides = [], isForeign }: ApiChange): Found[] {
  const isNamed = /^\w+$/.test(owner);
  const methods = what === 'added' ? [...provides.slice(0, 8), ...INFERRING] : provides.slice(0, 8);
  const ofType: Found[] = isNamed
    ? [[0.3, [owner], owner], ...[trait, ...methods].map((word): Found => [1, [owner, word], owner])]
    : [];
  if (what !== 'added') return isForeign ? [[1, [trait], trait]] : ofType;
  // A new impl for a type of std's breaks crates that never name it.
  return isForeign ? [[0.05, []], ...ofType, [0.5, [trait], trait]] : ofType;
}

export interface Match<T> {
  candidate: T;
  mention?: string;
}

/** The best first, and else in the order given. A name that few of them hold counts for more. */
export function rankByWords<T>(
  candidates: { candidate: T; words: ReadonlySet<string> }[],
  queries: Query[],
): Match<T>[] {
  const holders = new Map<string, number[]>();
  candidates.forEach(({ words }, index) =>
    words.forEach((word) => getOrAdd(holders, word, () => []).push(index)),
  );
  const scores = candidates.map(() => new Map<string | undefined, number>());
  for (const { words, weight, mention } of queries) {
    const [first] = words;
    const holding = (first === undefined ? [...candidates.keys()] : (holders.get(first) ?? [])).filter(
      (index) => words.every((word) => candidates[index]?.words.has(word)),
    );
    const score = weight * Math.log(1 + candidates.length / holding.length);
    for (const index of holding)
      scores[index]?.set(mention, Math.max(score, scores[index].get(mention) ?? 0));
  }
  return candidates
    .flatMap(({ candidate }, index) => {
      const mentions = [...(scores[index] ?? [])].sort(([, a], [, b]) => b - a);
      // Each further name counts for less, so that a large crate does not win by its size.
      const score = mentions.reduce((sum, [, one], rank) => sum + one / 4 ** rank, 0);
      return mentions[0] ? { candidate, mention: mentions[0][0], score } : [];
    })
    .sort((a, b) => b.score - a.score)
    .map(({ candidate, mention }) => ({ candidate, mention }));
}
