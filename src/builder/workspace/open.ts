/** Sets up what one run of the builder works in, and takes it down. */

import { mkdtempSync, realpathSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { onSignal } from '../../util/process.js';
import type { BuildOptions } from '../options.js';
import { shareFolders } from '../output/log-folder.js';
import type { Progress } from '../progress.js';
import { changeOf, findCargo, findSubject, type BuildSubject } from '../subject.js';
import { remove } from '../tools/folders.js';
import type { Workspace } from './build.js';
import { BuildCache } from './cache.js';
import { chooseSandbox } from './sandbox.js';

export async function withWorkspace<T>(
  options: BuildOptions,
  progress: Progress,
  act: (workspace: Workspace, subject: BuildSubject) => Promise<T>,
): Promise<T> {
  const work = realpathSync(mkdtempSync(join(process.env.RUNNER_TEMP || tmpdir(), 'crater-triage-build-')));
  const stopListening = onSignal(() => remove(work));
  let cache: BuildCache | undefined;
  const background: Promise<unknown>[] = [];
  const inBackground: Workspace['inBackground'] = (work) => {
    background.push(Promise.allSettled([work]));
    return work;
  };
  try {
    const cargo = await findCargo(options, progress);
    const leftOut = [
      work,
      ...shareFolders(options),
      ...[options.cache ?? [], options.keep ?? []].flat().map((folder) => resolve(folder)),
    ];
    const context = { work, cargo: cargo.start, timeoutSeconds: options.timeoutSeconds, leftOut, progress };
    const subject = await findSubject(options, cargo, context);
    const hiddenFolders = [changeOf(subject)?.repository, process.cwd(), process.env.RUNNER_TEMP].filter(
      (folder) => folder !== undefined,
    );
    let isSandboxed: Promise<boolean> | undefined;
    cache = BuildCache.open(options, context);
    return await act(
      {
        ...context,
        cache,
        hiddenFolders,
        inBackground,
        isSandboxed: () => (isSandboxed ??= chooseSandbox(options, progress)),
      },
      subject,
    );
  } finally {
    await Promise.all(background);
    await cache?.close();
    stopListening();
    remove(work);
  }
}
