/** Rustdoc's JSON. Its format changes with most releases of Rust, so a field is asked for by each name that it has had. */

import { posix } from 'node:path';
import { isAbsolutePath } from '../../log/cargo/paths.js';
import { field, isTable, listAt, tableAt, textAt } from '../tools/toml.js';

/** A variant of one of rustdoc's enums is its name alone, or a table with that one key. */
export function variantOf(node: unknown): [name: string, value: unknown] {
  return isTable(node) ? (Object.entries(node)[0] ?? ['', undefined]) : [String(node), undefined];
}

const RENAMED_KINDS: Record<string, string> = { import: 'use', typedef: 'type_alias' };

export interface Item {
  doc: Doc;
  /** Among the items of one side. */
  identity: string;
  name: string;
  kind: string;
  inner: unknown;
  node: unknown;
}

export interface Span {
  /** In the repository. */
  file: string;
  lines: [number, number];
  column: number;
}

/** One crate's documentation. */
export class Doc {
  readonly root: Item;
  private readonly items = new Map<string, Item>();
  private byDefinition?: Map<string, string>;

  /** `folder` is what its spans are relative to. Throws if the JSON is not of a form that we know. */
  constructor(
    private readonly json: unknown,
    readonly packageName: string,
    private readonly folder: string,
  ) {
    for (const [id, node] of Object.entries(tableAt(json, 'index'))) {
      if (field(node, 'crate_id') !== 0) continue;
      const [kind, inner] = variantOf(field(node, 'inner'));
      this.items.set(id, {
        doc: this,
        identity: `${packageName} ${id}`,
        name: textAt(node, 'name'),
        kind: RENAMED_KINDS[kind] ?? kind,
        inner,
        node,
      });
    }
    const root = this.items.get(textAt(json, 'root'));
    const isKnown =
      root?.kind === 'module' &&
      Array.isArray(field(root.inner, 'items')) &&
      isTable(field(json, 'paths')) &&
      this.all('function').every(({ inner }) => field(inner, 'sig', 'decl'));
    if (!isKnown)
      throw new Error(
        `rustdoc's JSON is of format ${textAt(json, 'format_version') || 'unknown'}, which this release cannot read`,
      );
    this.root = root;
  }

  /** Nothing for another crate's item, or a private one. */
  item(id: unknown): Item | undefined {
    return this.items.get(String(id));
  }

  itemsAt(node: unknown, ...names: string[]): Item[] {
    return listAt(node, ...names).flatMap((id) => this.item(id) ?? []);
  }

  all(kind: string): Item[] {
    return [...this.items.values()].filter((item) => item.kind === kind);
  }

  /** Where an item of any crate is defined, which may be a private module. */
  definitionOf(id: unknown): { path: string[]; kind: string } {
    const summary = field(field(this.json, 'paths'), String(id));
    return { path: listAt(summary, 'path').map(String), kind: textAt(summary, 'kind') };
  }

  definedAt({ path, kind }: ReturnType<Doc['definitionOf']>): Item | undefined {
    const keyOf = (definition: ReturnType<Doc['definitionOf']>): string =>
      `${definition.kind} ${definition.path.join('::')}`;
    this.byDefinition ??= new Map([...this.items.keys()].map((id) => [keyOf(this.definitionOf(id)), id]));
    return this.item(this.byDefinition.get(keyOf({ path, kind })));
  }

  /** Of an item that a macro made, it is the call. Nothing for generated code. */
  spanOf({ node }: Item): Span | undefined {
    const span = field(node, 'span');
    const file = textAt(span, 'filename').replaceAll('\\', '/');
    const [[first, column], [last]] = [listAt(span, 'begin'), listAt(span, 'end')];
    return file === '' || isAbsolutePath(file)
      ? undefined
      : { file: posix.join(this.folder, file), lines: [Number(first), Number(last)], column: Number(column) };
  }
}

export function hasAttribute({ node }: Item, text: string): boolean {
  return JSON.stringify(listAt(node, 'attrs')).includes(text);
}
