import type { Experiment, RunPair } from '../model/report.js';
import type { StoredRun } from '../model/stored-run.js';
import {
  isCompilerBug,
  isJudged,
  isReal,
  STEP_ORDER,
  type Cause,
  type Gap,
  type Outcome,
} from '../model/taxonomy.js';
import { hasBrokenTest } from './tests.js';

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
    when: 'A test fails or a test binary crashes, which ran at the start and did not',
    outcome: 'regressed',
    fits: ({ start, end }) =>
      start?.step === 'test' && end?.cause === 'test-failure' && hasBrokenTest(start.open(), end.open()),
  },
  {
    when: "The crate's library built at the start, where only other targets failed, and does not build at the end",
    outcome: 'regressed',
    fits: hasBrokenLibrary,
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
function progress(run: StoredRun | null): number {
  return run?.step ? STEP_ORDER[run.step] : NaN;
}

function hasBrokenLibrary({ start, end }: RunPair): boolean {
  if (!end || start?.class !== 'genuine' || !start.hasLibrariesBuilt) return false;
  if (end.class === 'dependency') return true;
  if (end.hasLibrariesBuilt) return false;
  const { librariesBuilt: built = [] } = start.open();
  return (end.open().errors ?? []).some(
    ({ kind, target, package: failed }) =>
      (kind === 'build-script' || target === 'lib' || target === 'build script') &&
      built.includes(failed?.name ?? ''),
  );
}

/** It passed at the start, and timed out or ran out of memory at the end. */
export function hasStalled({ start, end }: RunPair): boolean {
  return start?.class === 'success' && (end?.cause === 'timeout' || end?.cause === 'out-of-memory');
}

/** The run that keeps an inconclusive crate from being judged. */
export function unjudgedRun({ start, end }: RunPair): StoredRun | null {
  return [end, start].find((run) => run && !isJudged(run)) ?? null;
}

export function whyInconclusive(crate: RunPair): Cause | Gap {
  return unjudgedRun(crate)?.cause ?? (crate.start && crate.end ? 'unknown-sides' : 'missing-run');
}
