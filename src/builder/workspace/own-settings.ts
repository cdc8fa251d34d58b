/** Takes out of a dependent's copy whatever would steer cargo outside the sandbox, or keep the change from it. */

import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve } from 'node:path';
import { orNothing } from '../../util/collections.js';
import type { Target } from '../plan/targets.js';
import { readCargoConfig } from '../tools/cargo-config.js';
import { Cargo } from '../tools/cargo.js';
import { filesUnder, isWithin, mirrored, remove } from '../tools/folders.js';
import {
  dependencyTables,
  editToml,
  isTable,
  listAt,
  tableAt,
  textAt,
  writeToml,
  type Table,
} from '../tools/toml.js';

/** What its cargo config says that still holds inside the sandbox. */
export interface OwnSettings {
  /** Its config files' tables, the nearest first, by the file that had them. */
  configs: Map<string, Table>;
  /** The folders of crates that it vendors. */
  vendored: string[];
}

const STEERING_FILES = ['rust-toolchain', 'rust-toolchain.toml', '.cargo'];

/** Cargo and rustup look in `folder` and in each folder above it. */
export function takeOwnSettings(tree: string, folder: string): OwnSettings {
  const settings: OwnSettings = { configs: new Map(), vendored: [] };
  for (let above = folder; isWithin(tree, above); above = dirname(above)) {
    const config = readCargoConfig(join(above, '.cargo'));
    if (Object.keys(config).length > 0) settings.configs.set(join(above, '.cargo', 'config.toml'), config);
    const vendored = Object.values(tableAt(config, 'source'))
      .map((source) => tableAt(source).directory)
      .flatMap((path) => (typeof path === 'string' ? resolve(above, path) : []));
    settings.vendored.push(...vendored.filter((path) => isWithin(tree, path) && existsSync(path)));
    for (const name of STEERING_FILES) remove(join(above, name));
  }
  return settings;
}

/** Of its config, these two tables come back once cargo has done its work outside the sandbox. */
export function restoreOwnSettings({ configs }: OwnSettings): void {
  for (const [file, config] of configs)
    if (config.env ?? config.alias)
      writeToml(file, { env: tableAt(config, 'env'), alias: tableAt(config, 'alias') });
}

/** The `--cfg` flags of the nearest config that has any for this machine. */
export async function cfgFlags({ configs }: OwnSettings, cargo: Cargo, scratch: string): Promise<string[]> {
  for (const config of configs.values()) {
    const targets = tableAt(config, 'target');
    const withFlags = Object.keys(targets).filter(
      (target) => tableAt(targets, target).rustflags !== undefined,
    );
    const here = await cargo.platformsThatHold(withFlags, scratch);
    const tables = orNothing(here.map((target) => tableAt(targets, target))) ?? [tableAt(config, 'build')];
    const words = tables
      .flatMap(({ rustflags }) => [rustflags].flat())
      .flatMap((flags) => (typeof flags === 'string' ? flags.split(/\s+/) : []));
    const flags = words.flatMap((word, index) =>
      word.startsWith('--cfg=') ? word : words[index - 1] === '--cfg' ? `--cfg=${word}` : [],
    );
    if (flags.length > 0) return flags;
  }
  return [];
}

/**
 * Its own patch of the library would outrank the change. A path from the root must lead to the copy of what it names.
 * Gives the targets that were taken out.
 */
export function mendManifests(files: string, libraryNames: string[], isUsersOwn: boolean): Target[] {
  const withNoFile: Target[] = [];
  for (const file of filesUnder(files).filter((path) => basename(path) === 'Cargo.toml')) {
    editToml(join(files, file), (manifest) => {
      for (const patches of [...Object.values(tableAt(manifest, 'patch')), manifest.replace].filter(isTable))
        for (const [key, spec] of Object.entries(patches)) {
          const name = tableAt(spec).package ?? key.replace(/[:@].*/, '');
          if (libraryNames.some((library) => library === name)) Reflect.deleteProperty(patches, key);
        }
      for (const { spec } of dependencyTables(manifest))
        if (typeof spec.path === 'string' && isAbsolute(spec.path) && isUsersOwn)
          spec.path = relative(dirname(join(files, file)), mirrored(files, spec.path));
      withNoFile.push(...removeTargetsWithNoFile(manifest, dirname(join(files, file))));
    });
  }
  return withNoFile;
}

const TARGET_FOLDERS = { test: 'tests', bench: 'benches', example: 'examples' };

/** A published manifest may list tests whose files were left out. Cargo then refuses to build any test. */
function removeTargetsWithNoFile(manifest: Table, folder: string): Target[] {
  const member = String(tableAt(manifest, 'package').name);
  return Object.entries(TARGET_FOLDERS).flatMap(([kind, usual]) => {
    const targets = listAt(manifest, kind);
    const missing = targets.filter((target) => {
      const [name, path] = [textAt(target, 'name'), textAt(target, 'path')];
      return !(path ? [path] : [`${usual}/${name}.rs`, `${usual}/${name}/main.rs`]).some((file) =>
        existsSync(resolve(folder, file)),
      );
    });
    if (missing.length > 0) manifest[kind] = targets.filter((target) => !missing.includes(target));
    return missing.map((target) => ({ member, kind, name: textAt(target, 'name'), isOwnTests: false }));
  });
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
