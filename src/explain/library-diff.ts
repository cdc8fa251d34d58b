/** The lines that a library's change added and removed, by the items that they declare. */

import type { Edit } from '../model/builder-output.js';
import type { SourcePlace } from '../model/run.js';
import { groupBy } from '../util/collections.js';
import { baseName } from './kinds/rust-names.js';

/** A changed line, as far as it is about one item. */
export interface ChangedItem {
  name: string;
  /** The type or the trait that it is a member of. */
  owner?: string;
  /** `fn`, `struct` and so on; or `member` for a field or a variant. */
  keyword: string;
  edit: Edit;
  /** The line is in the item or above it, and is not the one that declares it. */
  isDetail: boolean;
}

const DECLARATION =
  /\b(fn|struct|enum|union|trait|type|const|static|mod|macro_rules!)\s+(?:mut\s+)?(?!fn\b|unsafe\b)(\w+)/g;
const IMPL = /^(?:unsafe )?impl(?:<.*?>(?=\s))?\s+(?:(.+?)\s+for\s+)?([^{]+)/;
const MEMBER = /^(?:pub(?:\(.*?\))?\s+)?(\w+)\s*(?:[:,({=]|$)/;
const IN_A_SIGNATURE = /^(?:(?:mut )?\w+: .*,|&?(?:mut )?self,|\).*|where .*|->.*)$/;
const HOLDS_MEMBERS = /^(?:struct|enum|union)$/;

function declarationsIn(text: string): { keyword: string; name: string }[] {
  return [...text.replace(/"[^"]*"|\/\/.*/g, '').matchAll(DECLARATION)].map(
    ([, keyword = '', name = '']) => ({ keyword, name }),
  );
}

/** The type of an `impl`, or the name of a type or a trait. */
function ownerIn(opening: string): string | undefined {
  const type = IMPL.exec(opening)?.[2];
  if (type !== undefined) return baseName(type.trim());
  const [first] = declarationsIn(opening);
  return first && /^(?:struct|enum|union|trait)$/.test(first.keyword) ? first.name : undefined;
}

function itemsOf(edit: Edit): ChangedItem[] {
  const { text, within } = edit;
  const innermost = within.at(-1) ?? '';
  const [around] = declarationsIn(innermost);
  const ownerAbove = (depth: number): string | undefined => ownerIn(within.at(-depth) ?? '');
  const item = (
    found: Pick<ChangedItem, 'keyword' | 'name'>,
    owner: string | undefined,
    isDetail = false,
  ): ChangedItem => ({ ...found, owner, edit, isDetail });
  const members = (names: string[], owner: string | undefined): ChangedItem[] =>
    names.map((name) => item({ keyword: 'member', name }, owner));
  const declared = declarationsIn(text);

  if (/\buse\s/.test(text) || /\buse\s/.test(innermost))
    return (text.match(/\w+(?=\s*[,;}]|$)/g) ?? []).map((name) => item({ keyword: 'use', name }, undefined));
  if (text.startsWith('#[') && declared.length === 0)
    return around
      ? [item(around, ownerAbove(2), true)]
      : members(MEMBER.exec(innermost)?.slice(1) ?? [], ownerAbove(2));
  if (around?.keyword === 'fn') return IN_A_SIGNATURE.test(text) ? [item(around, ownerAbove(2), true)] : [];
  if (around && HOLDS_MEMBERS.test(around.keyword))
    return [...members(MEMBER.exec(text)?.slice(1) ?? [], around.name), item(around, undefined, true)];
  // An item may be written whole on one line.
  const own = ownerIn(text);
  const body = HOLDS_MEMBERS.test(declared[0]?.keyword ?? '') ? (/\{(.*)\}/.exec(text)?.[1] ?? '') : '';
  return [
    ...(IMPL.test(text) && own !== undefined ? [item({ keyword: 'impl', name: own }, undefined, true)] : []),
    ...declared.map((found) => item(found, (found.name === own ? undefined : own) ?? ownerAbove(1))),
    ...members(
      body.split(',').flatMap((part) => MEMBER.exec(part.trim())?.[1] ?? []),
      own,
    ),
  ];
}

export class LibraryDiff {
  private readonly byName: Map<string, ChangedItem[]>;

  constructor(readonly edits: Edit[]) {
    this.byName = groupBy(
      edits.filter(({ file }) => file.endsWith('.rs')).flatMap(itemsOf),
      ({ name }) => name,
    );
  }

  /** The line that says most comes first: one that declares the item, and of two the one that is there now. */
  linesOf(name: string, owner?: string): ChangedItem[] {
    const all = this.byName.get(name) ?? [];
    const owned = all.filter((found) => owner === undefined || found.owner === owner);
    // An alias or a trait may stand between the name in the error and the one in the source.
    const found = owned.length > 0 || new Set(all.map((one) => one.owner)).size > 1 ? owned : all;
    return found.toSorted(
      (a, b) => Number(a.isDetail) - Number(b.isDetail) || Number(b.edit.isAdded) - Number(a.edit.isAdded),
    );
  }

  /** The line of a manifest that sets this key, in a table of that kind. */
  inManifest(key: string, table: RegExp): Edit[] {
    const sets = new RegExp(`^(?:\\[.*\\.)?"?${key.replace(/\W|_/g, '[-_]')}"?\\s*[=.\\]]`);
    const isAbout = ({ text, within: [heading = ''] }: Edit): boolean =>
      (table.test(heading + text) && sets.test(text)) || (table.test(heading) && sets.test(heading));
    return this.edits
      .filter((edit) => edit.file.endsWith('.toml') && isAbout(edit))
      .sort((a, b) => Number(b.isAdded) - Number(a.isAdded));
  }

  changedAt({ file, line }: SourcePlace): boolean {
    return this.edits.some((edit) => edit.isAdded && edit.file === file && edit.line === line);
  }
}
