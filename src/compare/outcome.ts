import type { Experiment, RunPair } from '../model/report.js';
import type { Run, StoredRun } from '../model/run.js';
import type { Subject } from '../model/subject.js';
import {
  isCompilerBug,
  isJudged,
  isReal,
  STEP_ORDER,
  type Cause,
  type Gap,
  type Outcome,
} from '../model/taxonomy.js';
import {
  compiledSomething,
  failsInOtherTargets,
  fingerprintOf,
  hasBrokenLibrary,
  hasBrokenTarget,
  hasNewErrorNaming,
  hasOneErrorMore,
  hidesOtherTests,
  stopsEarly,
} from './old-failures.js';
import { hasBrokenTest } from './tests.js';

export interface Circumstances {
  /** The experiment has no end run at all. */
  startsOnly: boolean;
  sides: Experiment['sides'];
  /** The logs are cargo's own output, and not crater's. */
  isCargoOutput: boolean;
  subject: Subject;
}

/** Asks about the two runs in full. They are read once, and only if a row asks. */
type BothRuns = (test: (start: Run, end: Run) => boolean) => boolean;

interface Row {
  when: string;
  outcome: Outcome;
  gap?: Gap;
  fits: (pair: RunPair, circumstances: Circumstances, both: BothRuns) => boolean;
}

/** The first row that fits wins. After the row for an end that is not judged, the end run is a real failure. */
export const OUTCOME_TABLE: readonly Row[] = [
  {
    when: 'Crater skipped the crate',
    outcome: 'skipped',
    fits: ({ crater, start, end }) =>
      crater === 'skipped' || start?.cause === 'skipped' || end?.cause === 'skipped',
  },
  {
    when: 'The toolchains cannot be put in order',
    outcome: 'inconclusive',
    gap: 'unknown-sides',
    fits: (_, { sides }) => sides === 'unknown',
  },
  {
    when: 'The end passed, but shows a failure above `exit status: 0`, or alone has a test program that gave no result',
    outcome: 'inconclusive',
    gap: 'pass-in-doubt',
    fits: ({ start, end }) =>
      end?.rule === 'passed-by-exit-status' ||
      (end?.rule === 'passed-without-test-result' && end.crater === undefined && start?.rule !== end.rule),
  },
  {
    when: 'The end passed with no exit status, and never reaches a test program or a command that the start ran',
    outcome: 'inconclusive',
    gap: 'stopped-early',
    fits: (pair, { isCargoOutput }, both) =>
      isCargoOutput && pair.end?.class === 'success' && both(stopsEarly),
  },
  {
    when: 'The start is a real failure, and the end a success',
    outcome: 'fixed',
    fits: ({ start, end }) => isReal(start) && end?.class === 'success',
  },
  {
    when: 'The end is a success; or the start is, in an experiment with no end run at all',
    outcome: 'passed',
    fits: ({ start, end }, { startsOnly }) => (startsOnly ? start : end)?.class === 'success',
  },
  {
    when: 'The end is `infra`, `incomplete` or missing',
    outcome: 'inconclusive',
    fits: ({ end }) => !isJudged(end),
  },
  {
    when: 'There was a start run, and it was lost',
    outcome: 'inconclusive',
    // Crater compares two runs, so a crate that it lists had a start.
    fits: ({ start, lost, crater }) => !start && (lost?.start ?? crater) !== undefined,
  },
  { when: 'There is no start run', outcome: 'failed', fits: ({ start }) => !start },
  {
    when: 'The start is a success, or got past the step where the end fails',
    outcome: 'regressed',
    fits: ({ start, end }) => start?.class === 'success' || progress(start) > progress(end),
  },
  {
    when: 'A test fails or a test binary crashes, which ran at the start and did not',
    outcome: 'regressed',
    fits: (pair, { isCargoOutput }, both) =>
      (isCargoOutput || pair.start?.step === 'test') && both(hasBrokenTest),
  },
  {
    when: "The crate's library built at the start, where only other targets failed, and does not build at the end",
    outcome: 'regressed',
    fits: (pair, _, both) => pair.start?.class === 'genuine' && both(hasBrokenLibrary),
  },
  {
    when: 'A target compiled at the start, and does not at the end. Where the logs do not list those: the targets that failed still do, and now another does too',
    outcome: 'regressed',
    fits: ({ start }, _, both) => isReal(start) && both(hasBrokenTarget),
  },
  {
    when: 'The start is `infra` or `incomplete`',
    outcome: 'inconclusive',
    fits: ({ start }) => !isJudged(start),
  },
  {
    when: 'Only the end is an ICE or a compiler crash',
    outcome: 'regressed',
    fits: ({ start, end }) => isCompilerBug(end) && !isCompilerBug(start),
  },
  {
    when: 'A new error names the library under test',
    outcome: 'regressed',
    fits: (pair, { subject }, both) =>
      subject.kind === 'library' &&
      progress(pair.end) <= progress(pair.start) &&
      both((start, end) => hasNewErrorNaming(subject.libraries, start, end)),
  },
  {
    when: "In the builder's logs, every place that had an error still has one, and there is an error more",
    outcome: 'regressed',
    fits: (_, { isCargoOutput }, both) => isCargoOutput && both(hasOneErrorMore),
  },
  {
    when: "The builder found that the dependent builds with the library's published release. It is not counted as tested, and blocks nothing",
    outcome: 'still-failing',
    gap: 'left-behind',
    fits: (_, { subject }, both) =>
      subject.kind === 'library' && both((_start, end) => end.builder?.leftBehind === true),
  },
  {
    when: 'Nothing of the crate compiled on either side, and a library is under test or the builder made the logs',
    outcome: 'inconclusive',
    gap: 'nothing-compiled',
    fits: (_, { subject }, both) =>
      subject.kind !== 'crater' &&
      both(
        (start, end) =>
          (subject.kind === 'library' || end.builder !== undefined) &&
          !compiledSomething(start) &&
          !compiledSomething(end),
      ),
  },
  {
    when: 'The start did not build; the end builds, and a test fails',
    outcome: 'fixed',
    fits: ({ start, end }) => end?.cause === 'test-failure' && progress(start) < STEP_ORDER.test,
  },
  {
    when: 'The end has no exit status, and never reaches a test program or a command that the start ran',
    outcome: 'inconclusive',
    gap: 'stopped-early',
    fits: (_, { isCargoOutput }, both) => isCargoOutput && both(stopsEarly),
  },
  {
    when: "A log has more errors than can be read. Or, in cargo's own output, other targets fail than at the start",
    outcome: 'inconclusive',
    gap: 'hidden-by-old-failure',
    fits: (_, { isCargoOutput }, both) =>
      both(
        (start, end) =>
          start.partlyRead ?? end.partlyRead ?? (isCargoOutput && failsInOtherTargets(start, end)),
      ),
  },
  {
    when: "In cargo's own output, a failed test stopped both runs, or the failed tests have no names; or in the builder's, a test program died. The gate counts such a crate as not judged",
    outcome: 'still-failing',
    gap: 'hidden-by-old-failure',
    fits: (_, { isCargoOutput }, both) => isCargoOutput && both(hidesOtherTests),
  },
  { when: 'Both are real failures', outcome: 'still-failing', fits: () => true },
];

export function judgePair(
  pair: RunPair,
  circumstances: Circumstances,
): Pick<RunPair, 'outcome' | 'gap' | 'errorChanged'> {
  let opened: [Run, Run] | undefined;
  const both: BothRuns = (test) =>
    pair.start !== null && pair.end !== null && test(...(opened ??= [pair.start.open(), pair.end.open()]));
  const { outcome = 'inconclusive', gap } =
    OUTCOME_TABLE.find(({ fits }) => fits(pair, circumstances, both)) ?? {};
  const errorChanged =
    outcome === 'still-failing' && both((start, end) => fingerprintOf(start) !== fingerprintOf(end));
  return { outcome, gap, errorChanged: errorChanged || undefined };
}

/** NaN when the step is not known, which makes every comparison false. */
function progress(run: StoredRun | null): number {
  return run?.step ? STEP_ORDER[run.step] : NaN;
}

/** The start got to its end, and the end hung, or ran out of memory, threads or descriptors. The change may be the reason. */
export function hasStalled({ start, end }: RunPair): boolean {
  if (!start || !end || end.step === 'download') return false;
  if (end.cause !== 'timeout' && end.cause !== 'out-of-memory' && !end.rule.startsWith('resource-limit'))
    return false;
  if (!isReal(start)) return start.class === 'success';
  const { binaries, failedFast } = start.open();
  return !failedFast && binaries !== undefined && binaries.every(({ finished }) => finished);
}

/** The run that keeps an inconclusive crate from being judged. */
export function unjudgedRun({ start, end }: RunPair): StoredRun | null {
  return [end, start].find((run) => run && !isJudged(run)) ?? null;
}

export function whyInconclusive(crate: RunPair): Cause | Gap {
  return unjudgedRun(crate)?.cause ?? (crate.start && crate.end ? crate.gap : undefined) ?? 'missing-run';
}
