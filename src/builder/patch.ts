/** Makes cargo take the library's copy in place of the version that a dependent would use. */
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parse, stringify } from 'smol-toml';
import type { Snapshot } from './library.js';

/** How a dependent gets one of the library's packages. */
export interface Use {
  name: string;
  version: string;
  /** As `cargo metadata` spells it. `null` for a path, which needs no patch. */
  source: string | null;
}

export const CRATES_IO = 'registry+https://github.com/rust-lang/crates.io-index';

type Table = Record<string, unknown>;

/** In a config file above the dependent, so that any command sees it. */
export function writePatch(tree: string, copy: string, { members }: Snapshot, uses: Use[]): void {
  const patch: Record<string, Table> = {};
  for (const { name, source } of uses) {
    const member = members.find((candidate) => candidate.name === name);
    if (!member || source === null) continue;
    const key = source === CRATES_IO ? 'crates-io' : source.replace(/^(?:git|registry)\+|[?#].*/g, '');
    (patch[key] ??= {})[name] = { path: join(copy, member.folder) };
  }
  const file = join(tree, '.cargo', 'config.toml');
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, stringify({ patch }));
}

/** Cargo ignores a patch whose version does not fit, so a version bump would switch the test off. */
export function forceVersions(copy: string, { members, workspace }: Snapshot, uses: Use[]): void {
  for (const folder of new Set([workspace, ...members.map((member) => member.folder)])) {
    const file = join(copy, folder, 'Cargo.toml');
    const manifest = parse(new TextDecoder().decode(readFileSync(file)));
    const own = manifest.package as Table | undefined;
    const use = uses.find(({ name }) => name === own?.name);
    if (own && use) own.version = use.version;
    unpinPaths(manifest);
    // It may be a link to one of the user's files.
    rmSync(file);
    writeFileSync(file, stringify(manifest));
  }
}

/** Members then take each other at whatever version they were given. */
function unpinPaths(table: Table): void {
  if (typeof table.path === 'string') delete table.version;
  for (const value of Object.values(table))
    if (typeof value === 'object' && value !== null) unpinPaths(value as Table);
}
