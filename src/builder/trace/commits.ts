/** The commits between the base and the work tree. */

import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { isJustAt, type LibraryChange } from '../library/change.js';
import { commitOf, fetchedFromOrigin, gitIn, parentsOf, type Git } from '../tools/git.js';
import { ignoreRefusal } from '../tools/processes.js';
import type { Workspace } from '../workspace/workspace.js';

export interface History {
  /** The repository that has them. It is one of our own, if the user's is shallow. */
  holder: string;
  /** The earliest first. */
  commits: { commit: string; subject: string }[];
  /** The work tree is just the last of them. */
  endsAtTheWorkTree: boolean;
}

/** Throws if a shallow checkout lacks them, and they cannot be fetched. */
export async function historyOf(
  { repository, baseCommit }: LibraryChange,
  { work, leftOut, options: { event } }: Workspace,
): Promise<History> {
  const local = gitIn(repository);
  // A workflow checks a pull request out merged into its base. Its own commits are on the other side.
  const [, merged] = await parentsOf(local, 'HEAD');
  const tip = merged !== undefined && merged === event?.head ? merged : await local('rev-parse', 'HEAD');
  const listIn = async (git: Git): Promise<History['commits']> => {
    const flags = ['--first-parent', '--reverse', '--no-show-signature', '--format=%H %s'];
    const lines = (await git('log', ...flags, tip, `^${baseCommit}`, '--')).matchAll(/^(\w+) ?(.*)$/gm);
    return [...lines].map(([, commit = '', subject = '']) => ({ commit, subject }));
  };
  let holder = repository;
  let commits = await listIn(local).catch(ignoreRefusal);
  const [before] = commits?.[0] ? await parentsOf(local, commits[0].commit) : [];
  if (!commits || (before !== undefined && (await commitOf(local, before)) === undefined)) {
    holder = mkdtempSync(join(work, 'history-'));
    commits = await listIn(await fetchedFromOrigin(repository, holder, [tip, baseCommit]));
  }
  return { holder, commits, endsAtTheWorkTree: await isJustAt(tip, repository, leftOut) };
}
