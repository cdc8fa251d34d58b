/** Cargo's `[patch]`, which puts one side of the library in place of the version that a dependent has. */

import { hash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Library } from '../../model/builder-output.js';
import { labelsFor, type Use } from '../plan/versions.js';
import { CRATES_IO, meetsRequirement, type CargoPackage } from '../tools/cargo.js';
import { copySources } from '../tools/folders.js';
import { dependencyTables, editToml, tableAt, type Table } from '../tools/toml.js';
import type { Snapshot } from './change.js';
import type { Member } from './layout.js';

export interface CargoPatch {
  /** For a config file above the dependent, so that any command sees it. */
  config: Table;
  /** Where each package is. */
  packages: (Library & { version: string })[];
  /** The folder that cargo reads them from, if that is not in the dependent's tree. */
  registry?: string;
}

/** As a registry's packages. Cargo takes such a source never to change, so it is named for its contents. */
export function patchFromRegistry(
  snapshot: Snapshot & { packages: string },
  uses: Use[],
  work: string,
): CargoPatch {
  const labels = labelsFor(snapshot.members, uses);
  const id = hash('sha256', JSON.stringify([snapshot.digest, ...labels])).slice(0, 16);
  const registry = join(work, `release-${id}`);
  if (!existsSync(registry)) {
    copySources(snapshot.packages, registry);
    for (const { name } of snapshot.members) relabel(join(registry, name, 'Cargo.toml'), snapshot, labels);
  }
  // Nothing connects to this address.
  const index = `sparse+http://${id}.invalid/`;
  const config = {
    registries: { candidate: { index } },
    source: {
      candidate: { registry: index, 'replace-with': 'candidate-files' },
      'candidate-files': { directory: registry },
    },
    patch: patchTable(snapshot, uses, ({ name }) => ({
      version: `=${labels.get(name) ?? ''}`,
      registry: 'candidate',
    })),
  };
  return {
    config,
    registry,
    packages: snapshot.members.map(({ name }) => ({
      name,
      folder: join(registry, name),
      version: labels.get(name) ?? '',
    })),
  };
}

/** From `copy`, which holds the side's files: for a library that cannot be packaged, or one that is taken by git or path. */
export function patchFromCopy(snapshot: Snapshot, uses: Use[], copy: string): CargoPatch {
  const labels = labelsFor(snapshot.members, uses);
  for (const folder of new Set(snapshot.members.flatMap((member) => [member.workspace, member.folder])))
    relabel(join(copy, folder, 'Cargo.toml'), snapshot, labels);
  const config = { patch: patchTable(snapshot, uses, ({ folder }) => ({ path: join(copy, folder) })) };
  return {
    config,
    packages: snapshot.members.map(({ name, folder }) => ({
      name,
      folder: join(copy, folder),
      version: labels.get(name) ?? '',
    })),
  };
}

/** Members may name each other by version alone, so all are patched, and not only those in use. */
function patchTable({ members }: Snapshot, uses: Use[], entryOf: (member: Member) => Table): Table {
  const patch: Record<string, Table> = {};
  for (const member of members) {
    const source = uses.find(({ name }) => name === member.name)?.source;
    const elsewhere =
      source && source !== CRATES_IO ? [source.replace(/^(?:git|registry)\+|[?#].*/g, '')] : [];
    for (const key of ['crates-io', ...elsewhere]) (patch[key] ??= {})[member.name] = entryOf(member);
  }
  return patch;
}

function relabel(file: string, { members }: Snapshot, labels: Map<string, string>): void {
  const changed = members.filter(({ name, version }) => labels.get(name) !== version);
  editToml(file, (manifest) => {
    const own = tableAt(manifest, 'package');
    for (const { name, version } of changed) {
      if (own.name === name) own.version = labels.get(name);
      for (const { name: needed, spec } of dependencyTables(manifest)) {
        // A member may also use an old major of its sibling.
        const isThisOne =
          needed === name &&
          typeof spec.version === 'string' &&
          meetsRequirement(version, spec.version.replace(/^(?=\d)/, '^'));
        if (isThisOne) spec.version = `=${labels.get(name) ?? ''}`;
      }
    }
  });
}

/** The dependent keeps what it has. */
export const NO_PATCH: CargoPatch = { config: {}, packages: [] };

export function isPatchedIn({ manifest_path: manifest }: CargoPackage, { packages }: CargoPatch): boolean {
  return packages.some(({ folder }) => folder === dirname(manifest));
}
