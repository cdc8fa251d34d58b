/** The trait impls that a change removes, adds or alters. */

import { hash } from 'node:crypto';
import { lastSegment } from '../../model/api-change.js';
import type { Side } from '../../model/taxonomy.js';
import { groupBy, sortedUnique } from '../../util/collections.js';
import { field, listAt } from '../tools/toml.js';
import { changed, type FoundChange, type SideOfApi } from './difference.js';
import type { Item } from './json.js';
import { boundsShape, howItChanged, type Shape } from './shape.js';
import { keyOfEntry } from './surface.js';
import { TypePrinter } from './types.js';

interface Impl {
  item: Item;
  /** The trait and the type without their arguments, and the trait's arguments likewise. `$` is a parameter. */
  trait: string;
  type: string;
  given: string;
  shape: Shape;
  /** The library's own type and trait, where they are. */
  owners: { type?: Item; trait?: Item };
  header: () => string;
}

/** The compiler has others, which no stable program can name. */
const AUTO_TRAITS = /::(?:Send|Sync|Unpin|(?:Ref)?UnwindSafe)$/;
const INTERNAL_TRAITS = /^core::.*::(?:Structural\w+|TrivialClone)$/;

function bare(printed: string): string {
  return printed.replace(/<.*/s, '').replace(/\$\d+/g, '$$');
}

/** By their headers. */
function implsOf({ surface, newPrinter }: SideOfApi): Map<string, Impl> {
  const impls = new Map<string, Impl>();
  for (const item of surface.docs.flatMap((doc) => doc.all('impl'))) {
    const { doc, inner } = item;
    const [traitNode, typeNode] = [field(inner, 'trait'), field(inner, 'for')];
    if (!traitNode || field(inner, 'blanket_impl') || field(inner, 'is_negative', 'negative') === true)
      continue;
    const printer = newPrinter(doc);
    const type = printer.enterImpl(item);
    // `impl PartialEq<Self>` is `impl PartialEq`.
    const trait = printer
      .path(traitNode)
      .replace(/^(core::(?:cmp|ops)::[\w:]+)<(.*)>$/s, (whole, name: string, given: string) =>
        given === type ? name : whole,
      );
    const isAutomatic = field(inner, 'is_synthetic', 'synthetic') === true;
    if (INTERNAL_TRAITS.test(trait) || (isAutomatic && !AUTO_TRAITS.test(trait))) continue;
    const associated = doc.itemsAt(inner, 'items').filter(({ kind }) => kind === 'assoc_type');
    const forPeople = new TypePrinter(surface, doc, (_, definition) => definition.at(-1) ?? '', true);
    const referent = field(field(typeNode, 'borrowed_ref'), 'type') ?? typeNode;
    impls.set(`${trait} for ${type}`, {
      item,
      trait: bare(trait),
      type: bare(type),
      given: bare(/<(.*)>$/s.exec(trait)?.[1] ?? ''),
      shape: {
        parameters: 0,
        signature: associated
          .map((one) => `${one.name} = ${printer.type(field(one.inner, 'type', 'default'))}`)
          .sort()
          .join(),
        // The bounds of an automatic impl are those of private fields.
        ...boundsShape(AUTO_TRAITS.test(trait) ? [] : printer.predicates(field(inner, 'generics'))),
      },
      owners: {
        type: surface.find(doc, field(field(referent, 'resolved_path'), 'id')),
        trait: surface.find(doc, field(traitNode, 'id')),
      },
      header: () => `impl ${forPeople.path(traitNode)} for ${forPeople.type(typeNode)}`,
    });
  }
  return impls;
}

/** It may stand in for `old`: the same impl with other parameters, or one that is generic where `old` was not. */
function covers(now: Impl, old: Impl): boolean {
  const fits = (general: string, particular: string): boolean =>
    general === particular || /^&?(?:mut )?\$/.test(general);
  return now.trait === old.trait && fits(now.type, old.type) && fits(now.given, old.given);
}

export function implChanges({ start, end }: Record<Side, SideOfApi>): FoundChange[] {
  const [before, after] = [implsOf(start), implsOf(end)];
  /** One that came or went with its type or its trait is no change of its own. */
  const outlives = ({ owners }: Impl, own: SideOfApi, other: SideOfApi): boolean =>
    [owners.type, owners.trait].every(
      (owner) =>
        !owner ||
        (own.surface.pathsOf.get(owner.identity) ?? []).some((path) => {
          const there = other.surface.entries.get(keyOfEntry({ kind: owner.kind, path }));
          return there?.item && there.kind === owner.kind;
        }),
    );
  const added = [...after].flatMap(([key, impl]) => (before.has(key) ? [] : impl));
  const addedByTrait = groupBy(added, ({ trait }) => trait);
  const replacing = new Set<Impl>();
  const changes = [...before].flatMap(([key, old]): FoundChange[] => {
    if (!outlives(old, start, end)) return [];
    const now = after.get(key);
    const aspect = now && howItChanged([old.shape], [now.shape]);
    if (now) return aspect ? [{ ...describe(now, end), ...changed(aspect, [old.shape], [now.shape]) }] : [];
    const successor = addedByTrait.get(old.trait)?.find((impl) => covers(impl, old));
    if (!successor) return [{ ...describe(old, start), what: 'removed' }];
    // With other parameters, it follows a change of its type, which is told already.
    if (successor.type === old.type && successor.given === old.given) replacing.add(successor);
    return [];
  });
  const fresh = added.filter((impl) => !replacing.has(impl) && outlives(impl, end, start));
  return [...changes, ...fresh.map((impl): FoundChange => ({ ...describe(impl, end), what: 'added' }))];
}

function describe(
  { item, trait, type, given, owners, header }: Impl,
  { surface }: SideOfApi,
): Omit<FoundChange, 'what'> {
  const { doc, inner } = item;
  const isShown = (owner: Item | undefined): boolean =>
    !owner ||
    (surface.pathsOf.get(owner.identity) ?? []).some(
      (path) => !surface.entries.get(keyOfEntry({ kind: owner.kind, path }))?.hidden,
    );
  return {
    kind: 'impl',
    package: doc.packageName,
    path: header(),
    // Two types may share a name.
    after: hash('sha256', [trait, given, type].join()).slice(0, 8),
    owner: owners.type?.name ?? lastSegment(type),
    trait: lastSegment(trait),
    provides: sortedUnique([
      ...doc.itemsAt(inner, 'items').map(({ name }) => name),
      ...listAt(inner, 'provided_trait_methods').map(String),
    ]),
    isForeign: !owners.type || undefined,
    hidden: !(isShown(owners.type) && isShown(owners.trait)) || undefined,
    isMadeHere: doc.spanOf(item) !== undefined,
    spans: [item, owners.type].flatMap((one) => one?.doc.spanOf(one) ?? []),
  };
}
