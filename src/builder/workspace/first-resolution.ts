/** Resolves a dependent as it is, so that the toolchain can build it. That lockfile is where both sides start. */

import { copyFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import type { SetAside } from '../../model/run.js';
import { sortedUnique } from '../../util/collections.js';
import type { BuildContext } from '../context.js';
import { largestWorkingSet } from '../plan/narrowing.js';
import { memberNames, type BuildSubject } from '../subject.js';
import { Cargo, isNewerRust, membersOf, nameInManifest, type Metadata } from '../tools/cargo.js';
import { ignoreRefusal } from '../tools/processes.js';
import { editToml, tableAt, type Table } from '../tools/toml.js';
import { activeToolchain } from '../tools/toolchain.js';
import type { FetchedDependent } from './tree.js';

export interface FirstResolution {
  /** Absent if cargo refuses, as for a library that is not published. */
  graph?: Metadata;
  /** Older versions were chosen than cargo would take. */
  resolvedForOlder?: true;
  setAside: SetAside[];
}

/** The first cargo that minds `rust-version` on a stable toolchain. */
const MINDS_RUST_VERSION = '1.84';

export function readAsItIs({ subject, folder }: FetchedDependent): Promise<Metadata | undefined> {
  return subject.cargo.start.metadata(['--all-features'], folder).catch(ignoreRefusal);
}

/** `graph` is what plain cargo gave. */
export async function resolveForToolchain(
  dependent: FetchedDependent,
  declared: Metadata,
  graph: Metadata | undefined,
  context: BuildContext,
): Promise<FirstResolution> {
  const { version } = dependent.subject.cargo.start.toolchain;
  const fits = (found?: Metadata): boolean =>
    found?.packages.every(
      ({ source, rust_version: needed }) => source === null || !needed || !isNewerRust(needed, version),
    ) === true;
  if (fits(graph)) return { graph, setAside: [] };

  const lockfile = join(declared.workspace_root, 'Cargo.lock');
  const resolver = await newestCargo(dependent.subject, context);
  const resolveAnew = async (): Promise<Metadata | undefined> => {
    await lockOlderVersions(dependent, resolver, lockfile).catch(ignoreRefusal);
    return readAsItIs(dependent);
  };
  const older = await resolveAnew();
  if (fits(older)) return { graph: older, resolvedForOlder: true, setAside: [] };

  const libraryNames = memberNames(dependent.subject, 'end');
  const members = membersOf(declared);
  const droppable = members
    .flatMap(({ dependencies }) => dependencies)
    .filter(({ kind, name }) => kind === 'dev' && !libraryNames.includes(name));
  const names = sortedUnique(droppable.map(nameInManifest));
  const without = (kept: string[]): string[] => names.filter((name) => !kept.includes(name));
  const manifests = new Map(members.map(({ manifest_path: path }) => [path, readFileSync(path)]));
  const resolveWith = (kept: string[]): Promise<Metadata | undefined> => {
    for (const [path, bytes] of manifests) {
      writeFileSync(path, bytes);
      editToml(path, (manifest) => removeDevDependencies(manifest, without(kept)));
    }
    return resolveAnew();
  };
  if (names.length === 0) return { graph: older, setAside: [] };
  const kept = fits(await resolveWith([]))
    ? await largestWorkingSet(names, async (some) => fits(await resolveWith(some)))
    : names;
  const resolved = await resolveWith(kept);
  const dropped = without(kept);
  for (const path of dropped.length > 0 ? manifests.keys() : []) {
    const original = join(dependent.files, relative(dependent.tree, path));
    if (existsSync(original)) copyFileSync(path, original);
  }
  return {
    graph: resolved,
    resolvedForOlder: resolved && true,
    setAside: dropped.map((name) => ({
      kind: 'dev-dependency',
      name,
      why: `no version of it can be had for Rust ${version}`,
    })),
  };
}

async function newestCargo(
  { cargo: { start, end } }: BuildSubject,
  { work, timeoutSeconds }: BuildContext,
): Promise<Cargo> {
  const known = [start, end].find(({ toolchain }) => !isNewerRust(MINDS_RUST_VERSION, toolchain.version));
  if (known) return known;
  // There may be no default toolchain.
  const usual = await activeToolchain(work).catch(() => undefined);
  return usual && !isNewerRust(MINDS_RUST_VERSION, usual.version) ? new Cargo(usual, timeoutSeconds) : start;
}

async function lockOlderVersions(
  { subject, folder }: FetchedDependent,
  resolver: Cargo,
  lockfile: string,
): Promise<void> {
  const { sysroot, version } = subject.cargo.start.toolchain;
  const env = { RUSTC: join(sysroot, 'bin', 'rustc'), CARGO_RESOLVER_INCOMPATIBLE_RUST_VERSIONS: 'fallback' };
  // An earlier cargo has it as an unstable feature, and before 1.81 under another name.
  const unstable = {
    ...env,
    RUSTC_BOOTSTRAP: '1',
    CARGO_RESOLVER_SOMETHING_LIKE_PRECEDENCE: 'something-like-rust-version',
  };
  await (isNewerRust(MINDS_RUST_VERSION, resolver.toolchain.version)
    ? resolver.run(['generate-lockfile', '-Zmsrv-policy'], folder, unstable)
    : resolver.run(['generate-lockfile'], folder, env));
  if (isNewerRust('1.78', version))
    editToml(lockfile, (lock) => {
      if (lock.version === 4) lock.version = 3;
    });
}

export function removeDevDependencies(manifest: Table, names: string[]): void {
  const owners = [manifest, ...Object.values(tableAt(manifest, 'target'))];
  for (const owner of owners)
    for (const key of ['dev-dependencies', 'dev_dependencies'])
      for (const name of names) Reflect.deleteProperty(tableAt(owner, key), name);
  // A feature may pass a feature on to one.
  const gone = names.filter(
    (name) =>
      !owners.some((owner) =>
        ['dependencies', 'build-dependencies'].some((key) => name in tableAt(owner, key)),
      ),
  );
  const features = tableAt(manifest, 'features');
  for (const [feature, entries] of Object.entries(features))
    if (Array.isArray(entries))
      features[feature] = entries.filter(
        (entry) => !gone.some((name) => String(entry).startsWith(`${name}/`)),
      );
}
