/** The library's packages, before and after the change. */

import { cpSync, existsSync, mkdtempSync, realpathSync } from 'node:fs';
import { basename, join, relative, sep } from 'node:path';
import { SIDES, type Side } from '../../model/taxonomy.js';
import { messageOf, UsageError } from '../../util/errors.js';
import type { BuildContext } from '../context.js';
import type { BuildOptions } from '../options.js';
import { digestOf } from '../tools/folders.js';
import { commitOf, gitIn, isTagOf } from '../tools/git.js';
import { failureOf } from '../tools/processes.js';
import { defaultBase } from './base.js';
import { exportCommit, exportWorkTree, ignoredFilesMatching, untrackedFiles } from './export.js';
import { includedPatterns, readLayout, type Layout, type Member } from './layout.js';
import { packageMembers } from './packaging.js';

/** The repository's files on one side. Its members are those that are tested, and those that would be published with them. */
export interface Snapshot extends Layout {
  /** The folder of its packages, each under its name. Absent if a side cannot be packaged. */
  packages?: string;
  /** Equal for two sides that give a registry's dependents the same files. */
  digest: string;
  /** Of the whole repository, which a dependent by path or git sees. */
  filesDigest: string;
}

export interface LibraryChange extends Record<Side, Snapshot> {
  repository: string;
  /** The folder that the user named, relative to the repository. */
  folder: string;
  baseCommit: string;
  /** If the base was named by one. */
  baseTag?: string;
  /** The members that the user asked about, with the versions that they had before. */
  tested: Member[];
  /** Files that are published though git ignores them. No commit has them, so every side gets the work tree's. */
  ignoredFiles: string[];
  /** The work tree is just what the base is. */
  isOneCommit: boolean;
}

export function libraryFolder({ library }: Pick<BuildOptions, 'library'>): string {
  if (!existsSync(join(library, 'Cargo.toml')))
    throw new UsageError(
      `there is no Cargo.toml in ${JSON.stringify(library)}. Set "library" to the library's folder.`,
    );
  return realpathSync(library);
}

export async function readLibraryChange(
  options: Pick<BuildOptions, 'library' | 'base' | 'event'>,
  context: BuildContext,
): Promise<LibraryChange> {
  const { cargo, work, leftOut, progress } = context;
  progress.doing('Packaging the library');
  const repository = await repositoryOf(libraryFolder(options));
  const workTree = await readLayout(cargo, repository, libraryFolder(options), 'the library');
  const folder = relative(repository, libraryFolder(options)).replaceAll(sep, '/') || '.';
  const chosen = chooseMembers(workTree, folder);
  if (chosen.length === 0)
    throw new UsageError(
      `${JSON.stringify(options.library)} has no library that others could depend on. Set "library" to the folder of one.`,
    );

  const generated = [...leftOut, ...workTree.generated];
  const end = { ...withPublishedMembers(workTree, chosen), folder: join(work, 'after') };
  await exportWorkTree(repository, end.folder, generated);
  const ignoredFiles = await ignoredFilesMatching(repository, includedPatterns(end), generated);
  copyFiles(ignoredFiles, repository, end.folder);
  const base = options.base ?? (await defaultBase(repository, work, options.event));
  const isTag = await isTagOf(repository, base);
  const known = { repository, folder, ignoredFiles, tested: chosen, end };
  const { commit: baseCommit, layout: start } = await layOutCommit(known, repository, base, context);
  return {
    ...known,
    baseCommit,
    baseTag: isTag ? base.replace(/^(?:refs\/)?tags\//, '') : undefined,
    isOneCommit: ignoredFiles.length === 0 && (await isJustAt(baseCommit, repository, generated)),
    tested: chosen.map((member) => ({
      ...member,
      version: start.members.find(({ name }) => name === member.name)?.version ?? member.version,
    })),
    ...(await packageSides({ start, end }, context)),
  };
}

/** `holder` is the repository that has the commit. */
export async function layOutCommit(
  change: Pick<LibraryChange, 'repository' | 'folder' | 'ignoredFiles' | 'tested'> & { end: Layout },
  holder: string,
  ref: string,
  { cargo, work }: BuildContext,
): Promise<{ commit: string; layout: Layout }> {
  const copy = join(mkdtempSync(join(work, 'commit-')), 'files');
  const commit = await exportCommit(change.repository, ref, copy, work, holder);
  copyFiles(change.ignoredFiles, change.repository, copy);
  // The change may have moved the library within its workspace, or made the workspace.
  const start = [change.folder, change.end.workspace, '.']
    .map((way) => join(copy, way))
    .find((path) => existsSync(join(path, 'Cargo.toml')));
  if (start === undefined)
    throw new UsageError('the base has no Cargo.toml for the library. Choose a base that has it.');
  const layout = await readLayout(cargo, copy, start, 'the library at the base');
  return {
    commit,
    layout: { ...withPublishedMembers(layout, change.tested), neighbours: change.end.neighbours },
  };
}

export function snapshotOf(layout: Layout, packages: string | undefined): Snapshot {
  const filesDigest = digestOf(layout.folder);
  return {
    ...layout,
    packages,
    filesDigest,
    digest: packages === undefined ? filesDigest : digestOf(packages),
  };
}

/** At a workspace's root, every member that can be published. */
function chooseMembers({ members, workspace }: Layout, folder: string): Member[] {
  const published = members.filter(({ isPublic }) => isPublic);
  return folder === workspace && published.length > 0
    ? published
    : members.filter((member) => member.folder === folder);
}

function withPublishedMembers(layout: Layout, tested: Member[]): Layout {
  const isKept = ({ name, isPublic }: Member): boolean =>
    isPublic || tested.some((member) => member.name === name);
  return { ...layout, members: layout.members.filter(isKept) };
}

function copyFiles(files: string[], from: string, to: string): void {
  for (const file of files.filter((one) => !existsSync(join(to, one))))
    cpSync(join(from, file), join(to, file), { verbatimSymlinks: true });
}

async function repositoryOf(folder: string): Promise<string> {
  const git = gitIn(folder);
  const repository = await git('rev-parse', '--show-toplevel').catch((error: unknown) => {
    throw new UsageError(
      `git cannot read a repository at ${folder} (${messageOf(failureOf(error))}), so there is no base to compare with. Check the repository out first.`,
    );
  });
  if ((await commitOf(git, 'HEAD')) === undefined)
    throw new UsageError(
      'the repository has no commit yet, so there is no base to compare with. Commit the library as it was before the change.',
    );
  return join(repository);
}

export async function isJustAt(commit: string, repository: string, leftOut: string[]): Promise<boolean> {
  const git = gitIn(repository, { env: { GIT_OPTIONAL_LOCKS: '0' } });
  return (
    commit === (await commitOf(git, 'HEAD')) &&
    (await git('status', '--porcelain', '--untracked-files=no')) === '' &&
    // Cargo leaves a lockfile wherever it has run.
    (await untrackedFiles(repository, leftOut)).every((file) => basename(file) === 'Cargo.lock')
  );
}

/** Both or neither, so that the two sides differ by the change alone. */
async function packageSides(
  layouts: Record<Side, Layout>,
  { cargo, progress }: BuildContext,
): Promise<Record<Side, Snapshot>> {
  const results = await Promise.all(
    SIDES.map((side) => packageMembers(layouts[side], cargo).catch(failureOf)),
  );
  const failure = results.find((result) => typeof result !== 'string');
  if (failure)
    progress.say(
      `The library cannot be packaged (${messageOf(failure)}), so dependents get a copy of its files.`,
    );
  const [start, end] = failure ? [] : (results as string[]);
  return { start: snapshotOf(layouts.start, start), end: snapshotOf(layouts.end, end) };
}
