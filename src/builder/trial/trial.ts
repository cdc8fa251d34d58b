/** One dependent: the builds that `nextBuild` asks for, over again whenever a part of it has to be set aside. */

import { newErrors, showsTheLibrary } from '../../compare/old-failures.js';
import { nextBuild, type NextBuild } from '../../compare/trial.js';
import { withAnnotations } from '../../explain/crate-errors.js';
import { locatorFor } from '../../explain/library/in-logs.js';
import { tiesOf } from '../../explain/library/ties.js';
import { decidingError } from '../../model/errors.js';
import type { RunPair } from '../../model/report.js';
import type { Run } from '../../model/run.js';
import { causeInWords, isReal, SIDES, type Side } from '../../model/taxonomy.js';
import { orNothing } from '../../util/collections.js';
import { joined } from '../../util/words.js';
import type { BuildLog } from '../output/log-folder.js';
import { goalOf, type Goal } from '../plan/commands.js';
import {
  builtAllThatIsShipped,
  builtTheMainTargets,
  withoutOldFailures,
  workingFeatures,
  type PassResult,
} from '../plan/narrowing.js';
import type { Selection } from '../plan/selection.js';
import { mayBeLeftBehind, whyUntestable } from '../plan/untestable.js';
import { changeOf, memberNames, sideOf } from '../subject.js';
import { buildDependent } from '../workspace/build.js';
import { resolveDependent, type ResolvedDependent } from '../workspace/resolve.js';
import type { SurveyedDependent } from '../workspace/survey.js';
import type { Workspace } from '../workspace/workspace.js';
import { judgeBuild, notTested, pairOf, type CommonHeader, type JudgedBuild } from './logs.js';
import { raisedRustVersions, warningsAdded } from './warnings.js';

export interface TrialResult {
  logs: BuildLog[];
  /** Why it shows nothing about the change, if it could not have whatever the change was. */
  untestable?: string;
  isLeftBehind?: true;
  /** Its files are kept, to trace the break with. */
  regressed?: SurveyedDependent;
}

const FIRST_START: NextBuild = { side: 'start', round: 1 };

export class Trial {
  private dependent: SurveyedDependent;
  private readonly goal: Goal;
  private builds: Record<Side, JudgedBuild[]> = { start: [], end: [] };
  /** The first build can use the tree as it was resolved. */
  private waiting?: ResolvedDependent;
  private isMadeSureOf = false;
  private hasTriedFeatures = false;

  /** The dependent has been resolved for the end. */
  constructor(
    private readonly first: ResolvedDependent,
    private readonly workspace: Workspace,
    private readonly header: CommonHeader,
  ) {
    this.dependent = first.dependent;
    this.goal = goalOf(first.dependent);
    this.waiting = first;
  }

  async run(): Promise<TrialResult> {
    for (let next; (next = await this.next());) {
      const { side, round, fromEmpty } = next;
      this.builds[side][round - 1] = await this.buildAndSay(next);
      this.isMadeSureOf ||= fromEmpty === true;
      const selection = side === 'start' && round === 1 ? await this.narrowed() : undefined;
      if (!selection) continue;
      this.dependent = { ...this.dependent, selection };
      this.builds = { start: [], end: [] };
    }
    return this.result();
  }

  private get firstRound(): Partial<Record<Side, JudgedBuild>> & { pair?: RunPair } {
    const [start, end] = SIDES.map((side) => this.builds[side][0]);
    const pair =
      start && end && pairOf(this.dependent.checkout.id, start.run, end.run, this.header.libraries);
    return { start, end, pair };
  }

  private async next(): Promise<NextBuild | undefined> {
    const { start, end, pair } = this.firstRound;
    return nextBuild({
      pair,
      start: this.builds.start.map(({ run }) => run.class),
      end: this.builds.end.map(({ run }) => run.class),
      isTied: start !== undefined && end !== undefined && (await this.isTied(start.run, end.run)),
      isMadeSureOf: this.isMadeSureOf,
    });
  }

  private async isTied(start: Run, end: Run): Promise<boolean> {
    const { libraries, api } = this.header;
    if (showsTheLibrary(libraries, start, end)) return true;
    const errors = newErrors(start, end).filter(({ kind }) => kind === 'compile');
    const changes = errors.length > 0 ? ((await api)?.changes ?? []) : [];
    return errors.some(
      (error) => tiesOf(withAnnotations(error), changes, locatorFor(end, libraries)).length > 0,
    );
  }

  /** It fails alike on both sides and builds with the release that it has, so the break was merged earlier. */
  private async isLeftBehind(pair: RunPair, { run, built }: JudgedBuild): Promise<boolean> {
    const { subject, selection, lock, uses } = this.dependent;
    const buildsWhatItShips = (results: PassResult[]): boolean =>
      results.every((result) => builtAllThatIsShipped(selection, result));
    const members = memberNames(subject, 'start');
    const hasRelease = lock !== undefined && uses.some(({ source }) => source !== null);
    if (this.goal !== 'test' || !hasRelease) return false;
    if (!mayBeLeftBehind(pair, run, buildsWhatItShips(built.results), members)) return false;
    const released = await this.build(FIRST_START, 'build', this.dependent, { cargo: subject.cargo.start });
    const { results } = released.built;
    return released.run.class === 'success' || (results.length > 0 && buildsWhatItShips(results));
  }

  /** A smaller selection, where the start shows that a part of this one fails whatever the change is. */
  private async narrowed(): Promise<Selection | undefined> {
    const { selection, settings } = this.dependent;
    const { start, end, pair } = this.firstRound;
    if (!start || !end || !pair) return undefined;
    const failedPass = start.built.results.findIndex((result) => !builtTheMainTargets(selection, result));
    if (failedPass < 0) return withoutOldFailures(selection, pair, start.built.results, end.built.results);
    if (this.hasTriedFeatures || settings.features || !isReal(start.run)) return undefined;
    this.hasTriedFeatures = true;
    return workingFeatures(selection, failedPass > 0, async (features) => {
      const tried = { ...selection, features, moreFeatures: [] };
      const { built } = await this.build(FIRST_START, 'check', { ...this.dependent, selection: tried });
      return built.results.some((result) => builtTheMainTargets(tried, result));
    });
  }

  private async result(): Promise<TrialResult> {
    const { dependent, header, workspace } = this;
    const { start, end, pair } = this.firstRound;
    const untested = (reason: string): TrialResult => notTested(dependent.checkout, reason, header);
    if (!end) return untested('it was not built');
    const hasPassed = end.run.class === 'success';
    if (hasPassed && end.run.builtTargets?.length === 0)
      return untested('all of it that can use the library had to be set aside');
    const compileStart = async (): Promise<Run> =>
      (await this.build(FIRST_START, this.goal === 'check' ? 'check' : 'build')).run;
    end.header.newWarnings = orNothing([
      ...raisedRustVersions(this.first),
      ...(hasPassed ? await warningsAdded(dependent, end, workspace, compileStart) : []),
    ]);
    if (hasPassed || !start || !pair) return { logs: [end] };
    const logs = [...this.builds.start, ...this.builds.end];
    if (await this.isLeftBehind(pair, start)) {
      if (changeOf(dependent.subject)?.ignoredFiles.length)
        return untested(
          'it fails on both sides, and builds with the published release. The library publishes files that git ignores, so the base has those of the work tree, and the change may be the reason',
        );
      if (end.header.builder) end.header.builder.leftBehind = true;
      return { logs, isLeftBehind: true };
    }
    if (pair.gap === 'nothing-compiled' && start.run.step === 'prepare' && dependent.lock)
      return untested(
        `the builder could not set it up, though cargo resolves it as it is (${decidingError(start.run)?.evidence?.text ?? 'no error was given'}). That is no fault of the dependent's. Give it "features" or a "command" in the config file`,
      );
    return {
      logs,
      untestable: whyUntestable(pair, start.run, this.goal === 'check'),
      regressed: pair.outcome === 'regressed' ? dependent : undefined,
    };
  }

  private async buildAndSay(next: NextBuild): Promise<JudgedBuild> {
    const began = performance.now();
    const judged = await this.build(next, this.goal);
    this.dependent = { ...this.dependent, selection: judged.built.selection };
    const how = [
      this.header.against[next.side],
      next.round > 1 && 'second round',
      next.fromEmpty && 'from an empty folder',
    ];
    const seconds = ((performance.now() - began) / 1000).toFixed(1);
    this.workspace.progress.say(`  ${joined(', ', how)}: ${causeInWords(judged.run.cause)} (${seconds} s)`);
    return judged;
  }

  private async build(
    next: NextBuild,
    goal: Goal,
    dependent = this.dependent,
    side = sideOf(dependent.subject, next.side),
  ): Promise<JudgedBuild> {
    const { workspace } = this;
    const resolved = this.waiting ?? (await resolveDependent(dependent, side, workspace.work));
    this.waiting = undefined;
    const built = await buildDependent(resolved, goal, workspace, next);
    const judged = judgeBuild(resolved, built, next, this.header);
    if (next.fromEmpty === true || judged.run.cause === 'corrupt-cache') built.folder.clear();
    return judged.run.cause === 'corrupt-cache' && !next.fromEmpty
      ? this.build({ ...next, fromEmpty: true }, goal, dependent, side)
      : judged;
  }
}
