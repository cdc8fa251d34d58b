/** Cargo's home inside the sandbox. It has the crates of one lockfile, no other that cargo has fetched, and no password. */

import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import type { NamedVersion } from '../plan/versions.js';
import { cargoHome, type SourcesConfig } from '../tools/cargo-config.js';
import { downloadsOf, entriesOf, indexPath, vendoredPackages } from '../tools/downloads.js';
import { withoutWebPasswords } from '../tools/processes.js';
import { mergedTables, tableAt, textsAt, writeToml, type LockedPackage, type Table } from '../tools/toml.js';

/** Where a mirror's crates are, if its address cannot be shown. Cargo names a registry's folders for its whole address. */
const LOCAL_REGISTRY = 'local-registry';

/** Fills the empty folder `home`, and gives the paths that must be readable besides. */
export function furnishCargoHome(
  home: string,
  locked: LockedPackage[],
  users: SourcesConfig,
  own: Table,
): string[] {
  const config = sandboxConfig(
    users,
    locked.map(({ name }) => name),
    join(cargoHome(), LOCAL_REGISTRY),
  );
  // A cargo that a test starts elsewhere finds the change here.
  writeToml(join(home, 'config.toml'), mergedTables(config, own));
  const needsLocalRegistry = textsAt(config.source, 'local-registry').includes(
    join(cargoHome(), LOCAL_REGISTRY),
  );
  const released = locked.filter(({ checksum }) => checksum !== undefined);
  const isLocked = ({ name, version }: NamedVersion): boolean =>
    locked.some((one) => one.name === name && one.version === version);
  return [
    ...released.flatMap((release) => copyRelease(release, home, needsLocalRegistry)),
    ...locked.flatMap(gitFolders),
    ...textsAt(users.source, 'directory')
      .flatMap(vendoredPackages)
      .filter(isLocked)
      .map(({ folder }) => folder),
    ...textsAt(users.source, 'local-registry').flatMap((registry) =>
      released.flatMap(({ name, version }) => [
        join(registry, 'index', indexPath(name)),
        join(registry, `${name}-${version}.crate`),
      ]),
    ),
    ...Object.values(config.patch).flatMap((patches) => textsAt(tableAt(patches), 'path')),
  ];
}

/** The user's config without its passwords, and without the patches of crates that are not in the graph. */
export function sandboxConfig(
  { source, registries, patch }: SourcesConfig,
  lockedNames: string[],
  localRegistry: string,
): SourcesConfig {
  const mapped = (table: Table, change: (entry: Table) => Table): Table =>
    Object.fromEntries(Object.entries(table).map(([name, entry]) => [name, change(tableAt(entry))]));
  const cleaned = (entry: Table): Table =>
    Object.fromEntries(
      Object.entries(entry).map(([key, value]) => [
        key,
        typeof value === 'string' ? withoutWebPasswords(value) : value,
      ]),
    );
  const isUsed = ([key, spec]: [string, unknown]): boolean =>
    lockedNames.some((name) => name === (tableAt(spec).package ?? key));
  return {
    source: mapped(source, (entry) =>
      cleaned(entry).registry === entry.registry || entry['replace-with'] !== undefined
        ? cleaned(entry)
        : { 'local-registry': localRegistry },
    ),
    registries: mapped(registries, cleaned),
    patch: mapped(patch, (patches) =>
      mapped(Object.fromEntries(Object.entries(patches).filter(isUsed)), cleaned),
    ),
  };
}

/** The index is copied. Cargo rewrites its files in place, so another cargo could show this build half of one. */
function copyRelease(release: LockedPackage, home: string, asLocalRegistry: boolean): string[] {
  const put = (path: string, contents: Buffer | string): void => {
    mkdirSync(dirname(join(home, path)), { recursive: true });
    writeFileSync(join(home, path), contents);
  };
  const readable: string[] = [];
  for (const registry of entriesOf(join(cargoHome(), 'registry', 'index'))) {
    const index = join('registry', 'index', registry);
    const entry = join(index, '.cache', indexPath(release.name));
    const listing = existsSync(join(cargoHome(), entry)) ? readFileSync(join(cargoHome(), entry)) : undefined;
    if (!listing?.includes(release.checksum ?? '')) continue;
    put(entry, listing);
    if (asLocalRegistry)
      put(
        join(LOCAL_REGISTRY, 'index', indexPath(release.name)),
        listing
          .toString()
          .split('\0')
          .filter((part) => part.startsWith('{'))
          .join('\n'),
      );
    // An index is either files with these settings, or a git repository.
    const settings = join(cargoHome(), index, 'config.json');
    if (existsSync(settings))
      put(join(index, 'config.json'), withoutWebPasswords(readFileSync(settings, 'utf8')));
    else readable.push(join(cargoHome(), index, '.git'));
  }
  for (const { archive, folder } of downloadsOf(release).filter((download) => existsSync(download.archive))) {
    put(relative(cargoHome(), archive), readFileSync(archive));
    if (asLocalRegistry) put(join(LOCAL_REGISTRY, basename(archive)), readFileSync(archive));
    readable.push(folder);
  }
  return readable;
}

/** A checkout is named for the start of its commit. */
function gitFolders({ source = '' }: LockedPackage): string[] {
  const commit = /^git\+.*#(\w+)$/.exec(source)?.[1];
  const root = join(cargoHome(), 'git');
  return (commit === undefined ? [] : entriesOf(join(root, 'checkouts'))).flatMap((repository) =>
    entriesOf(join(root, 'checkouts', repository))
      .filter((short) => commit?.startsWith(short))
      .flatMap((short) => [join(root, 'checkouts', repository, short), join(root, 'db', repository)]),
  );
}
