/** Takes out of a dependent's copy whatever would steer cargo outside the sandbox, or keep the change from it. */

import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, resolve } from 'node:path';
import { orNothing } from '../../util/collections.js';
import { filesUnder, isWithin, mirrored, remove } from '../tools/folders.js';
import { readCargoConfig } from '../tools/cargo-config.js';
import { dependencyTables, editToml, isTable, tableAt, type Table } from '../tools/toml.js';

/** What its cargo config says that still holds inside the sandbox. */
export interface OwnSettings {
  /** Its `--cfg` flags. */
  flags: string[];
  /** Its `[env]` and `[alias]` tables, by the file that had them. */
  configs: Map<string, Table>;
  /** The folders of crates that it vendors. */
  vendored: string[];
}

const STEERING_FILES = ['rust-toolchain', 'rust-toolchain.toml', '.cargo'];

/** Cargo and rustup look in `folder` and in each folder above it. */
export function takeOwnSettings(tree: string, folder: string, host: string): OwnSettings {
  const settings: OwnSettings = { flags: [], configs: new Map(), vendored: [] };
  for (let above = folder; isWithin(tree, above); above = dirname(above)) {
    const config = readCargoConfig(join(above, '.cargo'));
    if (settings.flags.length === 0) settings.flags = cfgFlags(config, host);
    if (config.env ?? config.alias)
      settings.configs.set(join(above, '.cargo', 'config.toml'), {
        env: tableAt(config, 'env'),
        alias: tableAt(config, 'alias'),
      });
    const vendored = Object.values(tableAt(config, 'source'))
      .map((source) => tableAt(source).directory)
      .flatMap((path) => (typeof path === 'string' ? resolve(above, path) : []));
    settings.vendored.push(...vendored.filter((path) => isWithin(tree, path) && existsSync(path)));
    for (const name of STEERING_FILES) remove(join(above, name));
  }
  return settings;
}

function cfgFlags(config: Table, host: string): string[] {
  const platform = host.includes('linux') ? 'linux' : host.includes('apple') ? 'macos' : 'windows';
  const holdsHere = new RegExp(
    `^cfg\\((?:all\\(\\)|${platform === 'windows' ? 'windows' : 'unix'}|target_os ?= ?"${platform}"|not\\(.*wasm.*\\))\\)$`,
  );
  const ofTargets = Object.entries(tableAt(config, 'target'))
    .filter(([target]) => target === host || holdsHere.test(target))
    .flatMap(([, table]) => tableAt(table).rustflags ?? []);
  const words = (orNothing(ofTargets) ?? [tableAt(config, 'build').rustflags ?? []].flat()).flatMap(
    (flags) => (typeof flags === 'string' ? flags.split(/\s+/) : []),
  );
  return words.flatMap((word, index) =>
    word.startsWith('--cfg=') ? word : words[index - 1] === '--cfg' ? `--cfg=${word}` : [],
  );
}

/** Its own patch of the library would outrank the change. A path from the root must lead to the copy of what it names. */
export function mendManifests(
  files: string,
  libraryNames: string[],
  isUsersOwn: boolean,
  tree: string,
): void {
  for (const file of filesUnder(files).filter((path) => basename(path) === 'Cargo.toml')) {
    editToml(join(files, file), (manifest) => {
      for (const patches of [...Object.values(tableAt(manifest, 'patch')), manifest.replace].filter(isTable))
        for (const [key, spec] of Object.entries(patches)) {
          const name = tableAt(spec).package ?? key.replace(/[:@].*/, '');
          if (libraryNames.some((library) => library === name)) Reflect.deleteProperty(patches, key);
        }
      for (const { spec } of dependencyTables(manifest))
        if (typeof spec.path === 'string' && isAbsolute(spec.path) && isUsersOwn)
          spec.path = mirrored(tree, spec.path);
    });
  }
}

/** Rustdoc does not cap the lints of doctests, so a new deprecation would fail one that denies warnings. */
export function allowWarningsInDoctests(folder: string): void {
  const denial =
    /(?<=\bdoc\s*\(\s*test\s*\([^\]]{0,200}|^[ \t]*\/\/[/!].{0,20}#!\[)\b(?:deny|forbid)(?=\s*\([^)]*\b(?:warnings|deprecated|unused))/gm;
  for (const file of filesUnder(folder).filter((path) => path.endsWith('.rs'))) {
    const source = readFileSync(join(folder, file), 'latin1');
    const allowed = /deny|forbid/.test(source) ? source.replace(denial, 'warn') : source;
    if (allowed !== source) writeFileSync(join(folder, file), allowed, 'latin1');
  }
}
