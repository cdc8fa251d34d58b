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
import type { BuildOptions } from '../options.js';
import { firstShowing, showsError, type Showing } from '../plan/bisection.js';
import type { LibrarySubject } from '../subject.js';
import { failureOf, ToolFailure } from '../tools/processes.js';
import { judgeBuild, type CommonHeader } from '../trial/logs.js';
import { buildDependent, sharedFolderOf, type Workspace } from '../workspace/build.js';
import { resolveDependent } from '../workspace/resolve.js';
import type { SurveyedDependent } from '../workspace/survey.js';
import { historyOf } from './commits.js';

const MOST_CHANGES = 5;

export async function bisectChanges(
  { changes }: Report,
  regressed: SurveyedDependent[],
  { change }: LibrarySubject,
  { event }: BuildOptions,
  workspace: Workspace,
  header: CommonHeader,
): Promise<Bisected[]> {
  const wanted = changes
    // Each step of a hang would take the whole time limit.
    .filter(({ outcome, example }) => outcome === 'regressed' && isReal(example.pair.end))
    .sort((a, b) => cratesOf(b).length - cratesOf(a).length)
    .slice(0, MOST_CHANGES);
  if (wanted.length === 0) return [];
  const idsOfChange = ({ id, joins = [] }: Change): string[] => sortedUnique([id, ...joins]);
  const history = await historyOf(change, event, workspace).catch(failureOf);
  if (history instanceof ToolFailure)
    return wanted.map((one) => ({
      ids: idsOfChange(one),
      whyNot: shorten(
        `the checkout lacks the commits, and they could not be fetched (${messageOf(history)})`,
        300,
      ),
    }));
  const { holder, commits, endsAtTheWorkTree } = history;
  if (commits.length < 2) return [];

  const snapshots = new Map<string, Promise<Snapshot>>();
  const snapshotAt = async (commit: string): Promise<Snapshot> => {
    const { layout } = await layOutCommit(change, holder, commit, workspace);
    return snapshotOf(
      layout,
      change.end.packages === undefined ? undefined : await packageMembers(layout, workspace.cargo),
    );
  };
  const results: Bisected[] = [];
  for (const one of wanted) {
    const { pair, error } = one.example;
    const dependent = regressed.find(({ checkout }) => checkout.id === pair.id);
    if (!dependent) continue;
    workspace.progress.say(`Bisecting ${count(commits.length, 'commit')} on ${displayName(pair.id)}`);
    const shows = async (commit: string): Promise<Showing> => {
      const side = {
        cargo: dependent.subject.cargo.end,
        snapshot: await getOrAdd(snapshots, commit, () => snapshotAt(commit)),
      };
      const resolved = await resolveDependent(dependent, side, workspace.work);
      const folder = await sharedFolderOf(dependent, resolved, workspace);
      const built = await buildDependent(
        dependent,
        resolved,
        isTestError(error) ? 'test' : dependent.chosenFor ? 'check' : 'build',
        folder,
        workspace,
      );
      const { run } = judgeBuild(dependent, resolved, built, folder.path, { side: 'end', round: 1 }, header);
      return showsError(
        run,
        error,
        change.end.members.map(({ name }) => name),
      );
    };
    const { step, orEarlier } = await firstShowing(
      endsAtTheWorkTree ? commits : [...commits, undefined],
      async (next) => {
        const commit = next?.commit ?? '';
        // The library may not even have a manifest there.
        const answer = await shows(commit).catch((): Showing => 'unknown');
        workspace.progress.say(
          `  ${commit.slice(0, 10)}: ${{ yes: 'broken', no: 'fine', unknown: 'passed over' }[answer]}`,
        );
        return answer;
      },
    );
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
