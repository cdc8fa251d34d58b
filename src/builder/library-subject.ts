/** A change to a library as the subject. Both sides are built at one path, from one lockfile. */
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import compare from 'semver/functions/compare.js';
import type { Side } from '../model/taxonomy.js';
import { readWorkspace, resolveDependencies, type Metadata } from './cargo.js';
import type { Checkout } from './checkout.js';
import { copySources, isWithin, mirrored, remove } from './folders.js';
import type { LibraryChange } from './library.js';
import { CRATES_IO, forceVersions, writePatch, type Use } from './patch.js';
import type { Place } from './processes.js';
import { meetsRequirement, versionFor } from './requirements.js';
import { NotTested, type Subject, type SwitchSide } from './subject.js';

export function librarySubject(change: LibraryChange, tree: string): Subject {
  return {
    against: { start: change.baseCommit.slice(0, 10), end: 'work tree' },
    libraries: change.tested.map(({ name, folder }) => ({ name, folder })),
    repository: change.repository,
    prepare: (checkout, place) => prepare(change, tree, checkout, place),
  };
}

async function prepare(
  change: LibraryChange,
  tree: string,
  { folder, original }: Checkout,
  place: Place,
): Promise<SwitchSide> {
  const copy = mirrored(tree, change.repository);
  const putInPlace = (side: Side): void => {
    remove(copy);
    copySources(change[side].folder, copy);
    // A dependent in the library's own repository is the same on both sides too.
    if (
      original === undefined ||
      !isWithin(copy, folder) ||
      change[side].members.some((member) => member.isPublic && isWithin(folder, join(copy, member.folder)))
    )
      return;
    remove(folder);
    copySources(original, folder);
  };
  putInPlace('start');
  const uses = await findUses(change, place);

  let lock: { file: string; bytes: Buffer } | undefined;
  return async (side) => {
    putInPlace(side);
    forceVersions(copy, change[side], uses);
    writePatch(tree, copy, change[side], uses);
    if (lock) writeFileSync(lock.file, lock.bytes);
    // If this fails, so will the command, and its log says why.
    const resolved = await resolveDependencies(place).catch(() => undefined);
    if (!resolved || side === 'end') return {};
    checkUse(resolved, change, copy);
    const file = join(resolved.workspace_root, 'Cargo.lock');
    if (existsSync(file)) lock ??= { file, bytes: readFileSync(file) };
    return {};
  };
}

/** What the dependent resolves with no patch. Where that fails, as for a library that is not published, what it asks for. */
async function findUses({ start, end, tested }: LibraryChange, place: Place): Promise<Use[]> {
  const resolved = await resolveDependencies(place).catch(() => undefined);
  const asked = resolved
    ? []
    : ((await readWorkspace(place).catch(() => undefined))?.packages.flatMap(
        ({ dependencies }) => dependencies,
      ) ?? []);
  return end.members.flatMap(({ name, version: latest, isPublic }): Use[] => {
    if (!isPublic && !tested.some((member) => member.name === name)) return [];
    const version = start.members.find((member) => member.name === name)?.version ?? latest;
    if (resolved) {
      const found = resolved.packages
        .filter((one) => one.name === name)
        .sort((a, b) => compare(b.version, a.version));
      const use = found.find((one) => meetsRequirement(version, `^${one.version}`)) ?? found[0];
      return use ? [{ name, version: use.version, source: use.source }] : [];
    }
    const requirements = asked.filter((dependency) => dependency.name === name);
    return [
      {
        name,
        version: versionFor(
          requirements.map(({ req }) => req),
          version,
        ),
        source: requirements[0]?.source ?? CRATES_IO,
      },
    ];
  });
}

function checkUse({ packages }: Metadata, { tested, start }: LibraryChange, copy: string): void {
  const used = packages.filter(({ name }) => tested.some((member) => member.name === name));
  const names = tested.map(({ name }) => name).join(' or ');
  if (used.length === 0) throw new NotTested(`it does not use ${names}`);
  const isNew = (name: string): boolean => !start.members.some((member) => member.name === name);
  if (!used.some(({ name, manifest_path: manifest }) => isWithin(copy, manifest) || isNew(name)))
    throw new NotTested(`it takes ${names} from a place that cannot be patched`);
}
