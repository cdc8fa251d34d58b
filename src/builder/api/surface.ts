/** All that others can name in one side of a library, by its public paths. */

import { getOrAdd, groupBy } from '../../util/collections.js';
import { field, textAt } from '../tools/toml.js';
import { Doc, hasAttribute, variantOf, type Item } from './json.js';

export interface Entry {
  /** From the crate's name. */
  path: string;
  kind: string;
  packageName: string;
  /** Absent for what is re-exported from another library. */
  item?: Item;
  /** The `use` that gives it this name. */
  via?: Item;
  parent?: Entry;
  /** Of a method, the impl that it is in. Several impls may have one of that name. */
  versions?: { item: Item; impl: Item }[];
  hidden: boolean;
  /** A module that takes in all of another library's, so that its contents are not known. */
  foreignGlobs?: string[];
}

/** Stands for the module of a type that is in the API and has no public path. */
export const UNNAMEABLE = '?';
const TYPES = ['struct', 'enum', 'union', 'trait'];
const NAMESPACES: Record<string, string> = {
  function: 'value',
  constant: 'value',
  static: 'value',
  assoc_const: 'value',
  struct_field: 'field',
  macro: 'macro',
  proc_macro: 'macro',
  proc_derive: 'macro',
  proc_attribute: 'macro',
};
/** Modules that re-export each other can give an item paths without end. */
const MOST_PATHS = 12;

export function keyOfEntry({ kind, path }: Pick<Entry, 'kind' | 'path'>): string {
  return `${NAMESPACES[kind] ?? 'type'} ${path}`;
}

export class Surface {
  readonly entries = new Map<string, Entry>();
  /** By an item's identity. */
  readonly pathsOf = new Map<string, string[]>();
  /** The names of other libraries' items that it re-exports or mentions, by their crate. */
  readonly foreignNames = new Map<string, Set<string>>();

  constructor(readonly docs: Doc[]) {
    // Breadth first, so that an item's shortest paths are among those that are kept.
    const queue = docs.map(({ root, packageName }): Entry => ({
      path: root.name,
      kind: 'module',
      packageName,
      item: root,
      hidden: false,
    }));
    const visit = (entry: Entry): void => {
      const paths = entry.item && getOrAdd(this.pathsOf, entry.item.identity, () => []);
      if (this.entries.has(keyOfEntry(entry))) return;
      this.entries.set(keyOfEntry(entry), entry);
      paths?.push(entry.path);
      if (paths && paths.length <= MOST_PATHS && !isInsideItself(entry))
        queue.push(...this.childrenOf(entry));
    };
    for (const entry of queue) visit(entry);
    queue.length = 0;
    for (const doc of docs)
      for (const item of TYPES.flatMap((kind) => doc.all(kind)).filter(
        ({ identity }) => !this.pathsOf.has(identity),
      ))
        queue.push({
          path: [doc.root.name, UNNAMEABLE, item.name].join('::'),
          kind: item.kind,
          packageName: doc.packageName,
          item,
          hidden: true,
        });
    for (const entry of queue) visit(entry);
  }

  /** The item with this id, in whichever of the library's packages it is. */
  find(doc: Doc, id: unknown): Item | undefined {
    const own = doc.item(id);
    if (own) return own;
    const definition = doc.definitionOf(id);
    const [crate = '', ...rest] = definition.path;
    const found = this.docs
      .find((other) => other !== doc && other.root.name === crate)
      ?.definedAt(definition);
    if (!found) getOrAdd(this.foreignNames, crate, () => new Set()).add(rest.at(-1) ?? crate);
    return found;
  }

  private childrenOf(parent: Entry): Entry[] {
    const { item } = parent;
    if (!item) return [];
    if (item.kind === 'module') return this.contentsOf(item, parent, new Set());
    const methods = item.doc
      .itemsAt(item.inner, 'impls')
      .filter(({ inner }) => !field(inner, 'trait'))
      .flatMap((impl) => item.doc.itemsAt(impl.inner, 'items').map((member) => ({ item: member, impl })));
    return [
      ...partsOf(item).map((part) => child(parent, part.name, part)),
      ...[...groupBy(methods, (method) => method.item.name)].map(([name, versions]) => ({
        ...child(parent, name, versions[0].item, versions[0].impl),
        via: undefined,
        versions,
      })),
    ];
  }

  /** What a glob brings comes last, since a name that is spelt out wins over it. */
  private contentsOf(module: Item, parent: Entry, seen: Set<Item>): Entry[] {
    if (seen.has(module)) return [];
    seen.add(module);
    const { doc } = module;
    const items = doc.itemsAt(module.inner, 'items', 'variants').filter(({ kind }) => kind !== 'impl');
    const isGlob = ({ kind, inner }: Item): boolean =>
      kind === 'use' && field(inner, 'is_glob', 'glob') === true;
    const named = items
      .filter((item) => !isGlob(item))
      .map((item): Entry => {
        if (item.kind !== 'use') return child(parent, item.name, item);
        const id = field(item.inner, 'id');
        const entry = child(parent, textAt(item.inner, 'name'), this.find(doc, id), item);
        return entry.item ? entry : { ...entry, kind: doc.definitionOf(id).kind || 'use' };
      });
    const globbed = items.filter(isGlob).flatMap((glob) => {
      const source = this.find(doc, field(glob.inner, 'id'));
      if (!source) (parent.foreignGlobs ??= []).push(textAt(glob.inner, 'source'));
      const entries = source ? this.contentsOf(source, parent, seen) : [];
      return entries.map((entry) => ({
        ...entry,
        via: entry.via ?? glob,
        hidden: entry.hidden || isHidden(glob),
      }));
    });
    return [...named, ...globbed].filter(({ path }) => !path.endsWith('::_'));
  }
}

/** A type's fields or variants, or a trait's members. */
export function partsOf({ doc, kind, inner }: Item): Item[] {
  if (kind !== 'struct' && kind !== 'variant')
    return TYPES.includes(kind) ? doc.itemsAt(inner, 'variants', 'fields', 'items') : [];
  const shape = field(inner, 'kind');
  return [
    ...doc.itemsAt(variantOf(shape)[1], 'fields'),
    ...(kind === 'struct' ? doc.itemsAt(shape, 'tuple') : []),
  ];
}

function child(parent: Entry, name: string, item: Item | undefined, via?: Item): Entry {
  const hidden = parent.hidden || isHidden(item) || isHidden(via);
  return {
    path: `${parent.path}::${name}`,
    kind: item?.kind ?? 'use',
    packageName: parent.packageName,
    item,
    via,
    parent,
    hidden,
  };
}

function isHidden(item: Item | undefined): boolean {
  return item !== undefined && hasAttribute(item, 'doc(hidden)');
}

function isInsideItself({ item, parent }: Entry): boolean {
  for (let above = parent; above; above = above.parent) if (above.item === item) return true;
  return false;
}
