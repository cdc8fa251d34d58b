/** The builder: the two sides, the change to the API, whom to build, the builds, and what is written of them. */

import { gateOf, type Gate } from '../compare/gate.js';
import type { Report } from '../model/report.js';
import { orNothing } from '../util/collections.js';
import { readApiChanges } from './api/api.js';
import { chooseDependents } from './choose/choose.js';
import { DEFAULTS, readBuildOptions, type Invocation } from './options.js';
import { LogFolder, markEarlierLogs } from './output/log-folder.js';
import { headerOf, planOf } from './output/plan.js';
import type { Progress } from './progress.js';
import { traceBreaks, triageShare } from './trace/after-red.js';
import { requireOwnFolder } from './trace/kept-folder.js';
import { fillCache } from './trial/fill-cache.js';
import { Queue } from './trial/queue.js';
import { withWorkspace } from './workspace/workspace.js';

export interface Summary {
  /** The triage of this share. Absent if the share had nothing to build. */
  report?: Report;
  gate: Gate;
}

/** Throws only if it cannot do its work. */
export async function runBuilder(invocation: Invocation, progress: Progress): Promise<Summary> {
  const earlier = markEarlierLogs(invocation.valueOf('output') ?? DEFAULTS.output);
  const options = readBuildOptions(invocation);
  const logs = new LogFolder(options, earlier);
  if (options.keep !== undefined) requireOwnFolder(options.keep);
  return withWorkspace(options, progress, async (workspace) => {
    let plan = await planOf(workspace);
    let ofOtherShares: string[] = [];
    if (!plan.build.unchanged || options.fillsCache) {
      await workspace.isSandboxed();
      const api = workspace.inBackground(readApiChanges(workspace));
      const choice = await chooseDependents(api, workspace);
      logs.begin(plan);
      if (plan.build.unchanged) await fillCache(choice, workspace);
      else {
        const queue = new Queue(workspace, { ...headerOf(plan), api }, logs);
        await queue.test(choice);
        const { candidates, search } = await choice.likely();
        await queue.check(candidates);
        const build = { ...plan.build, api: await api, search, passedOver: orNothing(queue.passedOver) };
        plan = await traceBreaks({ ...plan, dependents: queue.built, build }, queue, workspace);
        ofOtherShares = choice.ofOtherShares;
      }
    }
    logs.finish({ ...plan, dependents: [...plan.dependents, ...ofOtherShares] });
    progress.say(`The logs are in ${options.output}. Give that folder to crater-triage.`);
    if (options.share.of > 1 && logs.files.length === 0) return { gate: 'passed' };
    const report = await triageShare(plan, logs.files, workspace);
    return { report, gate: options.failOn ? gateOf(report, options.failOn) : 'passed' };
  });
}
