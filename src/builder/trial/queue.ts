/** Goes through this share's dependents, and resolves the next one while one builds. */

import { displayName } from '../../crater/crate-id.js';
import type { Build } from '../../model/builder-output.js';
import { getOrAdd } from '../../util/collections.js';
import { shorten } from '../../util/text.js';
import { count } from '../../util/words.js';
import type { Choice } from '../choose/choose.js';
import { asNotTested, NotTested } from '../context.js';
import { LogFolder } from '../output/log-folder.js';
import type { Dependent } from '../sources/source.js';
import { remove } from '../tools/folders.js';
import { resolveForTheEnd, type ResolvedDependent } from '../workspace/resolve.js';
import type { SurveyedDependent } from '../workspace/survey.js';
import type { Workspace } from '../workspace/workspace.js';
import { notTested, type CommonHeader } from './logs.js';
import { Trial, type TrialResult } from './trial.js';

export class Queue {
  /** The ids of those that have logs. */
  readonly built: string[] = [];
  readonly passedOver: NonNullable<Build['passedOver']> = [];
  readonly regressed: SurveyedDependent[] = [];

  constructor(
    private readonly workspace: Workspace,
    readonly header: CommonHeader,
    readonly logs: LogFolder,
  ) {}

  /** Tests the named ones, and then as many of the ranked ones as are wanted. */
  test({ named, top }: Choice): Promise<void> {
    return this.inTurn(named, top.candidates, named.length + top.wanted);
  }

  async check(candidates: Dependent[]): Promise<void> {
    const known = [...this.built, ...this.passedOver.map(({ id }) => id)];
    const fresh = candidates.filter(({ id }) => !known.includes(id));
    if (fresh.length > 0)
      this.workspace.progress.say(
        `Checking ${count(fresh.length, 'more dependent')} that the change may break`,
      );
    await this.inTurn([], fresh, fresh.length);
  }

  /** A candidate that cannot be tested is passed over, and the next takes its place. */
  private async inTurn(named: Dependent[], candidates: Dependent[], wanted: number): Promise<void> {
    const { workspace, header } = this;
    const { say, doing } = workspace.progress;
    const queue = [...named, ...candidates];
    const begun = new Map<Dependent, Promise<ResolvedDependent>>();
    const resolve = (dependent: Dependent): Promise<ResolvedDependent> =>
      getOrAdd(begun, dependent, () => workspace.inBackground(resolveForTheEnd(dependent, workspace)));
    let done = 0;
    for (const [index, dependent] of queue.entries()) {
      if (done === wanted) break;
      say(`[${(dependent.chosenFor ? index : done) + 1}/${wanted}] ${displayName(dependent.id)}`);
      doing('Fetching and resolving');
      const end = await resolve(dependent).catch(asNotTested);
      const next = queue[index + 1];
      if (next && wanted - done > 1) void resolve(next);
      const { logs, untestable, isLeftBehind, regressed }: TrialResult =
        end instanceof NotTested
          ? notTested(dependent, end.message, header)
          : await new Trial(end, workspace, header).run();
      const isCandidate = index >= named.length;
      const isPassedOver = untestable !== undefined && isCandidate;
      if (untestable !== undefined) say(`  ${isPassedOver ? 'passed over' : 'not tested'}: ${untestable}`);
      if (isLeftBehind) say('  left behind by an earlier change');
      if (isPassedOver) this.passedOver.push({ id: dependent.id, reason: shorten(untestable, 400) });
      else {
        this.logs.writeLogs(logs);
        this.built.push(logs[0]?.header.dependent ?? dependent.id);
      }
      if (!isPassedOver && !(isLeftBehind && isCandidate)) done++;
      if (regressed) this.regressed.push(regressed);
      if (!(end instanceof NotTested)) remove(regressed ? regressed.tree : end.dependent.home);
    }
  }
}
