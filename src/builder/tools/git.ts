/** What the builder asks of git. */

import { mkdirSync } from 'node:fs';
import { ignoreRefusal, runTool, type ProcessOptions } from './processes.js';

export type Git = (...args: string[]) => Promise<string>;

/** In a container, the checkout belongs to another user, and git would refuse it. No hook runs. */
const SETTINGS = ['safe.directory=*', 'core.hooksPath=/dev/null', 'core.fsmonitor=false'];

export function gitIn(cwd: string, options: ProcessOptions = {}): Git {
  return async (...args) =>
    (await runTool('git', [...configured(SETTINGS), ...args], { ...options, cwd })).trimEnd();
}

/** The flags that give git these settings. */
export function configured(settings: string[]): string[] {
  return settings.flatMap((setting) => ['-c', setting]);
}

/** Nothing if the repository lacks it. */
export function commitOf(git: Git, ref: string): Promise<string | undefined> {
  return git('rev-parse', '--verify', '--end-of-options', `${ref}^{commit}`).catch(ignoreRefusal);
}

/** A repository of our own at `folder`, with refs from the origin of the user's, which is never written to. */
export async function fetchedFromOrigin(
  repository: string,
  folder: string,
  refs: string[],
  flags: string[] = [],
): Promise<Git> {
  const origin = await gitIn(repository)('remote', 'get-url', 'origin');
  mkdirSync(folder, { recursive: true });
  const git = gitIn(folder);
  await git('init', '-q');
  await git('fetch', '-q', ...flags, '--', origin, ...refs);
  return git;
}

/** From the commit itself, since a shallow checkout hides them elsewhere. */
export async function parentsOf(git: Git, commit: string): Promise<string[]> {
  const [header = ''] = (await git('cat-file', 'commit', commit)).split('\n\n', 1);
  return header.match(/(?<=^parent )\w+$/gm) ?? [];
}

/** A shallow checkout may lack the tag, and then its origin knows. */
export async function isTagOf(repository: string, ref: string): Promise<boolean> {
  const git = gitIn(repository);
  const tag = `refs/tags/${ref.replace(/^(?:refs\/)?tags\//, '')}`;
  if ((await commitOf(git, ref)) !== undefined) return (await commitOf(git, tag)) !== undefined;
  return Boolean(await git('ls-remote', '--', 'origin', tag).catch(ignoreRefusal));
}
