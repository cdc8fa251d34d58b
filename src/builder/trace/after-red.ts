/** From the logs to the summary, the commits and the kept folders. */

import { mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { MAX_INCONCLUSIVE } from '../../config/options.js';
import { sourcesOf } from '../../input/sources.js';
import type { Report } from '../../model/report.js';
import { triage } from '../../triage.js';
import { orNothing } from '../../util/collections.js';
import type { BuildersPlan } from '../output/plan.js';
import { Queue } from '../trial/queue.js';
import type { Workspace } from '../workspace/workspace.js';
import { bisectChanges } from './bisect.js';
import { keepDependents } from './kept-folder.js';

/** The triage of this share alone, as if it were the whole run. */
export async function triageShare(
  plan: BuildersPlan,
  logFiles: string[],
  { options, work }: Workspace,
): Promise<Report> {
  const planFile = join(mkdtempSync(join(work, 'share-')), 'plan.json');
  writeFileSync(planFile, JSON.stringify({ ...plan, build: { ...plan.build, part: 1, of: 1 } }));
  return triage({
    config: options.config,
    failOn: 'never',
    maxInconclusive: MAX_INCONCLUSIVE,
    libraries: [],
    logs: sourcesOf([planFile, ...logFiles]),
    baseline: [],
    scratchFolder: work,
    onProgress: () => undefined,
  });
}

export async function traceBreaks(
  plan: BuildersPlan,
  queue: Queue,
  workspace: Workspace,
): Promise<BuildersPlan> {
  const { keep, bisect } = workspace.options;
  const { regressed, logs, header } = queue;
  if (regressed.length === 0 && keep === undefined) return plan;
  const report = await triageShare(plan, logs.files, workspace);
  const commits = bisect ? await bisectChanges(report, regressed, workspace, header) : [];
  if (keep !== undefined) await keepDependents(keep, report, regressed, workspace);
  return { ...plan, build: { ...plan.build, commits: orNothing(commits) } };
}
