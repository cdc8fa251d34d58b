/** Manifests, lockfiles and cargo's config files. */

import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parse, stringify } from 'smol-toml';
import { decodeText } from '../../util/text.js';

export type Table = Record<string, unknown>;

export function isTable(value: unknown): value is Table {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** An empty one if it is not there. */
export function tableAt(table: unknown, ...keys: string[]): Table {
  const found = keys.reduce((outer, key) => (isTable(outer) ? outer[key] : undefined), table);
  return isTable(found) ? found : {};
}

/** The first of these fields that the node has. */
export function field(node: unknown, ...names: string[]): unknown {
  if (!isTable(node)) return undefined;
  return node[names.find((name) => name in node) ?? ''] ?? undefined;
}

export function listAt(node: unknown, ...names: string[]): unknown[] {
  const value = field(node, ...names);
  return Array.isArray(value) ? value : [];
}

export function textAt(node: unknown, ...names: string[]): string {
  const value = field(node, ...names);
  return typeof value === 'string' || typeof value === 'number' ? String(value) : '';
}

/** Empty for a file that is missing or not valid. Cargo says what is wrong with one that it needs. */
export function readToml(file: string): Table {
  try {
    return parse(decodeText(readFileSync(file)));
  } catch {
    return {};
  }
}

/** The file may be a link, so it is replaced and not written through. */
export function writeToml(file: string, table: Table): void {
  mkdirSync(dirname(file), { recursive: true });
  rmSync(file, { force: true });
  writeFileSync(file, stringify(table));
}

/** The file is left as it is if `edit` changes nothing. */
export function editToml(file: string, edit: (table: Table) => void): void {
  const table = readToml(file);
  const before = JSON.stringify(table);
  edit(table);
  if (JSON.stringify(table) !== before) writeToml(file, table);
}

/** Every dependency and patch of a manifest that is written as a table, with its package's name. */
export function dependencyTables(manifest: Table): { name: string; spec: Table }[] {
  const owners = [manifest, tableAt(manifest, 'workspace'), ...Object.values(tableAt(manifest, 'target'))];
  const lists = owners.flatMap((owner) =>
    Object.entries(tableAt(owner)).flatMap(([key, list]) => (key.endsWith('dependencies') ? [list] : [])),
  );
  return [...lists, ...Object.values(tableAt(manifest, 'patch')), manifest.replace]
    .flatMap((list) => Object.entries(tableAt(list)))
    .flatMap(([key, spec]) =>
      isTable(spec) ? { name: typeof spec.package === 'string' ? spec.package : key, spec } : [],
    );
}

export interface LockedPackage {
  name: string;
  version: string;
  source?: string;
  checksum?: string;
}

export function lockedPackages(workspace: string): LockedPackage[] {
  const lockfile = readToml(join(workspace, 'Cargo.lock'));
  // For a crate with an old rust-version, cargo writes its first format, which keeps checksums apart.
  const apart = tableAt(lockfile, 'metadata') as Record<string, string | undefined>;
  return ((lockfile.package ?? []) as LockedPackage[]).map((one) => ({
    ...one,
    checksum: one.checksum ?? apart[`checksum ${one.name} ${one.version} (${one.source ?? ''})`],
  }));
}

/** The value of one key in each table of `tables`. */
export function textsAt(tables: Table, key: string): string[] {
  return Object.values(tables)
    .map((table) => tableAt(table)[key])
    .filter((value) => typeof value === 'string');
}

export function mergedTables(outer: Table, inner: Table): Table {
  const merged = (key: string): unknown =>
    isTable(outer[key]) && isTable(inner[key])
      ? mergedTables(outer[key], inner[key])
      : (inner[key] ?? outer[key]);
  return Object.fromEntries(Object.keys({ ...outer, ...inner }).map((key) => [key, merged(key)]));
}
