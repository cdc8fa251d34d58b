/** One dependent: the builds that `nextBuild` asks for, over again whenever a part of it has to be set aside. */

import { join } from 'node:path';
import { compiledSomething, newErrors, showsTheLibrary } from '../../compare/old-failures.js';
import { whyInconclusive } from '../../compare/outcome.js';
import { nextBuild, type NextBuild } from '../../compare/trial.js';
import { withAnnotations } from '../../explain/crate-errors.js';
import { locatorFor } from '../../explain/library/in-logs.js';
import { tiesOf } from '../../explain/library/ties.js';
import { decidingError } from '../../model/errors.js';
import type { RunPair } from '../../model/report.js';
import type { Run, RunError, SetAside } from '../../model/run.js';
import { causeInWords, isReal, SIDES, type Side } from '../../model/taxonomy.js';
import { orNothing } from '../../util/collections.js';
import { NotTested, type BuildContext } from '../context.js';
import type { BuildLog } from '../output/log-folder.js';
import type { Goal } from '../plan/commands.js';
import {
  builtAllThatIsShipped,
  builtTheMainTargets,
  failsOnlyWithMoreFeatures,
  targetsBrokenOnBothSides,
  workingFeatures,
  type PassResult,
} from '../plan/narrowing.js';
import type { Selection } from '../plan/selection.js';
import type { Dependent } from '../sources/source.js';
import { changeOf, sideOf, type BuildSubject } from '../subject.js';
import { BuildFolder } from '../workspace/build-folder.js';
import { buildDependent, sharedFolderOf, type Workspace } from '../workspace/build.js';
import { resolveDependent, usesThePatch, type ResolvedDependent } from '../workspace/resolve.js';
import { survey, type SurveyedDependent } from '../workspace/survey.js';
import { judgeBuild, notTestedLogs, pairOf, type CommonHeader, type JudgedBuild } from './logs.js';
import { raisedRustVersions, warningsAdded } from './warnings.js';

/** A dependent that has been fetched, and resolved for the end. */
export interface ReadyDependent {
  dependent: SurveyedDependent;
  end: ResolvedDependent;
}

export interface TrialResult {
  logs: BuildLog[];
  /** Why it shows nothing about the change, if it could not have whatever the change was. */
  untestable?: string;
  isLeftBehind?: true;
  /** Its files are kept, to trace the break with. */
  regressed?: SurveyedDependent;
}

/** It needs no sandbox and no build folder, so it can go on while another dependent builds. */
export async function getReady(
  listed: Dependent,
  subject: BuildSubject,
  context: BuildContext,
): Promise<ReadyDependent> {
  let dependent = await survey(listed, subject, context);
  const resolveEnd = (): Promise<ResolvedDependent> =>
    resolveDependent(dependent, sideOf(dependent.subject, 'end'), context.work);
  let end = await resolveEnd();
  if (subject.kind !== 'library') return { dependent, end };
  const { selection } = dependent;
  if (!usesThePatch(end) && selection.indirectFeatures.length > 0) {
    dependent = { ...dependent, selection: { ...selection, features: selection.indirectFeatures } };
    end = await resolveEnd();
  }
  if (usesThePatch(end)) return { dependent, end };
  const names = subject.change.tested.map(({ name }) => name).join(' or ');
  throw new NotTested(
    `its build here does not take ${names} from this repository. It may use it on another platform, from a folder of its own, or with "features" that the config file can give`,
  );
}

export class Trial {
  private dependent: SurveyedDependent;
  private readonly goal: Goal;
  private builds: Record<Side, JudgedBuild[]> = { start: [], end: [] };
  /** The first build can use the tree as it was got ready. */
  private waiting?: ResolvedDependent;
  private isMadeSureOf = false;
  private hasTriedFeatures = false;

  constructor(
    private readonly ready: ReadyDependent,
    private readonly workspace: Workspace,
    private readonly header: CommonHeader,
  ) {
    this.dependent = ready.dependent;
    this.goal = ready.dependent.chosenFor ? 'check' : 'test';
    this.waiting = ready.end;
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

  private get pair(): RunPair | undefined {
    const {
      start: [start],
      end: [end],
    } = this.builds;
    return start && end && pairOf(this.dependent.checkout.id, start.run, end.run, this.header.libraries);
  }

  private async next(): Promise<NextBuild | undefined> {
    const { start, end } = this.builds;
    return nextBuild({
      pair: this.pair,
      start: start.map(({ run }) => run.class),
      end: end.map(({ run }) => run.class),
      isTied: start[0] !== undefined && end[0] !== undefined && (await this.isTied(start[0].run, end[0].run)),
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

  /** A break that was merged earlier: the library compiles, the dependent fails alike on both sides, and it builds with the release that it has. */
  private async buildsWithItsRelease(pair: RunPair, { run, built }: JudgedBuild): Promise<boolean> {
    const { dependent } = this;
    const isLibrarys = ({ package: failed }: RunError): boolean =>
      changeOf(dependent.subject)?.start.members.some(({ name }) => name === failed?.name) === true;
    const shipsNothing = (results: PassResult[]): boolean =>
      results.some((result) => !builtAllThatIsShipped(dependent.selection, result));
    const failsToCompile =
      run.step === 'prepare'
        ? run.errors?.some(({ excerpt }) => excerpt?.includes('does not have'))
        : !run.errors?.some(isLibrarys) && (pair.gap === 'nothing-compiled' || shipsNothing(built.results));
    const hasRelease = dependent.lock !== undefined && dependent.uses.some(({ source }) => source !== null);
    if (
      this.goal !== 'test' ||
      !hasRelease ||
      !failsToCompile ||
      !(pair.outcome === 'still-failing' || pair.gap === 'nothing-compiled')
    )
      return false;
    const released = await this.build({ side: 'start', round: 1 }, 'build', dependent, {
      cargo: dependent.subject.cargo.start,
    });
    return (
      released.run.class === 'success' ||
      (released.built.results.length > 0 && !shipsNothing(released.built.results))
    );
  }

  /** A smaller selection, where the start shows that a part of this one fails whatever the change is. */
  private async narrowed(): Promise<Selection | undefined> {
    const { selection, settings } = this.dependent;
    const [before = [], after = []] = SIDES.map((side) => this.builds[side][0]?.built.results);
    const failedPass = before.findIndex((result) => !builtTheMainTargets(selection, result));
    if (failedPass >= 0) {
      if (this.hasTriedFeatures || settings.features || !isReal(this.builds.start[0]?.run ?? null))
        return undefined;
      this.hasTriedFeatures = true;
      return workingFeatures(selection, failedPass > 0, (features) => this.buildsAtTheStart(features));
    }
    const { outcome, gap } = this.pair ?? {};
    if (outcome !== 'still-failing' && gap !== 'hidden-by-old-failure') return undefined;
    const broken = targetsBrokenOnBothSides(selection, before, after);
    if (broken.length > 0) return { ...selection, setAside: [...selection.setAside, ...broken] };
    if (!failsOnlyWithMoreFeatures(before)) return undefined;
    const tests: SetAside = {
      kind: 'tests',
      name: selection.moreFeatures.join(', '),
      why: 'they fail before the change too',
    };
    return { ...selection, testsMoreFeatures: false, setAside: [...selection.setAside, tests] };
  }

  private async buildsAtTheStart(features: string[]): Promise<boolean> {
    const selection = { ...this.dependent.selection, features, moreFeatures: [] };
    const { built } = await this.build({ side: 'start', round: 1 }, 'check', {
      ...this.dependent,
      selection,
    });
    return built.results.some((result) => builtTheMainTargets(selection, result));
  }

  private async result(): Promise<TrialResult> {
    const { dependent, header, workspace, pair } = this;
    const {
      start: [start],
      end: [end],
    } = this.builds;
    const untested = (reason: string): TrialResult => ({
      logs: notTestedLogs(dependent.checkout, reason, header),
      untestable: reason,
    });
    if (!end) return untested('it was not built');
    const hasPassed = end.run.class === 'success';
    if (hasPassed && end.run.builtTargets?.length === 0)
      return untested('all of it that can use the library had to be set aside');
    const compileStart = async (): Promise<Run> =>
      (await this.build({ side: 'start', round: 1 }, this.goal === 'check' ? 'check' : 'build')).run;
    end.header.newWarnings = orNothing([
      ...raisedRustVersions(dependent, this.ready.end),
      ...(hasPassed ? await warningsAdded(dependent, end, workspace, compileStart) : []),
    ]);
    if (hasPassed || !start || !pair) return { logs: [end] };
    const logs = [...this.builds.start, ...this.builds.end];
    if (await this.buildsWithItsRelease(pair, start)) {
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
    this.workspace.progress.say(
      `  ${how.filter(Boolean).join(', ')}: ${causeInWords(judged.run.cause)} (${seconds} s)`,
    );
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
    const folder = next.fromEmpty
      ? new BuildFolder(join(dependent.home, 'empty'))
      : await sharedFolderOf(dependent, resolved, workspace);
    const built = await buildDependent(dependent, resolved, goal, folder, workspace);
    const judged = judgeBuild(dependent, resolved, built, folder.path, next, this.header);
    if (next.fromEmpty === true || judged.run.cause === 'corrupt-cache') folder.clear();
    return judged.run.cause === 'corrupt-cache' && !next.fromEmpty
      ? this.build({ ...next, fromEmpty: true }, goal, dependent, side)
      : judged;
  }
}

/** One that worked before and cannot be judged now is passed over only if it was just a guess: the change may be the reason. */
function whyUntestable(pair: RunPair, start: Run, isAGuess: boolean): string | undefined {
  const isUnjudged = pair.outcome === 'inconclusive' || pair.gap !== undefined;
  const workedBefore =
    start.class === 'success' || (pair.gap === undefined && isReal(start) && compiledSomething(start));
  if (!isUnjudged || (workedBefore && !isAGuess)) return undefined;
  const why = decidingError(start)?.evidence?.text;
  return `${causeInWords(whyInconclusive(pair))}${why ? ` (${why})` : ''}`;
}
