/** Goes through this share's dependents, and gets the next one ready while one builds. */

import { displayName } from '../../crater/crate-id.js';
import type { Build } from '../../model/builder-output.js';
import { getOrAdd } from '../../util/collections.js';
import { shorten } from '../../util/text.js';
import type { Choice } from '../choose/choose.js';
import { NotTested } from '../context.js';
import { LogFolder } from '../output/log-folder.js';
import type { Dependent } from '../sources/source.js';
import type { BuildSubject } from '../subject.js';
import { remove } from '../tools/folders.js';
import { withoutPasswords } from '../tools/processes.js';
import type { Workspace } from '../workspace/build.js';
import { notTestedLogs, type CommonHeader } from './logs.js';
import { getReady, Trial, type ReadyDependent } from './trial.js';

export interface Tally {
  /** The ids of those that have logs. */
  built: string[];
  passedOver: NonNullable<Build['passedOver']>;
}

export async function buildInTurn(
  { named, ranking }: Choice,
  subject: BuildSubject,
  workspace: Workspace,
  header: CommonHeader,
  logs: LogFolder,
): Promise<Tally> {
  const { say, doing } = workspace.progress;
  const queue = [...named, ...ranking.candidates];
  const tally: Tally = { built: [], passedOver: [] };
  const readying = new Map<Dependent, Promise<ReadyDependent | Error>>();
  const ready = (dependent: Dependent): Promise<ReadyDependent | Error> =>
    getOrAdd(readying, dependent, () =>
      getReady(dependent, subject, workspace).catch((error: unknown) => error as Error),
    );

  let wanted = named.length + ranking.wanted;
  try {
    for (const [index, dependent] of queue.entries()) {
      const left = wanted - tally.built.length;
      if (left === 0) break;
      say(`[${tally.built.length + 1}/${wanted}] ${displayName(dependent.id)}`);
      doing('Fetching and resolving');
      const prepared = await ready(dependent);
      const next = queue[index + 1];
      if (next && left > 1) void ready(next);
      if (prepared instanceof Error && !(prepared instanceof NotTested)) throw prepared;
      const trial =
        prepared instanceof NotTested
          ? {
              logs: notTestedLogs(dependent, prepared.message, header),
              untestable: withoutPasswords(prepared.message),
            }
          : await new Trial(prepared, 'test', workspace, header).run();
      const isPassedOver = index >= named.length && trial.untestable !== undefined;
      if (trial.untestable !== undefined)
        say(`  ${isPassedOver ? 'passed over' : 'not tested'}: ${trial.untestable}`);
      if (trial.isLeftBehind) say('  left behind by an earlier change');
      // It is not tested, so another is built besides.
      if (trial.isLeftBehind && index >= named.length) wanted++;
      if (isPassedOver)
        tally.passedOver.push({ id: dependent.id, reason: shorten(trial.untestable ?? '', 400) });
      else {
        logs.writeLogs(trial.logs);
        tally.built.push(trial.logs[0]?.header.dependent ?? dependent.id);
      }
      if (!(prepared instanceof NotTested)) remove(prepared.dependent.home);
    }
  } finally {
    await Promise.all(readying.values());
  }
  return tally;
}
