/** The builder: find the two sides, choose the dependents, build this share of them, and write it down. */

import { orNothing } from '../util/collections.js';
import { count } from '../util/words.js';
import { readApiChanges } from './api/api.js';
import { chooseDependents } from './choose/choose.js';
import { DEFAULTS, readBuildOptions, type Invocation } from './options.js';
import { LogFolder, markEarlierLogs } from './output/log-folder.js';
import { headerOf, planOf } from './output/plan.js';
import type { Progress } from './progress.js';
import { Queue } from './trial/queue.js';
import { withWorkspace } from './workspace/open.js';

/** Throws only if it cannot do its work. What the builds show is for the triage to say. */
export async function runBuilder(invocation: Invocation, progress: Progress): Promise<void> {
  const earlier = markEarlierLogs(invocation.valueOf('output') ?? DEFAULTS.output);
  const options = readBuildOptions(invocation);
  const logs = new LogFolder(options, earlier);
  await withWorkspace(options, progress, async (workspace, subject) => {
    const plan = await planOf(subject, options, workspace);
    if (plan.build.unchanged) {
      logs.finish(plan);
      return progress.say('The change leaves the packages as they were, so there is nothing to build.');
    }
    await workspace.isSandboxed();
    // It is read while the first dependents build.
    const api = workspace.inBackground(readApiChanges(subject, workspace));
    const choice = await chooseDependents(subject, api, options, workspace);
    logs.begin(plan);
    const queue = new Queue(subject, workspace, { ...headerOf(plan), api }, logs);
    await queue.test(choice);
    const { candidates, search } = await choice.likely();
    await queue.check(candidates);
    const { built, passedOver } = queue;
    logs.finish({
      ...plan,
      dependents: [...built, ...choice.ofOtherShares],
      build: { ...plan.build, api: await api, search, passedOver: orNothing(passedOver) },
    });
    const noun = subject.kind === 'library' ? 'dependent' : 'crate';
    progress.say(
      `The logs of ${count(built.length, noun)} are in ${options.output}. Give that folder to crater-triage.`,
    );
  });
}
