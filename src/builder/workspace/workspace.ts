/** Sets up what one run of the builder works in, and takes it down. */

import { mkdtempSync, realpathSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { present } from '../../util/collections.js';
import { onSignal } from '../../util/process.js';
import type { BuildContext } from '../context.js';
import type { BuildOptions } from '../options.js';
import { shareFolders } from '../output/log-folder.js';
import type { Progress } from '../progress.js';
import { changeOf, findCargo, libraryOf, type BuildSubject } from '../subject.js';
import { remove } from '../tools/folders.js';
import { BuildCache } from './cache.js';
import { chooseSandbox } from './sandbox.js';

export interface Workspace extends BuildContext {
  options: BuildOptions;
  subject: BuildSubject;
  cache: BuildCache;
  /** It is set up when it is first needed. */
  isSandboxed: () => Promise<boolean>;
  /** The workspace stays until this work is over. Its failure is for whoever awaits it. */
  inBackground: <T>(work: Promise<T>) => Promise<T>;
  /** Folders of the user's that the sandbox must not show. */
  hiddenFolders: string[];
}

export async function withWorkspace<T>(
  options: BuildOptions,
  progress: Progress,
  act: (workspace: Workspace) => Promise<T>,
): Promise<T> {
  const work = realpathSync(mkdtempSync(join(process.env.RUNNER_TEMP || tmpdir(), 'crater-triage-build-')));
  const stopListening = onSignal(() => remove(work));
  let cache: BuildCache | undefined;
  const background: Promise<unknown>[] = [];
  const inBackground: Workspace['inBackground'] = (work) => {
    background.push(Promise.allSettled([work]));
    return work;
  };
  let sandboxed: Promise<boolean> | undefined;
  const isSandboxed = (): Promise<boolean> => (sandboxed ??= chooseSandbox(options, progress));
  try {
    const cargo = await findCargo(options, progress);
    const ownFolders = present([options.cache, options.keep]).map((folder) => resolve(folder));
    const leftOut = [work, ...shareFolders(options), ...ownFolders];
    const context = { work, cargo: cargo.start, timeoutSeconds: options.timeoutSeconds, leftOut, progress };
    const subject: BuildSubject = options.toolchains
      ? { kind: 'toolchains', cargo, names: options.toolchains }
      : await libraryOf(options, cargo, context);
    const hiddenFolders = present([changeOf(subject)?.repository, process.cwd(), process.env.RUNNER_TEMP]);
    cache = BuildCache.open(options, context);
    return await act({ ...context, options, subject, cache, hiddenFolders, inBackground, isSandboxed });
  } finally {
    await Promise.all(background);
    await cache?.close();
    stopListening();
    remove(work);
  }
}
