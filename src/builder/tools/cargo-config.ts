/** The little of the user's cargo config that a build needs: where crates come from. The rest may hold tokens. */

import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { isTable, readToml, tableAt, textsAt, type Table } from './toml.js';

export function cargoHome(): string {
  return resolve(process.env.CARGO_HOME || join(homedir(), '.cargo'));
}

export function rustupHome(): string {
  return resolve(process.env.RUSTUP_HOME || join(homedir(), '.rustup'));
}

/** Of a `.cargo` folder. Cargo prefers the name with no extension. */
export function readCargoConfig(folder: string): Table {
  return readToml(join(folder, existsSync(join(folder, 'config')) ? 'config' : 'config.toml'));
}

const PATH_KEYS = ['directory', 'local-registry', 'path'];

export type SourcesConfig = Record<'source' | 'registries' | 'patch', Table>;

/** As cargo sees it from `cwd`, with every path made absolute. */
export function usersCargoConfig(cwd: string): { config: SourcesConfig; vendorFolders: string[] } {
  const nearestLast: string[] = [];
  for (let above = dirname(cwd); !nearestLast.includes(join(above, '.cargo')); above = dirname(above))
    nearestLast.unshift(join(above, '.cargo'));
  const config: SourcesConfig = { source: {}, registries: {}, patch: {} };
  for (const folder of [cargoHome(), ...nearestLast]) {
    const read = readCargoConfig(folder);
    const patches = Object.values(tableAt(read, 'patch')).flatMap((list) => Object.values(tableAt(list)));
    for (const entry of [...Object.values(tableAt(read, 'source')), ...patches].filter(isTable))
      for (const key of PATH_KEYS)
        if (typeof entry[key] === 'string') entry[key] = resolve(dirname(folder), entry[key]);
    for (const kind of ['source', 'patch'] as const)
      for (const [name, entry] of Object.entries(tableAt(read, kind)))
        config[kind][name] = { ...tableAt(config[kind], name), ...tableAt(entry) };
    for (const [name, entry] of Object.entries(tableAt(read, 'registries'))) {
      const { index, protocol } = tableAt(entry);
      config.registries[name] = {
        ...tableAt(config.registries, name),
        ...(typeof index === 'string' && { index }),
        ...(typeof protocol === 'string' && { protocol }),
      };
    }
  }
  return { config, vendorFolders: textsAt(config.source, 'directory') };
}
