/** With nothing to compare, compiles what the next change will need. No log is kept, so a dependent that fails is just left out. */

import { displayName } from '../../crater/crate-id.js';
import type { Choice } from '../choose/choose.js';
import { asNotTested, NotTested } from '../context.js';
import { remove } from '../tools/folders.js';
import { buildDependent } from '../workspace/build.js';
import { resolveForTheEnd } from '../workspace/resolve.js';
import type { Workspace } from '../workspace/workspace.js';

export async function fillCache({ named, top }: Choice, workspace: Workspace): Promise<void> {
  let left = named.length + top.wanted;
  for (const listed of [...named, ...top.candidates]) {
    if (left === 0) break;
    workspace.progress.say(`Filling the cache for ${displayName(listed.id)}`);
    const end = await resolveForTheEnd(listed, workspace).catch(asNotTested);
    if (!(end instanceof NotTested) || named.includes(listed)) left--;
    if (end instanceof NotTested) continue;
    await buildDependent(end, 'build', workspace);
    remove(end.dependent.home);
  }
}
