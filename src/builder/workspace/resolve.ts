/** Lays a dependent out for one side and resolves it. None of its code runs here. */

import { writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { CARGO_STAYS } from '../../model/builder-output.js';
import { sortedUnique } from '../../util/collections.js';
import { lineOf } from '../../util/versions.js';
import { NotTested } from '../context.js';
import {
  isPatchedIn,
  NO_PATCH,
  patchFromCopy,
  patchFromRegistry,
  type CargoPatch,
} from '../library/cargo-patch.js';
import { featureFlags } from '../plan/features.js';
import type { Dependent } from '../sources/source.js';
import { sideOf, type BuildSide } from '../subject.js';
import { Cargo, packagesReaching, type CargoPackage, type Metadata } from '../tools/cargo.js';
import { mirrored, remove } from '../tools/folders.js';
import { failureOf, ToolFailure } from '../tools/processes.js';
import { takeOwnSettings, type OwnSettings } from './own-settings.js';
import { survey, type SurveyedDependent } from './survey.js';
import { configure, layOut } from './tree.js';
import type { Workspace } from './workspace.js';

export interface ResolvedDependent {
  dependent: SurveyedDependent;
  side: BuildSide;
  /** Where the command runs. */
  folder: string;
  cargoPatch: CargoPatch;
  own: OwnSettings;
  /** Cargo's complaint, if the dependent cannot be resolved with this side. */
  refusal?: ToolFailure;
  graph?: Metadata;
  /** The ids of the packages that are the library or use it. */
  reaching: Set<string>;
}

export async function resolveDependent(
  dependent: SurveyedDependent,
  side: BuildSide,
  work: string,
): Promise<ResolvedDependent> {
  const { subject, settings, selection, uses, lock, tree } = dependent;
  const { snapshot } = side;
  const packages = dependent.needsLibraryFiles ? undefined : snapshot?.packages;
  layOut(dependent, packages === undefined ? snapshot : undefined);
  if (lock) {
    remove(lock.file);
    writeFileSync(lock.file, lock.bytes);
  }
  const member =
    settings.command === undefined
      ? undefined
      : selection.members.find(({ name }) => name === settings.package);
  const folder = member ? dirname(member.manifest_path) : dependent.folder;
  const own = takeOwnSettings(tree, folder);
  const cargoPatch =
    !snapshot || subject.kind !== 'library'
      ? NO_PATCH
      : packages === undefined
        ? patchFromCopy(snapshot, uses, mirrored(tree, subject.change.repository))
        : patchFromRegistry({ ...snapshot, packages }, uses, work);
  configure(dependent, cargoPatch, dependent.vendored);
  const laidOut = { dependent, side, folder, cargoPatch, own };
  try {
    const graph = await resolveWith(dependent, cargoPatch, side.cargo);
    return { ...laidOut, graph, reaching: packagesReaching(graph, (one) => isPatchedIn(one, cargoPatch)) };
  } catch (error) {
    return { ...laidOut, reaching: new Set(), refusal: failureOf(error) };
  }
}

/** Fetches it first. That needs no sandbox and no build folder, so it can go on while another dependent builds. */
export async function resolveForTheEnd(listed: Dependent, workspace: Workspace): Promise<ResolvedDependent> {
  const { subject, work } = workspace;
  const dependent = await survey(listed, workspace);
  const side = sideOf(dependent.subject, 'end');
  let end = await resolveDependent(dependent, side, work);
  if (subject.kind !== 'library') return end;
  const selection = { ...dependent.selection, features: dependent.selection.indirectFeatures };
  if (!usesThePatch(end) && selection.features.length > 0)
    end = await resolveDependent({ ...dependent, selection }, side, work);
  if (usesThePatch(end)) return end;
  const names = subject.change.tested.map(({ name }) => name).join(' or ');
  throw new NotTested(
    `its build here does not take ${names} from this repository. It may use it on another platform, from a folder of its own, or with "features" that the config file can give`,
  );
}

function usesThePatch({ graph, reaching }: ResolvedDependent): boolean {
  return !graph || graph.workspace_members.some((id) => reaching.has(id));
}

async function resolveWith(
  { settings, selection, uses, lock, folder }: SurveyedDependent,
  cargoPatch: CargoPatch,
  cargo: Cargo,
): Promise<Metadata> {
  const features =
    settings.command === undefined
      ? featureFlags([...selection.features, ...selection.moreFeatures], selection.packageHere)
      : ['--all-features'];
  const read = (): Promise<Metadata> =>
    cargo.metadata([`--filter-platform=${cargo.toolchain.host}`, ...features], folder);
  const locked = lock
    ? uses.filter(
        ({ name, source }) => source !== null && cargoPatch.packages.some((one) => one.name === name),
      )
    : [];
  // A patch alone does not unlock what the lockfile holds.
  const update = ['update', ...locked.map(({ name, version }) => `--package=${name}@${version}`)];
  if (locked.length > 0) await cargo.run(update, folder).catch(() => cargo.run(['update'], folder));
  let graph = await read();
  // Cargo quietly stays on an older release if the new one does not fit, as when a feature is gone. Asked outright, it says why.
  // Moving one member can move another, so the graph is read again each time.
  for (const wanted of cargoPatch.packages) {
    const stayed = (): CargoPackage | undefined =>
      graph.packages.find(
        (one) =>
          one.name === wanted.name &&
          one.source !== null &&
          !isPatchedIn(one, cargoPatch) &&
          lineOf(one.version) === lineOf(wanted.version),
      );
    const { name, version } = stayed() ?? {};
    if (name === undefined || version === undefined) continue;
    await cargo
      .run(['update', `--package=${name}@${version}`, `--precise=${wanted.version}`], folder)
      .catch(async (error: unknown) => {
        // Members that pin each other can only move together, and what pins them may have to move too.
        await cargo.run(['update'], folder);
        graph = await read();
        if (stayed()) throw error;
      });
    graph = await read();
    // A registry that is a folder takes no notice of `--precise`.
    if (stayed() && !graph.packages.some((one) => one.name === name && isPatchedIn(one, cargoPatch)))
      throw new ToolFailure(
        `error: failed to select a version for \`${name}\`: ${wanted.version} does not fit what is asked of it${featuresAskedOf(name, graph)}${CARGO_STAYS} on ${version}`,
        101,
      );
  }
  if (settings.command !== undefined) await cargo.run(['fetch'], folder);
  return graph;
}

function featuresAskedOf(name: string, { packages }: Metadata): string {
  const asked = sortedUnique(
    packages.flatMap(({ dependencies }) =>
      dependencies.filter((one) => one.name === name).flatMap(({ features }) => features),
    ),
  );
  return asked.length > 0 ? `, with the features \`${asked.join(', ')}\`` : '';
}
