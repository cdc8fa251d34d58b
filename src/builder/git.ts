/** What the builder asks of git. */
import { existsSync, lstatSync, mkdirSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { UsageError } from '../util/errors.js';
import { copySources, isWithin } from './folders.js';
import type { BuildOptions } from './options.js';
import { runTool, type Place } from './processes.js';

async function git(place: Place, ...args: string[]): Promise<string> {
  // Git alone may use the SSH agent, since it runs none of a dependent's code.
  const env = { ...place.env, SSH_AUTH_SOCK: process.env.SSH_AUTH_SOCK };
  return (await runTool('git', args, { ...place, env })).trimEnd();
}

function commitOf(place: Place, ref: string): Promise<string> {
  return git(place, 'rev-parse', '--verify', '--end-of-options', `${ref}^{commit}`);
}

export async function repositoryOf(folder: string): Promise<string> {
  try {
    return join(await git({ cwd: folder }, 'rev-parse', '--show-toplevel'));
  } catch (error) {
    if (error instanceof UsageError) throw error;
    throw new UsageError(
      `${folder} is not in a git repository that can be read, so there is no base to compare with. Check the repository out first.`,
    );
  }
}

/** A workflow checks a pull request out merged into its base, which may have moved on since the event. */
export async function defaultBase(
  repository: string,
  { base, head }: BuildOptions['proposal'] = {},
): Promise<string> {
  if (base === undefined) return 'HEAD';
  const commit = await git({ cwd: repository }, 'cat-file', 'commit', 'HEAD');
  const [first, second] = commit.match(/(?<=^parent )\w+$/gm) ?? [];
  return first !== undefined && head !== undefined && second === head ? first : base;
}

/** Writes the files of `ref` to `to`, and gives its commit. What a shallow checkout lacks is fetched elsewhere. */
export async function exportCommit(repository: string, ref: string, to: string): Promise<string> {
  let place: Place = { cwd: repository };
  let commit = await commitOf(place, ref).catch(() => undefined);
  if (commit === undefined) {
    try {
      const origin = await git(place, 'remote', 'get-url', 'origin');
      place = { cwd: `${to}.git` };
      await git({}, 'init', '-q', `${to}.git`);
      await git(place, 'fetch', '-q', '--depth=1', '--', origin, ref.replace(/^origin\//, ''));
      commit = await commitOf(place, 'FETCH_HEAD');
    } catch {
      throw new UsageError(
        `the base ${JSON.stringify(ref)} is not in the repository, and could not be fetched from origin. Name a commit, branch or tag that is, or check out with "fetch-depth: 0".`,
      );
    }
  }
  const ownIndex = { ...place, env: { GIT_INDEX_FILE: `${to}.index` } };
  await git(ownIndex, 'read-tree', commit);
  await git(ownIndex, 'checkout-index', '--all', `--prefix=${to}/`);
  // Git exports a submodule as an empty folder, so both sides get the work tree's.
  for (const [, path = ''] of (await git(ownIndex, 'ls-files', '--stage', '-z')).matchAll(
    /(?:^|\0)160000 [^\t]+\t([^\0]+)/g,
  ))
    if (existsSync(join(repository, path))) copySources(join(repository, path), join(to, path));
  return commit;
}

/** With the files that are not committed yet, but none that git ignores. */
export async function exportWorkTree(repository: string, to: string, leftOut: string[]): Promise<void> {
  const listed = await git(
    { cwd: repository },
    'ls-files',
    '--cached',
    '--others',
    '--exclude-standard',
    '-z',
  );
  for (const file of new Set(listed.split('\0').filter(Boolean))) {
    const from = join(repository, file);
    if (!lstatSync(from, { throwIfNoEntry: false }) || leftOut.some((folder) => isWithin(folder, from)))
      continue;
    mkdirSync(dirname(join(to, file)), { recursive: true });
    copySources(from, join(to, file));
  }
}

/** Into the empty folder `place.cwd`. Gives the commit. */
export async function clone(
  url: string,
  ref: string | undefined,
  place: Place & { cwd: string },
): Promise<string> {
  await git(place, 'init', '-q');
  await git(place, 'remote', 'add', '--', 'origin', url);
  const commit = await git(place, 'fetch', '-q', '--depth=1', '--', 'origin', ref ?? 'HEAD').then(
    () => commitOf(place, 'FETCH_HEAD'),
    // A shortened commit can only be found in the whole history.
    async (error: unknown) => {
      if (!/^[0-9a-f]{4,40}$/.test(ref ?? '')) throw error;
      await git(place, 'fetch', '-q', '--tags', 'origin');
      return commitOf(place, ref ?? '');
    },
  );
  await git(place, 'checkout', '-q', '--detach', commit);
  if (readdirSync(place.cwd).includes('.gitmodules'))
    await git(place, 'submodule', 'update', '-q', '--init', '--recursive');
  // The address may hold a password, and the dependent's code is about to run here.
  await git(place, 'remote', 'remove', 'origin');
  return commit;
}
