/** Goes through this share's dependents, and gets the next one ready while one builds. */

import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { displayName } from '../../crater/crate-id.js';
import type { Build } from '../../model/builder-output.js';
import { getOrAdd } from '../../util/collections.js';
import { shorten } from '../../util/text.js';
import { DependentTrial, getReady, notTested, type Header, type Ready } from './trial.js';
import type { Building } from '../build-side.js';
import type { Dependent } from '../sources/list.js';
import type { Subject } from '../dependents/prepare.js';
import type { Ranking } from '../choose/top.js';
import { remove } from '../tools/folders.js';
import { LogFolder } from '../output/log-folder.js';
import { NotTested } from '../context.js';

export interface Tally {
  /** The ids of those that have logs. */
  built: string[];
  passedOver: NonNullable<Build['passedOver']>;
}

export async function buildInTurn(
  named: Dependent[],
  ranking: Ranking,
  subject: Subject,
  building: Building,
  header: Header,
  logs: LogFolder,
): Promise<Tally> {
  const { work, say } = building.workshop;
  const queue = [...named, ...ranking.candidates];
  const tally: Tally = { built: [], passedOver: [] };
  const homeOf = (index: number): string => join(work, `dependent-${index + 1}`);
  const readying = new Map<number, Promise<Ready | Error>>();
  const ready = (index: number, dependent: Dependent): Promise<Ready | Error> =>
    getOrAdd(readying, index, () => {
      mkdirSync(homeOf(index));
      return getReady(dependent, homeOf(index), subject, building.workshop).catch(
        (error: unknown) => error as Error,
      );
    });

  const wanted = named.length + ranking.wanted;
  try {
    for (const [index, dependent] of queue.entries()) {
      const left = wanted - tally.built.length;
      if (left === 0) break;
      say(`[${tally.built.length + 1}/${wanted}] ${displayName(dependent.id)}`);
      const prepared = await ready(index, dependent);
      const next = queue[index + 1];
      if (next && left > 1) void ready(index + 1, next);
      if (prepared instanceof Error && !(prepared instanceof NotTested)) throw prepared;
      const trial =
        prepared instanceof NotTested
          ? notTested(dependent, prepared.message, header)
          : await new DependentTrial(prepared, building, header).run();
      const isPassedOver = index >= named.length && trial.untestable !== undefined;
      if (trial.untestable !== undefined)
        say(`  ${isPassedOver ? 'passed over' : 'not tested'}: ${trial.untestable}`);
      if (isPassedOver)
        tally.passedOver.push({ id: dependent.id, reason: shorten(trial.untestable ?? '', 400) });
      else {
        logs.writeLogs(trial.logs);
        tally.built.push(trial.logs[0]?.header.dependent ?? dependent.id);
      }
      remove(homeOf(index));
    }
  } finally {
    await Promise.all(readying.values());
  }
  return tally;
}
