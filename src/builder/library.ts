/** The library's packages, before and after the change. */
import { existsSync, realpathSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import type { Library } from '../model/builder-output.js';
import type { Side } from '../model/taxonomy.js';
import { messageOf, UsageError } from '../util/errors.js';
import { readWorkspace, type Metadata } from './cargo.js';
import { defaultBase, exportCommit, exportWorkTree, repositoryOf } from './git.js';
import type { BuildOptions } from './options.js';

export interface Member extends Library {
  version: string;
  /** Others can depend on it. */
  isPublic: boolean;
}

/** The repository's files on one side. Folders are relative to it. */
export interface Snapshot {
  folder: string;
  workspace: string;
  members: Member[];
}

export interface LibraryChange extends Record<Side, Snapshot> {
  repository: string;
  baseCommit: string;
  /** The members that the user asked about, with the versions that they had before. */
  tested: Member[];
}

const LIBRARY_KINDS = /lib$|^proc-macro$/;

export async function readLibraryChange(
  options: BuildOptions,
  work: string,
  leftOut: string[],
): Promise<LibraryChange> {
  if (!existsSync(join(options.library, 'Cargo.toml')))
    throw new UsageError(
      `there is no Cargo.toml in ${JSON.stringify(options.library)}. Set "library" to the library's folder.`,
    );
  const folder = realpathSync(options.library);
  const workTree = await workspaceIn(folder, 'the library');
  const repository = await repositoryOf(folder);
  const [before, after] = [join(work, 'before'), join(work, 'after')];
  const baseCommit = await exportCommit(
    repository,
    options.base ?? (await defaultBase(repository, options.proposal)),
    before,
  );
  await exportWorkTree(repository, after, [...leftOut, workTree.target_directory]);

  const end = { ...layoutOf(workTree, repository), folder: after };
  // The change may have moved the library within its workspace, or made the workspace.
  const earlier = [relative(repository, folder), end.workspace, '.']
    .map((way) => join(before, way))
    .find((path) => existsSync(join(path, 'Cargo.toml')));
  if (earlier === undefined)
    throw new UsageError('the base has no Cargo.toml for the library. Choose a base that has it.');
  const start = {
    ...layoutOf(await workspaceIn(earlier, 'the library at the base'), before),
    folder: before,
  };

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
  return { repository, baseCommit, start, end, tested };
}

async function workspaceIn(cwd: string, what: string): Promise<Metadata> {
  try {
    return await readWorkspace({ cwd });
  } catch (error) {
    throw error instanceof UsageError
      ? error
      : new UsageError(`cargo cannot read ${what} (${messageOf(error)}). Mend that first.`);
  }
}

function layoutOf({ packages, workspace_root: workspace }: Metadata, root: string): Omit<Snapshot, 'folder'> {
  const within = (path: string): string => relative(root, path).replaceAll(sep, '/') || '.';
  const members = packages.map(({ name, version, manifest_path: manifest, publish, targets }) => ({
    name,
    version,
    folder: within(dirname(manifest)),
    isPublic:
      publish?.length !== 0 && targets.some(({ kind }) => kind.some((one) => LIBRARY_KINDS.test(one))),
  }));
  return { workspace: within(workspace), members };
}
