/** Goes through this share's dependents, and gets the next one ready while one builds. */

import { displayName } from '../../crater/crate-id.js';
import type { Build } from '../../model/builder-output.js';
import { getOrAdd } from '../../util/collections.js';
import { shorten } from '../../util/text.js';
import { count } from '../../util/words.js';
import type { Choice } from '../choose/choose.js';
import { NotTested } from '../context.js';
import { LogFolder } from '../output/log-folder.js';
import type { Dependent } from '../sources/source.js';
import type { BuildSubject } from '../subject.js';
import { remove } from '../tools/folders.js';
import { withoutPasswords } from '../tools/processes.js';
import type { Workspace } from '../workspace/build.js';
import type { SurveyedDependent } from '../workspace/survey.js';
import { notTestedLogs, type CommonHeader } from './logs.js';
import { getReady, Trial, type ReadyDependent, type TrialResult } from './trial.js';

export class Queue {
  /** The ids of those that have logs. */
  readonly built: string[] = [];
  readonly passedOver: NonNullable<Build['passedOver']> = [];
  readonly regressed: SurveyedDependent[] = [];

  constructor(
    private readonly subject: BuildSubject,
    private readonly workspace: Workspace,
    readonly header: CommonHeader,
    readonly logs: LogFolder,
  ) {}

  /** Tests the named ones, and then as many of the ranked ones as are wanted. */
  async test({ named, top }: Choice): Promise<void> {
    await this.inTurn(
      [...named, ...top.candidates],
      named.length + top.wanted,
      (dependent) => !named.includes(dependent),
    );
  }

  async check(candidates: Dependent[]): Promise<void> {
    const known = [...this.built, ...this.passedOver.map(({ id }) => id)];
    const fresh = candidates.filter(({ id }) => !known.includes(id));
    if (fresh.length > 0)
      this.workspace.progress.say(
        `Checking ${count(fresh.length, 'more dependent')} that the change may break`,
      );
    await this.inTurn(fresh, fresh.length, () => true);
  }

  private async inTurn(
    queue: Dependent[],
    wanted: number,
    mayPassOver: (dependent: Dependent) => boolean,
  ): Promise<void> {
    const { subject, workspace, header } = this;
    const { say, doing } = workspace.progress;
    const readying = new Map<Dependent, Promise<ReadyDependent | Error>>();
    const ready = (dependent: Dependent): Promise<ReadyDependent | Error> =>
      getOrAdd(readying, dependent, () =>
        workspace.inBackground(
          getReady(dependent, subject, workspace).catch((error: unknown) => error as Error),
        ),
      );

    let done = 0;
    for (const [index, dependent] of queue.entries()) {
      if (done === wanted) break;
      say(`[${(dependent.chosenFor ? index : done) + 1}/${wanted}] ${displayName(dependent.id)}`);
      doing('Fetching and resolving');
      const prepared = await ready(dependent);
      const next = queue[index + 1];
      if (next && wanted - done > 1) void ready(next);
      if (prepared instanceof Error && !(prepared instanceof NotTested)) throw prepared;
      const trial: TrialResult =
        prepared instanceof NotTested
          ? {
              logs: notTestedLogs(dependent, prepared.message, header),
              untestable: withoutPasswords(prepared.message),
            }
          : await new Trial(prepared, workspace, header).run();
      const { untestable, isLeftBehind, regressed } = trial;
      const isPassedOver = untestable !== undefined && mayPassOver(dependent);
      if (untestable !== undefined) say(`  ${isPassedOver ? 'passed over' : 'not tested'}: ${untestable}`);
      if (isLeftBehind) say('  left behind by an earlier change');
      if (isPassedOver) this.passedOver.push({ id: dependent.id, reason: shorten(untestable, 400) });
      else {
        this.logs.writeLogs(trial.logs);
        this.built.push(trial.logs[0]?.header.dependent ?? dependent.id);
      }
      if (!isPassedOver && !(isLeftBehind && mayPassOver(dependent))) done++;
      if (regressed) this.regressed.push(regressed);
      if (!(prepared instanceof NotTested)) remove(regressed ? regressed.tree : prepared.dependent.home);
    }
  }
}
