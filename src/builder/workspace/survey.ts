/** Fetches a dependent, and finds what it uses as it is. None of its code runs here. */

import { existsSync, mkdtempSync, readFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import type { SetAside } from '../../model/run.js';
import { messageOf, UsageError } from '../../util/errors.js';
import { lineOf } from '../../util/versions.js';
import { NotTested } from '../context.js';
import { NO_PATCH } from '../library/cargo-patch.js';
import { NOTHING_SELECTED, select, settingAside, type Selection } from '../plan/selection.js';
import { describeTarget } from '../plan/targets.js';
import type { Use } from '../plan/versions.js';
import type { Dependent } from '../sources/source.js';
import { changeOf, memberNames } from '../subject.js';
import { Cargo, CRATES_IO, type Metadata } from '../tools/cargo.js';
import { vendoredPackages } from '../tools/downloads.js';
import { isWithin, mirrored } from '../tools/folders.js';
import { gitIn } from '../tools/git.js';
import { failureOf, ignoreRefusal } from '../tools/processes.js';
import type { Table } from '../tools/toml.js';
import { namedToolchain } from '../tools/toolchain.js';
import { readAsItIs, resolveForToolchain, type FirstResolution } from './first-resolution.js';
import { allowWarningsInDoctests, cfgFlags, mendManifests, takeOwnSettings } from './own-settings.js';
import { configure, layOut, placesIn, type FetchedDependent } from './tree.js';
import type { Workspace } from './workspace.js';

export interface SurveyedDependent
  extends FetchedDependent, Pick<FirstResolution, 'resolvedForOlder'>, Pick<Dependent, 'chosenFor'> {
  selection: Selection;
  uses: Use[];
  /** It has the library by path or git, and not as a package. */
  needsLibraryFiles: boolean;
  /** What both sides start from. Absent if cargo cannot resolve it as it is. */
  lock?: { file: string; bytes: Buffer };
  vendored: Table;
  cfgFlags: string[];
}

async function fetchDependent(
  { settings, fetch }: Dependent,
  workspace: Workspace,
): Promise<FetchedDependent> {
  const common = workspace.subject;
  const own =
    settings.toolchain !== undefined && common.kind === 'library'
      ? new Cargo(await namedToolchain(settings.toolchain, workspace.progress), workspace.timeoutSeconds)
      : undefined;
  const subject = own ? { ...common, cargo: { start: own, end: own } } : common;
  const home = mkdtempSync(join(workspace.work, 'dependent-'));
  const checkout = await fetch(
    join(home, 'files'),
    { ...workspace, cargo: subject.cargo.start },
    changeOf(subject)?.repository,
  ).catch((error: unknown) => {
    throw error instanceof UsageError
      ? error
      : new NotTested(`it could not be fetched (${messageOf(error)}). Check its name`);
  });
  const places = placesIn(home, checkout);
  if (settings.patch !== undefined) await applyPatch(settings.patch, mirrored(places.files, checkout.path));
  return { checkout, settings, subject, ...places };
}

async function applyPatch(patch: string, folder: string): Promise<void> {
  const git = gitIn(folder, { env: { GIT_CEILING_DIRECTORIES: dirname(folder) } });
  await git('apply', '--ignore-whitespace', '--', resolve(patch)).catch((error: unknown) => {
    throw new NotTested(
      `its patch ${patch} does not apply (${messageOf(failureOf(error))}). Make it anew, or drop "patch" if the dependent has caught up`,
    );
  });
}

export async function survey(dependent: Dependent, workspace: Workspace): Promise<SurveyedDependent> {
  const fetched = await fetchDependent(dependent, workspace);
  const { subject, settings, files, tree, folder } = fetched;
  const change = changeOf(subject);
  const libraryNames = memberNames(subject, 'end');
  // Any folder of the user's may turn out to take the library by path.
  const isUsersOwn = dependent.kind === 'folder';
  const withNoFile = mendManifests(files, libraryNames, isUsersOwn);
  if (change) allowWarningsInDoctests(files);
  layOut(fetched, isUsersOwn ? change?.start : undefined);
  const own = takeOwnSettings(tree, folder);
  configure(fetched, NO_PATCH, {});
  let plain = await readAsItIs(fetched);
  const vendored = plain ? {} : patchesFor(own.vendored, libraryNames);
  if (Object.keys(vendored).length > 0) {
    configure(fetched, NO_PATCH, vendored);
    plain = await readAsItIs(fetched);
  }
  const known = {
    ...fetched,
    chosenFor: dependent.chosenFor,
    vendored,
    cfgFlags: await cfgFlags(own, subject.cargo.start, workspace.work),
  };
  const declared = plain ?? (await subject.cargo.start.workspace(folder).catch(ignoreRefusal));
  // A manifest that cargo rejects is for the log to show.
  if (!declared) return { ...known, selection: NOTHING_SELECTED, uses: [], needsLibraryFiles: isUsersOwn };
  if (!isWithin(tree, declared.workspace_root)) throw new NotTested('its workspace is outside its own files');

  const { setAside, resolvedForOlder, ...first } = await resolveForToolchain(
    fetched,
    declared,
    plain,
    workspace,
  );
  const graph = first.graph && ((await moveToTheBasesLine(fetched, first.graph)) ?? first.graph);
  const uses = subject.kind === 'library' ? await subject.lines.usesIn(graph, declared) : [];
  const library = change && { names: change.tested.map(({ name }) => name), uses };
  const onlyChecks = dependent.chosenFor !== undefined;
  const selection = select({ metadata: graph ?? declared, folder, settings, library, onlyChecks });
  const unbuildable = withNoFile
    .filter((target) => selection.members.some(({ name }) => name === target.member))
    .map((target): SetAside => ({
      kind: 'target',
      name: describeTarget(target),
      why: 'its file is not there',
    }));
  const file = join(declared.workspace_root, 'Cargo.lock');
  return {
    ...known,
    uses,
    resolvedForOlder,
    selection: settingAside(selection, [...setAside, ...unbuildable]),
    needsLibraryFiles: uses.some(({ source }) => source === null || source.startsWith('git+')),
    lock: graph && existsSync(file) ? { file, bytes: readFileSync(file) } : undefined,
  };
}

/** One requirement may allow two majors, and cargo may have taken the other. Nothing if the graph stays. */
async function moveToTheBasesLine(
  dependent: FetchedDependent,
  graph: Metadata,
): Promise<Metadata | undefined> {
  const { subject, folder } = dependent;
  if (subject.kind !== 'library') return undefined;
  let hasMoved = false;
  for (const member of subject.change.tested) {
    const taken = graph.packages.filter(({ name, source }) => name === member.name && source === CRATES_IO);
    if (taken.length === 0 || taken.some(({ version }) => lineOf(version) === lineOf(member.version)))
      continue;
    const release = await subject.lines.newestRelease(member);
    for (const { name, version } of taken.filter(
      (one) => release !== undefined && lineOf(one.version) !== lineOf(release),
    )) {
      const update = ['update', `--package=${name}@${version}`, `--precise=${release ?? ''}`];
      hasMoved ||= (await subject.cargo.start.run(update, folder).catch(ignoreRefusal)) !== undefined;
    }
  }
  return hasMoved ? readAsItIs(dependent) : undefined;
}

function patchesFor(vendorFolders: string[], libraryNames: string[]): Table {
  return Object.fromEntries(
    vendorFolders
      .flatMap(vendoredPackages)
      .filter(({ name }) => !libraryNames.includes(name))
      .map(({ name, folder }) => [basename(folder).replace(/\W/g, '_'), { path: folder, package: name }]),
  );
}
