/** The difference between two sides of a library's API. */

import { hash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { isStdPath } from '../../explain/kinds/rust-names.js';
import { lastSegment, type ApiChange, type Aspect } from '../../model/api-change.js';
import type { Side } from '../../model/taxonomy.js';
import { compareText, grouped, orNothing, sortedUnique } from '../../util/collections.js';
import { field } from '../tools/toml.js';
import { Doc, type Item, type Span } from './json.js';
import {
  hasPrivateFields,
  howItChanged,
  isNonExhaustive,
  mustBeImplemented,
  shapesOf,
  type Shape,
} from './shape.js';
import { keyOfEntry, partsOf, Surface, UNNAMEABLE, type Entry } from './surface.js';
import { TypePrinter, type Naming } from './types.js';

/** A change before it has its line. `spans` are where it may be, the most exact first. */
export interface FoundChange extends Omit<ApiChange, 'place' | 'lines'> {
  spans: Span[];
  /** The first span is of its own definition. Items that share one were made by one macro call. */
  isMadeHere: boolean;
}

export interface SideOfApi {
  surface: Surface;
  newPrinter: (doc: Doc) => TypePrinter;
}

export function shortestFirst(paths: string[]): string[] {
  const depth = (path: string): number => path.split('::').length;
  return paths.toSorted((a, b) => depth(a) - depth(b) || compareText(a, b));
}

/** A type goes by a path that both sides have, so that moving it or re-exporting it changes no signature. */
export function sidesOf(start: Surface, end: Surface): Record<Side, SideOfApi> {
  const typeAt = ({ entries }: Surface, path: string): Entry | undefined =>
    entries.get(keyOfEntry({ kind: 'struct', path }));
  const side = (surface: Surface, other: Surface): SideOfApi => {
    const naming: Naming = (item, definition) => {
      const paths = shortestFirst((item && surface.pathsOf.get(item.identity)) ?? []);
      const shared = paths.find(
        (path) => typeAt(other, path)?.kind === item?.kind && typeAt(other, path)?.item,
      );
      // Another library may move its items too.
      return shared ?? (isStdPath(definition.join('::')) ? definition.join('::') : (definition.at(-1) ?? ''));
    };
    return { surface, newPrinter: (doc) => new TypePrinter(surface, doc, naming) };
  };
  return { start: side(start, end), end: side(end, start) };
}

export function itemChanges({ start, end }: Record<Side, SideOfApi>): FoundChange[] {
  const found: { entry: Entry; change: Partial<FoundChange> & Pick<FoundChange, 'what'> }[] = [];
  const twin = ({ surface }: SideOfApi, entry: Entry | undefined): Entry | undefined =>
    entry && surface.entries.get(keyOfEntry(entry));
  /** What went or came with its parent is no change of its own, and what is inside another library is not known. */
  const standsAlone = ({ parent }: Entry, other: SideOfApi): boolean => {
    const there = twin(other, parent);
    const isKnown = (there?.foreignGlobs ?? []).every((glob) => parent?.foreignGlobs?.includes(glob));
    return there?.item !== undefined && there.kind === parent?.kind && isKnown;
  };
  const withOtherParameters = new Set<Entry>();

  for (const old of start.surface.entries.values()) {
    const now = twin(end, old);
    if (!now) {
      const isStillDefined = (start.surface.pathsOf.get(old.item?.identity ?? '') ?? []).some((path) =>
        twin(end, { ...old, path }),
      );
      if (standsAlone(old, end))
        found.push({ entry: old, change: { what: 'removed', spans: spansOf(old, isStillDefined) } });
      continue;
    }
    if (!old.item || !now.item) continue;
    const [before, after] = [shapesOf(old, start.newPrinter), shapesOf(now, end.newPrinter)];
    const aspect = old.kind === now.kind ? howItChanged(before, after) : 'kind';
    if (aspect === 'parameters') withOtherParameters.add(old);
    if (aspect && !(old.parent && withOtherParameters.has(old.parent)))
      found.push({
        entry: now,
        change: changed(
          aspect === 'private-fields' && isNonExhaustive(now.item) ? 'non-exhaustive' : aspect,
          before,
          after,
        ),
      });
    if (isDeprecated(now) && !isDeprecated(old) && !(now.parent && isDeprecated(now.parent)))
      found.push({ entry: now, change: { what: 'deprecated' } });
  }
  for (const now of end.surface.entries.values())
    if (!twin(start, now) && standsAlone(now, start))
      found.push({
        entry: now,
        change: { what: 'added', isRequired: isRequired(now, twin(start, now.parent)?.item) || undefined },
      });

  // An item with several paths is one change.
  return grouped(
    found,
    ({ entry, change }) => `${change.what} ${(entry.item ?? entry.via)?.identity ?? entry.path}`,
  ).map((same) => {
    const paths = shortestFirst(same.map(({ entry }) => entry.path));
    const byPath = same.toSorted(
      (a, b) =>
        Number(a.entry.hidden) - Number(b.entry.hidden) ||
        paths.indexOf(a.entry.path) - paths.indexOf(b.entry.path),
    );
    const { entry, change } = byPath[0] ?? same[0];
    const { kind, packageName, parent, item, hidden } = entry;
    const isMember = parent !== undefined && parent.kind !== 'module';
    return {
      kind,
      package: packageName,
      path: entry.path
        .split('::')
        .slice(1)
        .filter((segment) => segment !== UNNAMEABLE)
        .join('::'),
      paths,
      owner: isMember ? lastSegment(parent.path) : undefined,
      provides: item?.kind === 'trait' ? partsOf(item).map(({ name }) => name) : undefined,
      hidden: hidden || undefined,
      spans: spansOf(entry, false),
      isMadeHere:
        kind !== 'module' &&
        isDeepStrictEqual(item?.doc.spanOf(item) ?? null, (change.spans ?? spansOf(entry, false))[0]),
      ...change,
    };
  });
}

export function changed(
  aspect: Aspect,
  before: Shape[],
  after: Shape[],
): Pick<FoundChange, 'what' | 'aspect' | 'after' | 'involves'> {
  const [old = [], now = []] = [before, after].map((shapes) =>
    sortedUnique(
      shapes.flatMap(
        ({ signature, demands }) =>
          [signature, ...demands.map(([, text]) => text)].join(' ').match(/\w+\b(?!::)/g) ?? [],
      ),
    ),
  );
  const involves = [
    ...now.filter((word) => !old.includes(word)),
    ...old.filter((word) => !now.includes(word)),
  ].filter((word) => !/^\d/.test(word));
  return {
    what: 'changed',
    aspect,
    after: hash('sha256', JSON.stringify(after)).slice(0, 8),
    involves: orNothing(involves),
  };
}

function isDeprecated({ item }: Entry): boolean {
  return field(item?.node, 'deprecation') !== undefined;
}

function isRequired({ item, versions }: Entry, owner: Item | undefined): boolean {
  if (!item || !owner || versions) return false;
  if (owner.kind === 'trait') return mustBeImplemented(item);
  return (
    ['struct', 'enum', 'variant'].includes(owner.kind) && !isNonExhaustive(owner) && !hasPrivateFields(owner)
  );
}

/** Its own, that of the `use` that names it, and then those of what holds it. A module's own span is its whole file. */
function spansOf({ item, via, parent, kind }: Entry, prefersUse: boolean): Span[] {
  const own = prefersUse || kind === 'module' ? [via] : [item, via];
  const above: (Item | undefined)[] = [];
  for (let holder = parent; holder; holder = holder.parent) above.push(holder.item);
  return [...own, ...above].flatMap((one) => one?.doc.spanOf(one) ?? []);
}
