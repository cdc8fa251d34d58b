/** What cargo has fetched, where it keeps it. */

import { hash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { cargoHome } from './cargo-config.js';
import { readToml, tableAt, type LockedPackage } from './toml.js';

export interface Download {
  /** The name of its registry's folders in cargo's home. */
  registry: string;
  archive: string;
  folder: string;
}

export function entriesOf(folder: string): string[] {
  return existsSync(folder) ? readdirSync(folder) : [];
}

/** Several registries may have that name and version, and the checksum tells which are the same crate. The latest comes first. */
export function downloadsOf({ name, version, checksum }: LockedPackage): Download[] {
  const root = join(cargoHome(), 'registry');
  const isIt = ({ archive, folder }: Download): boolean =>
    existsSync(folder) &&
    (checksum === undefined || !existsSync(archive) || hash('sha256', readFileSync(archive)) === checksum);
  return entriesOf(join(root, 'src'))
    .map((registry) => ({
      registry,
      archive: join(root, 'cache', registry, `${name}-${version}.crate`),
      folder: join(root, 'src', registry, `${name}-${version}`),
    }))
    .filter(isIt)
    .sort((a, b) => statSync(b.folder).mtimeMs - statSync(a.folder).mtimeMs);
}

/** A crate's file within a registry's index. */
export function indexPath(name: string): string {
  const lower = name.toLowerCase();
  if (lower.length <= 2) return join(String(lower.length), lower);
  return lower.length === 3
    ? join('3', lower.charAt(0), lower)
    : join(lower.slice(0, 2), lower.slice(2, 4), lower);
}

export function vendoredPackages(vendor: string): { name: string; version: string; folder: string }[] {
  return entriesOf(vendor).flatMap((entry) => {
    const folder = join(vendor, entry);
    const { name, version } = tableAt(readToml(join(folder, 'Cargo.toml')), 'package');
    return typeof name === 'string' && typeof version === 'string' ? { name, version, folder } : [];
  });
}
