/** What a kept folder's `reproduce.sh` runs. */

import { dirname, join } from 'node:path';
import { UsageError } from '../../util/errors.js';
import { readBuildOptions } from '../options.js';
import { goalOf } from '../plan/commands.js';
import type { Progress } from '../progress.js';
import type { Dependent } from '../sources/source.js';
import { sideOf } from '../subject.js';
import { copySources, mirrored } from '../tools/folders.js';
import { buildDependent } from '../workspace/build.js';
import { resolveDependent } from '../workspace/resolve.js';
import { survey } from '../workspace/survey.js';
import { withWorkspace } from '../workspace/workspace.js';
import { KEPT_FILE, readKept, SOURCE_FOLDER } from './kept-folder.js';

/** Gives cargo's exit status. */
export async function reproduce(folder: string, progress: Progress): Promise<number> {
  const kept = readKept(folder);
  if (!kept)
    throw new UsageError(
      `${folder} has no ${KEPT_FILE} that this release can read. Run the builder with --keep again.`,
    );
  const { id, root, path, settings } = kept;
  const listed: Dependent = {
    kind: kept.isUsersOwn ? 'folder' : 'release',
    id,
    argument: id,
    settings,
    chosenFor: kept.isOnlyChecked ? {} : undefined,
    fetch(files) {
      copySources(join(folder, SOURCE_FOLDER), mirrored(files, root));
      return Promise.resolve({ id, argument: id, path });
    },
  };
  const given = readBuildOptions({ valueOf: (name) => kept.options[name], dependents: [], prefix: '--' });
  const options = { ...given, named: [listed], top: undefined, likely: undefined, keep: dirname(folder) };
  return withWorkspace(options, progress, async (workspace) => {
    const surveyed = await survey(listed, workspace);
    const dependent = { ...surveyed, selection: { ...surveyed.selection, ...kept.selection } };
    const resolved = await resolveDependent(dependent, sideOf(dependent.subject, 'end'), workspace.work);
    return (await buildDependent(resolved, goalOf(listed), workspace, { echo: progress.say })).status;
  });
}
