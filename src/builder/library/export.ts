/** Writes a side of the library's repository to a folder. The repository itself is only read. */

import {
  copyFileSync,
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  readlinkSync,
  symlinkSync,
} from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { messageOf, UsageError } from '../../util/errors.js';
import { copySources, isWithin } from '../tools/folders.js';
import { commitOf, configured, fetchedFromOrigin, gitIn, type Git } from '../tools/git.js';
import { failureOf } from '../tools/processes.js';

const LFS_OFF = configured(['filter.lfs.smudge=', 'filter.lfs.process=', 'filter.lfs.required=false']);
const LFS_POINTER = 'version https://git-lfs.github.com/spec/';

/** Writes the files of `ref` to `to`, each submodule at its own commit, and gives the commit. */
export async function exportCommit(
  repository: string,
  ref: string,
  to: string,
  scratch: string,
  holder = repository,
): Promise<string> {
  const own = mkdtempSync(join(scratch, 'git-'));
  let commit = await commitOf(gitIn(holder), ref);
  if (commit === undefined) {
    holder = own;
    commit = await fetchedFromOrigin(repository, own, [ref.replace(/^origin\//, '')], ['--depth=1']).then(
      (git) => git('rev-parse', 'FETCH_HEAD^{commit}'),
      (error: unknown) => {
        throw new UsageError(
          `the base ${JSON.stringify(ref)} is not in the repository ${basename(repository)}, and could not be fetched from origin (${messageOf(failureOf(error))}). Name a commit, branch or tag that is, or check out with "fetch-depth: 0".`,
        );
      },
    );
  }
  const git = gitIn(holder, { env: { GIT_INDEX_FILE: `${own}.index` } });
  await git('read-tree', commit);
  const checkOut = ['checkout-index', '--all', '--force', `--prefix=${to}/`];
  await git(...checkOut).catch(async (error: unknown) => {
    // Where the large files cannot be had, both sides hold pointers.
    if ((await lfsPointers(repository)).length === 0) throw error;
    await git(...LFS_OFF, ...checkOut);
  });
  for (const [path, pinned] of await submodulesIn(git))
    await exportCommit(await submoduleAt(repository, path), pinned, join(to, path), scratch);
  return commit;
}

async function submodulesIn(git: Git): Promise<Map<string, string>> {
  const entries = (await git('ls-files', '--stage', '-z')).matchAll(/(?:^|\0)160000 (\w+) \d\t([^\0]+)/g);
  return new Map([...entries].map(([, commit = '', path = '']) => [path, commit]));
}

/** Git keeps the repository of a submodule that the change removed. */
async function submoduleAt(repository: string, path: string): Promise<string> {
  if (existsSync(join(repository, path, '.git'))) return join(repository, path);
  const kept = resolve(repository, await gitIn(repository)('rev-parse', '--git-path', `modules/${path}`));
  if (existsSync(kept) && !existsSync(join(repository, path))) return kept;
  throw new UsageError(
    `the submodule ${path} is not checked out. Run "git submodule update --init --recursive", or check out with "submodules: recursive".`,
  );
}

/** With the files that are not committed yet, but none that git ignores. `leftOut` holds for untracked files only. */
export async function exportWorkTree(repository: string, to: string, leftOut: string[]): Promise<void> {
  const git = gitIn(repository);
  const submodules = await submodulesIn(git);
  const tracked = (await git('ls-files', '--cached', '-z')).split('\0');
  for (const file of new Set([...tracked, ...(await untrackedFiles(repository, leftOut))])) {
    const [from, copy] = [join(repository, file), join(to, file)];
    const stats = lstatSync(from, { throwIfNoEntry: false });
    if (file === '' || !stats) continue;
    mkdirSync(dirname(copy), { recursive: true });
    if (submodules.has(file)) await exportWorkTree(await submoduleAt(repository, file), copy, leftOut);
    else if (stats.isSymbolicLink()) symlinkSync(readlinkSync(from), copy);
    else if (stats.isFile()) copyFileSync(from, copy);
    else if (stats.isDirectory()) copySources(from, copy);
  }
  // The base gets its large files from Git LFS, so this side does too.
  for (const file of await lfsPointers(repository))
    await git('checkout-index', '--force', `--prefix=${to}/`, '--', file).catch(() =>
      copyFileSync(join(repository, file), join(to, file)),
    );
}

/** The files that Git LFS keeps, of which the work tree has only the pointer. */
async function lfsPointers(repository: string): Promise<string[]> {
  const isPointer = (path: string): boolean => {
    const stats = lstatSync(path, { throwIfNoEntry: false });
    return (
      stats?.isFile() === true && stats.size < 1024 && readFileSync(path, 'utf8').startsWith(LFS_POINTER)
    );
  };
  const files = await gitIn(repository)('ls-files', '-z', '--', ':(attr:filter=lfs)');
  return files.split('\0').filter((file) => isPointer(join(repository, file)));
}

export async function untrackedFiles(repository: string, leftOut: string[]): Promise<string[]> {
  return outside(
    leftOut,
    repository,
    await gitIn(repository)('ls-files', '--others', '--exclude-standard', '-z'),
  );
}

/** The files that git ignores, and that a package's `include` publishes all the same. `patterns` are from the repository's root. */
export async function ignoredFilesMatching(
  repository: string,
  patterns: string[],
  leftOut: string[],
): Promise<string[]> {
  if (patterns.length === 0) return [];
  const notIgnored = new Set(await untrackedFiles(repository, leftOut));
  const flags = patterns.map((pattern) => `--exclude=${pattern}`);
  const matching = await gitIn(repository)('ls-files', '--others', '--ignored', '-z', ...flags);
  // No dependent's build reads a lockfile.
  return outside(leftOut, repository, matching).filter(
    (file) => !notIgnored.has(file) && basename(file) !== 'Cargo.lock' && !file.endsWith('/'),
  );
}

function outside(leftOut: string[], repository: string, listing: string): string[] {
  return listing
    .split('\0')
    .filter((file) => file !== '' && !leftOut.some((folder) => isWithin(folder, join(repository, file))));
}
