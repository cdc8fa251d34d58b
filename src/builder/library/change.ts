/** The library's packages, before and after the change. */

import { existsSync, mkdirSync, realpathSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, relative, sep } from 'node:path';
import type { Library } from '../../model/builder-output.js';
import { SIDES, type Side } from '../../model/taxonomy.js';
import { messageOf, UsageError } from '../../util/errors.js';
import { Cargo, isLibraryTarget, isNewerRust, type Metadata } from '../tools/cargo.js';
import { digestOf, remove } from '../tools/folders.js';
import { commitOf, exportCommit, exportWorkTree, gitIn, untrackedFiles } from '../tools/git.js';
import type { BuildOptions, Say } from '../options.js';
import { failureOf, runTool } from '../tools/processes.js';
import type { Workshop } from '../context.js';
import { defaultBase } from './base.js';

export interface Member extends Library {
  version: string;
  rustVersion?: string;
  /** Others can depend on it. */
  isPublic: boolean;
}

/** The repository's files on one side. */
export interface Snapshot {
  folder: string;
  /** Like the members' folders, it is relative to `folder`. */
  workspace: string;
  /** Those that are tested, and those that would be published with them. */
  members: Member[];
  /** The folder of its packages, each under its name. Absent if a side cannot be packaged. */
  packages?: string;
  /** Equal for two sides that give their dependents the same files. */
  digest: string;
}

export interface LibraryChange extends Record<Side, Snapshot> {
  repository: string;
  baseCommit: string;
  /** The members that the user asked about, with the versions that they had before. */
  tested: Member[];
}

type Layout = Pick<Snapshot, 'folder' | 'workspace' | 'members'>;

export function libraryFolder({ library }: BuildOptions): string {
  if (!existsSync(join(library, 'Cargo.toml')))
    throw new UsageError(
      `there is no Cargo.toml in ${JSON.stringify(library)}. Set "library" to the library's folder.`,
    );
  return realpathSync(library);
}

export async function readLibraryChange(
  options: BuildOptions,
  { cargo, work, leftOut, say }: Workshop,
): Promise<LibraryChange> {
  const folder = libraryFolder(options);
  const workTree = await workspaceIn(cargo, folder, 'the library');
  const repository = await repositoryOf(folder);
  const [before, after] = [join(work, 'before'), join(work, 'after')];
  const generated = [...leftOut, workTree.target_directory];
  const baseCommit = await exportCommit(
    repository,
    options.base ?? (await defaultBase(repository, work, options.event)),
    before,
    work,
  );
  await exportWorkTree(repository, after, generated);
  if (!options.toolchains) await requireTwoSides(repository, baseCommit, generated);

  const end = { ...layoutOf(workTree, repository), folder: after };
  // The change may have moved the library within its workspace, or made the workspace.
  const earlier = [relative(repository, folder), end.workspace, '.']
    .map((way) => join(before, way))
    .find((path) => existsSync(join(path, 'Cargo.toml')));
  if (earlier === undefined)
    throw new UsageError('the base has no Cargo.toml for the library. Choose a base that has it.');
  const start = layoutOf(await workspaceIn(cargo, earlier, 'the library at the base'), before);

  const own = end.members.filter((member) => join(repository, member.folder) === folder);
  const published = end.members.filter(({ isPublic }) => isPublic);
  const chosen = folder === workTree.workspace_root && published.length > 0 ? published : own;
  if (chosen.length === 0)
    throw new UsageError(
      `${JSON.stringify(options.library)} has no library that others could depend on. Set "library" to the folder of one.`,
    );
  const tested = chosen.map((member) => ({
    ...member,
    version: start.members.find(({ name }) => name === member.name)?.version ?? member.version,
  }));
  const offered = (layout: Layout): Layout => ({
    ...layout,
    members: layout.members.filter(
      ({ name, isPublic }) => isPublic || tested.some((member) => member.name === name),
    ),
  });
  return {
    repository,
    baseCommit,
    tested,
    ...(await packageSides({ start: offered(start), end: offered(end) }, cargo, say)),
  };
}

async function repositoryOf(folder: string): Promise<string> {
  try {
    return join(await gitIn(folder)('rev-parse', '--show-toplevel'));
  } catch (error) {
    throw new UsageError(
      `git cannot read a repository at ${folder} (${messageOf(failureOf(error))}), so there is no base to compare with. Check the repository out first.`,
    );
  }
}

async function requireTwoSides(repository: string, base: string, leftOut: string[]): Promise<void> {
  const git = gitIn(repository, { env: { GIT_OPTIONAL_LOCKS: '0' } });
  if (
    base !== (await commitOf(git, 'HEAD')) ||
    (await git('status', '--porcelain', '--untracked-files=no')) !== ''
  )
    return;
  // Cargo leaves a lockfile wherever it has run.
  if ((await untrackedFiles(repository, leftOut)).some((file) => basename(file) !== 'Cargo.lock')) return;
  throw new UsageError(
    `the base and the work tree are both ${base.slice(0, 10)}, so there is no change to test. Give an earlier commit as "base", such as HEAD~1 or the last release's tag.`,
  );
}

async function workspaceIn(cargo: Cargo, folder: string, what: string): Promise<Metadata> {
  try {
    return await cargo.workspace(folder);
  } catch (error) {
    throw new UsageError(`cargo cannot read ${what} (${messageOf(failureOf(error))}). Mend that first.`);
  }
}

function layoutOf({ packages, workspace_root: workspace }: Metadata, root: string): Layout {
  const within = (path: string): string => relative(root, path).replaceAll(sep, '/') || '.';
  const members = packages.map(
    ({ name, version, manifest_path: manifest, publish, targets, rust_version: rustVersion }) => ({
      name,
      version,
      rustVersion: rustVersion ?? undefined,
      folder: within(dirname(manifest)),
      isPublic: publish?.length !== 0 && targets.some(isLibraryTarget),
    }),
  );
  return { folder: root, workspace: within(workspace), members };
}

/** Both or neither, so that the two sides differ by the change alone. */
async function packageSides(
  layouts: Record<Side, Layout>,
  cargo: Cargo,
  say: Say,
): Promise<Record<Side, Snapshot>> {
  const results = await Promise.all(
    SIDES.map((side) => packageMembers(layouts[side], cargo).catch(failureOf)),
  );
  const failure = results.find((result) => typeof result !== 'string');
  if (failure)
    say(`The library cannot be packaged (${messageOf(failure)}), so dependents get a copy of its files.`);
  const snapshot = (side: Side): Snapshot => {
    const packages = failure ? undefined : (results[SIDES.indexOf(side)] as string);
    return { ...layouts[side], packages, digest: digestOf(packages ?? layouts[side].folder) };
  };
  return { start: snapshot('start'), end: snapshot('end') };
}

/** As `cargo publish` would. Gives the folder that they are unpacked in. */
async function packageMembers({ folder, workspace, members }: Layout, cargo: Cargo): Promise<string> {
  const [archives, packages] = [`${folder}-archives`, `${folder}-packages`];
  // Outside a repository, cargo would leave out the files whose names begin with a dot.
  await gitIn(folder)('init', '-q');
  await gitIn(folder)('add', '--force', '--intent-to-add', '.');
  const flags = [
    '--no-verify',
    '--allow-dirty',
    '--no-metadata',
    `--target-dir=${archives}`,
    ...(isNewerRust('1.87', cargo.toolchain.version) ? [] : ['--exclude-lockfile']),
  ];
  await cargo
    .run(['package', ...flags, ...members.map(({ name }) => `--package=${name}`)], join(folder, workspace))
    .finally(() => remove(join(folder, '.git')));
  for (const { name, version } of members) {
    const cwd = join(packages, name);
    mkdirSync(cwd, { recursive: true });
    await runTool(
      'tar',
      ['-xzf', relative(cwd, join(archives, 'package', `${name}-${version}.crate`)), '--strip-components=1'],
      { cwd },
    );
    // No dependent's build reads these.
    for (const file of ['Cargo.lock', 'Cargo.toml.orig', '.cargo_vcs_info.json']) remove(join(cwd, file));
    writeFileSync(join(cwd, '.cargo-checksum.json'), '{"files":{}}');
  }
  return packages;
}
