/** The builder: plan what to build, then build this share of it. */
import { mkdtempSync, realpathSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { displayName } from '../crater/crate-id.js';
import { onSignal } from '../util/process.js';
import { count } from '../util/words.js';
import { buildDependent } from './build-dependent.js';
import { CratesIo } from './crates-io.js';
import { listDependents } from './dependents.js';
import { remove } from './folders.js';
import { librarySubject } from './library-subject.js';
import { readLibraryChange, type LibraryChange } from './library.js';
import { LogFolder } from './log-folder.js';
import type { BuildOptions } from './options.js';
import { toolchainSubject } from './toolchains.js';

/** Throws only if it cannot do its work. What the builds show is for the triage to say. */
export async function buildAll(options: BuildOptions, say: (message: string) => void): Promise<void> {
  const work = realpathSync(mkdtempSync(join(process.env.RUNNER_TEMP || tmpdir(), 'crater-triage-build-')));
  const stopListening = onSignal(() => remove(work));
  try {
    await buildIn(work, options, say);
  } finally {
    stopListening();
    remove(work);
  }
}

async function buildIn(work: string, options: BuildOptions, say: (message: string) => void): Promise<void> {
  const { toolchains, share, output } = options;
  const logs = new LogFolder(output, share);
  const tree = join(work, 'tree');
  const leftOut = [work, resolve(output)];
  let read: Promise<LibraryChange> | undefined;
  const change = (): Promise<LibraryChange> => (read ??= readLibraryChange(options, work, leftOut));
  const subject = toolchains ? await toolchainSubject(toolchains, say) : librarySubject(await change(), tree);
  const cratesIo = new CratesIo();
  const dependents = await listDependents(options.dependents, cratesIo, async () => (await change()).tested);
  logs.writePlan({
    builderPlan: 1,
    libraries: subject.libraries,
    ...subject.against,
    dependents: dependents.map(({ id }) => id),
  });

  const ours = [...dependents.entries()].filter(([index]) => index % share.of === share.part - 1);
  const building = { ...options, subject, logs, tree, cratesIo, repository: subject.repository, leftOut };
  for (const [done, [index, dependent]] of ours.entries()) {
    say(`[${done + 1}/${ours.length}] ${displayName(dependent.id)}`);
    await buildDependent(dependent, index + 1, building, (message) => say(`  ${message}`));
    remove(tree);
  }
  say(
    `The logs of ${count(ours.length, toolchains ? 'crate' : 'dependent')} are in ${output}. Give that folder to crater-triage.`,
  );
}
