import type { Experiment, Gap, RunPair } from '../model/report.js';
import type { Run } from '../model/run.js';
import { isCompilerBug, isJudged, isReal, STEP_ORDER, type Cause, type Outcome } from '../model/taxonomy.js';

export interface Circumstances {
  /** The experiment has no end run at all. */
  startsOnly: boolean;
  sides: Experiment['sides'];
}

interface Row {
  when: string;
  outcome: Outcome;
  fits: (crate: RunPair, circumstances: Circumstances) => boolean;
}

/** The first row that fits wins. From the sixth on, the end run is a real failure. */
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
    fits: (_, { sides }) => sides === 'unknown',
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
    when: 'A test that passed at the start fails at the end',
    outcome: 'regressed',
    fits: (crate) => brokenTests(crate).length > 0,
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
    when: 'The start did not build; the end builds, and a test fails',
    outcome: 'fixed',
    fits: ({ start, end }) => end?.cause === 'test-failure' && progress(start) < STEP_ORDER.test,
  },
  { when: 'Both are real failures', outcome: 'still-failing', fits: () => true },
];

export function outcomeOf(crate: RunPair, circumstances: Circumstances): Outcome {
  for (const { fits, outcome } of OUTCOME_TABLE) if (fits(crate, circumstances)) return outcome;
  return 'inconclusive';
}

/** NaN when the step is not known, which makes every comparison false. */
function progress(run: Run | null): number {
  return run?.step ? STEP_ORDER[run.step] : NaN;
}

function brokenTests({ start, end }: RunPair): string[] {
  const passed = new Set(start?.tests?.passed);
  return end?.tests?.failed.filter((test) => passed.has(test)) ?? [];
}

/** The tests that fail at the end and did not fail at the start. */
export function newlyFailedTests({ start, end }: RunPair): string[] {
  const failedBefore = new Set(start?.tests?.failed);
  return end?.tests?.failed.filter((test) => !failedBefore.has(test)) ?? [];
}

export function errorChanged({ start, end }: RunPair): boolean {
  const identity = (run: Run | null): string =>
    JSON.stringify([
      run?.cause,
      run?.culprits,
      run?.codes,
      run?.tests?.failed.length ? run.tests.failed : run?.signature,
    ]);
  return identity(start) !== identity(end);
}

/** The run that keeps an inconclusive crate from being judged. */
export function unjudgedRun({ start, end }: RunPair): Run | null {
  return [end, start].find((run) => run && !isJudged(run)) ?? null;
}

export function whyInconclusive(crate: RunPair): Cause | Gap {
  return unjudgedRun(crate)?.cause ?? (crate.start && crate.end ? 'unknown-sides' : 'missing-run');
}
