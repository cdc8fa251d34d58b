/** With nothing to compare, compiles what the next change will need. No log is kept, so a dependent that fails is just left out. */

import { displayName } from '../../crater/crate-id.js';
import type { Choice } from '../choose/choose.js';
import { NotTested } from '../context.js';
import type { BuildSubject } from '../subject.js';
import { remove } from '../tools/folders.js';
import { buildDependent, sharedFolderOf, type Workspace } from '../workspace/build.js';
import { getReady } from './trial.js';

export async function fillCache(
  { named, top }: Choice,
  subject: BuildSubject,
  workspace: Workspace,
): Promise<void> {
  let left = named.length + top.wanted;
  for (const listed of [...named, ...top.candidates]) {
    if (left === 0) break;
    workspace.progress.say(`Filling the cache for ${displayName(listed.id)}`);
    const ready = await getReady(listed, subject, workspace).catch((error: unknown) => {
      if (!(error instanceof NotTested)) throw error;
    });
    if (ready ?? named.includes(listed)) left--;
    if (!ready) continue;
    const { dependent, end } = ready;
    await buildDependent(dependent, end, 'build', await sharedFolderOf(dependent, end, workspace), workspace);
    remove(dependent.home);
  }
}
