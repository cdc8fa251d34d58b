/** Gets a dependent's files once. Every build starts from a fresh copy of them. */

import { hash } from 'node:crypto';
import { existsSync, mkdtempSync, readdirSync, readFileSync, realpathSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { isSameName } from '../../compare/not-tested.js';
import { Cargo } from '../tools/cargo.js';
import { copySources, isWithin, mirrored, remove } from '../tools/folders.js';
import { clone } from '../tools/git.js';
import { failureOf, ignoreRefusal } from '../tools/processes.js';
import { cargoHome, usersCargoConfig } from '../tools/cargo-config.js';
import { dependencyTables, readToml, tableAt, type LockedPackage } from '../tools/toml.js';
import type { Workshop } from '../context.js';
import type { Dependent } from '../sources/list.js';
import { cratesIoAddress } from '../choose/top.js';

export interface Checkout {
  id: string;
  source?: string;
  commit?: string;
  /** Where it is within `files`, and so within each copy. */
  path: string;
  files: string;
}

/** `home` is this dependent's own folder. The library's `repository` is left out, since each side brings its own. */
export async function checkOut(
  dependent: Dependent,
  home: string,
  workshop: Workshop,
  repository?: string,
): Promise<Checkout> {
  const { id, source } = dependent;
  const files = join(home, 'files');
  if (dependent.kind === 'folder') {
    const path = realpathSync(dependent.folder);
    await copyWithNeighbours(path, files, workshop, repository);
    return { id, path, files };
  }
  const path = 'dependent';
  if (dependent.kind === 'git') {
    const cloned = mkdtempSync(join(home, 'clone-'));
    const commit = await clone(dependent.url, dependent.ref, cloned, workshop.timeoutSeconds);
    copySources(cloned, join(files, path));
    remove(cloned);
    return { id, source, commit, path, files };
  }
  const release = await fetchRelease(dependent.name, dependent.requirement, home, workshop.cargo);
  copySources(unpackedFolder(release, home), join(files, path));
  const [namesake = ''] = / \(\d+\)$/.exec(id) ?? [];
  return {
    id: `reg/${release.name}/${release.version}${namesake}`,
    source: `${cratesIoAddress()}/crates/${release.name}/${release.version}`,
    path,
    files,
  };
}

/** Cargo knows the mirrors and the checksums, and how the name is really spelt. */
async function fetchRelease(
  name: string,
  requirement: string,
  scratch: string,
  cargo: Cargo,
): Promise<LockedPackage> {
  const release = await cargo.choose(name, requirement, scratch, 'fetch').catch((error: unknown) => {
    const [, meant] = /perhaps you meant: +([\w-]+)/.exec(failureOf(error).output) ?? [];
    if (meant === undefined || !isSameName(meant.toLowerCase(), name.toLowerCase())) throw error;
    return cargo.choose(meant, requirement, scratch, 'fetch');
  });
  if (!release) throw new Error('cargo found no such crate');
  return release;
}

/** `cargo metadata` would say, but it leaves out a crate that is only a program. */
function unpackedFolder({ name, version, checksum }: LockedPackage, scratch: string): string {
  const registries = join(cargoHome(), 'registry');
  for (const registry of existsSync(join(registries, 'src')) ? readdirSync(join(registries, 'src')) : []) {
    const [archive, folder] = [
      join(registries, 'cache', registry, `${name}-${version}.crate`),
      join(registries, 'src', registry, `${name}-${version}`),
    ];
    if (existsSync(folder) && (!existsSync(archive) || hash('sha256', readFileSync(archive)) === checksum))
      return folder;
  }
  const vendored = usersCargoConfig(scratch)
    .folders.flatMap((folder) => readdirSync(folder).map((entry) => join(folder, entry)))
    .find((folder) => {
      const found = tableAt(readToml(join(folder, 'Cargo.toml')), 'package');
      return found.name === name && found.version === version;
    });
  if (vendored === undefined) throw new Error("it is not in cargo's cache");
  return vendored;
}

/** With its workspace, and the workspace of every package that it names by path. */
async function copyWithNeighbours(
  first: string,
  files: string,
  { cargo, work, leftOut }: Workshop,
  repository = '',
): Promise<void> {
  const inLibrary = (path: string): boolean => repository !== '' && isWithin(repository, path);
  const copied: string[] = [];
  const waiting = [first];
  for (let folder; (folder = waiting.shift());) {
    const path = folder;
    if (
      copied.some((root) => isWithin(root, path)) ||
      (path !== first && inLibrary(path)) ||
      !existsSync(join(path, 'Cargo.toml'))
    )
      continue;
    // A manifest that cargo rejects is for the log to show.
    const workspace = await cargo.workspace(path, work).catch(ignoreRefusal);
    // The library's own workspace comes with each side.
    const holdsLibrary = inLibrary(path);
    const root = workspace && !holdsLibrary ? workspace.workspace_root : path;
    copySources(root, mirrored(files, root), { leftOut, followsPackages: true });
    copied.push(root);
    const patched = dependencyTables(readToml(join(root, 'Cargo.toml'))).flatMap(({ spec }) =>
      typeof spec.path === 'string' ? resolve(root, spec.path) : [],
    );
    const packages = workspace?.packages ?? [];
    waiting.push(
      ...patched,
      ...packages.flatMap(({ manifest_path: manifest, dependencies }) => [
        dirname(manifest),
        ...dependencies.flatMap((dependency) => dependency.path ?? []),
      ]),
    );
  }
  if (!existsSync(join(mirrored(files, first), 'Cargo.toml'))) throw new Error('it has no Cargo.toml');
}
