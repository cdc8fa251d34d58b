/** Which commit? Each of the largest changes is bisected on its simplest dependent, in copies. No verdict depends on it. */

import { displayName } from '../../crater/crate-id.js';
import type { Bisected } from '../../model/builder-output.js';
import { isTestError } from '../../model/errors.js';
import type { Change, Report } from '../../model/report.js';
import { isReal } from '../../model/taxonomy.js';
import { cratesOf } from '../../report/findings.js';
import { getOrAdd, sortedUnique } from '../../util/collections.js';
import { messageOf } from '../../util/errors.js';
import { shorten } from '../../util/text.js';
import { count } from '../../util/words.js';
import { layOutCommit, snapshotOf, type Snapshot } from '../library/change.js';
import { packageMembers } from '../library/packaging.js';
import { firstShowing, showsError, type Showing } from '../plan/bisection.js';
import { changeOf, memberNames } from '../subject.js';
import { failureOf, ToolFailure } from '../tools/processes.js';
import { judgeBuild, type CommonHeader } from '../trial/logs.js';
import { buildDependent } from '../workspace/build.js';
import { resolveDependent } from '../workspace/resolve.js';
import type { SurveyedDependent } from '../workspace/survey.js';
import type { Workspace } from '../workspace/workspace.js';
import { historyOf } from './commits.js';

const MOST_CHANGES = 5;
const ANSWERS: Record<Showing, string> = { yes: 'broken', no: 'fine', unknown: 'passed over' };

export async function bisectChanges(
  { changes }: Report,
  regressed: SurveyedDependent[],
  workspace: Workspace,
  header: CommonHeader,
): Promise<Bisected[]> {
  const change = changeOf(workspace.subject);
  const wanted = changes
    // Each step of a hang would take the whole time limit.
    .filter(({ outcome, example }) => outcome === 'regressed' && isReal(example.pair.end))
    .sort((a, b) => cratesOf(b).length - cratesOf(a).length)
    .slice(0, MOST_CHANGES);
  if (!change || wanted.length === 0) return [];
  const members = memberNames(workspace.subject, 'end');
  const idsOfChange = ({ id, joins = [] }: Change): string[] => sortedUnique([id, ...joins]);
  const history = await historyOf(change, workspace).catch(failureOf);
  if (history instanceof ToolFailure) {
    const why = `the checkout lacks the commits, and they could not be fetched (${messageOf(history)})`;
    return wanted.map((one) => ({ ids: idsOfChange(one), whyNot: shorten(why, 300) }));
  }
  const { holder, commits, endsAtTheWorkTree } = history;
  if (commits.length < 2) return [];

  const snapshots = new Map<string, Promise<Snapshot>>();
  const snapshotAt = async (commit: string): Promise<Snapshot> => {
    const { layout } = await layOutCommit(change, holder, commit, workspace);
    const isPackaged = change.end.packages !== undefined;
    return snapshotOf(layout, isPackaged ? await packageMembers(layout, workspace.cargo) : undefined);
  };
  const results: Bisected[] = [];
  for (const one of wanted) {
    const { pair, error } = one.example;
    const dependent = regressed.find(({ checkout }) => checkout.id === pair.id);
    if (!dependent) continue;
    workspace.progress.say(`Bisecting ${count(commits.length, 'commit')} on ${displayName(pair.id)}`);
    const goal = isTestError(error) ? 'test' : dependent.chosenFor ? 'check' : 'build';
    const shows = async (commit: string): Promise<Showing> => {
      const snapshot = await getOrAdd(snapshots, commit, () => snapshotAt(commit));
      const side = { cargo: dependent.subject.cargo.end, snapshot };
      const resolved = await resolveDependent(dependent, side, workspace.work);
      const built = await buildDependent(resolved, goal, workspace);
      return showsError(judgeBuild(resolved, built, { side: 'end', round: 1 }, header).run, error, members);
    };
    const steps = endsAtTheWorkTree ? commits : [...commits, undefined];
    const { step, orEarlier } = await firstShowing(steps, async (next) => {
      const commit = next?.commit ?? '';
      // The library may not even have a manifest there.
      const answer = await shows(commit).catch((): Showing => 'unknown');
      workspace.progress.say(`  ${commit.slice(0, 10)}: ${ANSWERS[answer]}`);
      return answer;
    });
    const ids = idsOfChange(one);
    results.push(
      step
        ? { ids, commit: step.commit, subject: shorten(step.subject, 200), orEarlier: orEarlier || undefined }
        : {
            ids,
            whyNot:
              orEarlier > 0
                ? 'the last commits could not be built'
                : 'none of them shows it: it comes with the merge, or with what is not committed',
          },
    );
  }
  return results;
}
