/** What the work tree is compared with, when no `base` is given. */

import { join } from 'node:path';
import { messageOf, UsageError } from '../../util/errors.js';
import { commitOf, fetchedFromOrigin, gitIn, type Git } from '../tools/git.js';
import type { EventCommits } from '../options.js';
import { failureOf, ignoreRefusal } from '../tools/processes.js';

export async function defaultBase(
  repository: string,
  scratch: string,
  event: EventCommits = {},
): Promise<string> {
  const git = gitIn(repository);
  if (event.base !== undefined) {
    // A workflow checks a pull request out merged into its base, which may have moved on since the event.
    const [first, second] = (await git('cat-file', 'commit', 'HEAD')).match(/(?<=^parent )\w+$/gm) ?? [];
    return first !== undefined && event.head !== undefined && second === event.head ? first : event.base;
  }
  // A push that makes a branch has zeros there.
  if (event.before !== undefined && /[^0]/.test(event.before)) return event.before;

  const branch = event.defaultBranch ?? (await defaultBranch(git));
  if (branch === undefined || branch === (await git('branch', '--show-current'))) return 'HEAD';
  for (const ref of [`origin/${branch}`, branch]) {
    const base = await git('merge-base', 'HEAD', ref).catch(ignoreRefusal);
    if (base) return base;
  }
  try {
    // A shallow checkout lacks the history.
    const whole = await fetchedFromOrigin(
      repository,
      join(scratch, 'history'),
      `${branch}:refs/theirs`,
      `${await git('rev-parse', 'HEAD')}:refs/ours`,
    );
    return await whole('merge-base', 'refs/ours', 'refs/theirs');
  } catch (error) {
    throw new UsageError(
      `the commit where this branch left ${branch} could not be found (${messageOf(failureOf(error))}). Give "base", or check out with "fetch-depth: 0".`,
    );
  }
}

async function defaultBranch(git: Git): Promise<string | undefined> {
  const ofOrigin = await git('symbolic-ref', '--short', 'refs/remotes/origin/HEAD').catch(ignoreRefusal);
  if (ofOrigin) return ofOrigin.replace(/^origin\//, '');
  const configured = await git('config', 'init.defaultBranch').catch(ignoreRefusal);
  for (const name of ['main', 'master', configured ?? 'trunk', 'develop'])
    if ((await commitOf(git, `origin/${name}`)) ?? (await commitOf(git, name))) return name;
  return undefined;
}
