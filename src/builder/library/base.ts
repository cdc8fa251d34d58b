/** Asks git for the facts that choose the base, and finds that commit. */

import { join } from 'node:path';
import { messageOf, UsageError } from '../../util/errors.js';
import type { EventCommits } from '../options.js';
import { chooseBase } from '../plan/base.js';
import { commitOf, fetchedFromOrigin, gitIn, parentsOf, type Git } from '../tools/git.js';
import { failureOf, ignoreRefusal } from '../tools/processes.js';

export async function defaultBase(
  repository: string,
  scratch: string,
  event: EventCommits = {},
  git = gitIn(repository),
): Promise<string> {
  const chosen = chooseBase({
    event,
    parents: await parentsOf(git, 'HEAD'),
    currentBranch: await git('branch', '--show-current'),
    defaultBranch: await defaultBranch(git),
  });
  if ('commit' in chosen) return chosen.commit;
  const branch = chosen.mergeBaseWith;
  for (const ref of [`origin/${branch}`, branch]) {
    const base = await git('merge-base', 'HEAD', ref).catch(ignoreRefusal);
    if (base) return base;
  }
  try {
    // A shallow checkout lacks the history.
    const refs = [`${branch}:refs/theirs`, `${await git('rev-parse', 'HEAD')}:refs/ours`];
    const whole = await fetchedFromOrigin(repository, join(scratch, 'history'), refs);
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
