/** What the builder asks of git. */

import {
  copyFileSync,
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readlinkSync,
  symlinkSync,
} from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { messageOf, UsageError } from '../../util/errors.js';
import { copySources, isWithin } from './folders.js';
import { failureOf, ignoreRefusal, runTool, type ProcessOptions } from './processes.js';

export type Git = (...args: string[]) => Promise<string>;

/** In a container, the checkout belongs to another user, and git would refuse it. No hook runs. */
export function gitIn(cwd: string, options: ProcessOptions = {}): Git {
  const settings = ['safe.directory=*', 'core.hooksPath=/dev/null', 'core.fsmonitor=false'].flatMap(
    (setting) => ['-c', setting],
  );
  return async (...args) => (await runTool('git', [...settings, ...args], { ...options, cwd })).trimEnd();
}

/** Nothing if the repository lacks it. */
export function commitOf(git: Git, ref: string): Promise<string | undefined> {
  return git('rev-parse', '--verify', '--end-of-options', `${ref}^{commit}`).catch(ignoreRefusal);
}

/** A repository of our own at `folder`, with refs from the origin of the user's, which is never written to. */
export async function fetchedFromOrigin(repository: string, folder: string, ...args: string[]): Promise<Git> {
  const origin = await gitIn(repository)('remote', 'get-url', 'origin');
  mkdirSync(folder, { recursive: true });
  const git = gitIn(folder);
  await git('init', '-q');
  const [flags, refs] = [
    args.filter((arg) => arg === '--depth=1'),
    args.filter((arg) => arg !== '--depth=1'),
  ];
  await git('fetch', '-q', ...flags, '--', origin, ...refs);
  return git;
}

/** Writes the files of `ref` to `to`, each submodule at its own commit, and gives the commit. */
export async function exportCommit(
  repository: string,
  ref: string,
  to: string,
  scratch: string,
): Promise<string> {
  const own = mkdtempSync(join(scratch, 'git-'));
  let holder = repository;
  let commit = await commitOf(gitIn(repository), ref);
  if (commit === undefined) {
    holder = own;
    commit = await fetchedFromOrigin(repository, own, '--depth=1', ref.replace(/^origin\//, '')).then(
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
  await git('checkout-index', '--all', `--prefix=${to}/`);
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
}

export async function untrackedFiles(repository: string, leftOut: string[]): Promise<string[]> {
  const files = (await gitIn(repository)('ls-files', '--others', '--exclude-standard', '-z')).split('\0');
  return files.filter(
    (file) => file !== '' && !leftOut.some((folder) => isWithin(folder, join(repository, file))),
  );
}

/** Into the empty `folder`. Gives the commit. Its `.git` holds the address, and so perhaps a password: copy only its files. */
export async function clone(
  url: string,
  ref: string | undefined,
  folder: string,
  timeoutSeconds: number,
): Promise<string> {
  const git = gitIn(folder, { timeoutSeconds, env: { GIT_LFS_SKIP_SMUDGE: '1' } });
  await git('init', '-q');
  await git('remote', 'add', '--', 'origin', url);
  const wanted = await git('fetch', '-q', '--depth=1', '--', 'origin', ref ?? 'HEAD').then(
    () => 'FETCH_HEAD',
    // A shortened commit can only be found in the whole history.
    async (error: unknown) => {
      if (!/^[0-9a-f]{4,40}$/.test(ref ?? '')) throw error;
      await git('fetch', '-q', '--tags', 'origin');
      return ref ?? '';
    },
  );
  await git('checkout', '-q', '--detach', wanted);
  // A submodule's address is the dependent's choice, so it may name neither the user's disk nor what their keys open.
  const noOwnAccess = [
    'protocol.allow=never',
    'protocol.https.allow=always',
    'protocol.http.allow=always',
    'credential.helper=',
    ...(/^https?:/.test(url) ? ['protocol.file.allow=never'] : ['protocol.ssh.allow=always']),
  ];
  if (existsSync(join(folder, '.gitmodules')))
    await git(
      ...noOwnAccess.flatMap((setting) => ['-c', setting]),
      'submodule',
      'update',
      '-q',
      '--init',
      '--recursive',
      '--checkout',
    );
  return git('rev-parse', 'HEAD');
}
