/** The public vocabulary: workflows and stored reports depend on every name here. */

export const CAUSES = {
  success: ['none'],
  infra: [
    'disk-full',
    'out-of-memory',
    'timeout',
    'network',
    'docker',
    'corrupt-cache',
    'broken-toolchain',
    'resource-limit',
  ],
  dependency: [
    'dependency-compile',
    'dependency-build-script',
    'system-library',
    'missing',
    'yanked',
    'unresolvable',
    'toolchain-too-old',
  ],
  genuine: [
    'compile-error',
    'lint',
    'build-script',
    'link-error',
    'test-failure',
    'manifest',
    'ice',
    'compiler-crash',
    'unrecognised',
  ],
  incomplete: ['truncated', 'cut-off', 'no-diagnostic', 'skipped', 'not-tested'],
} as const;

export type RunClass = keyof typeof CAUSES;
export type Cause = (typeof CAUSES)[RunClass][number];
/** A class with one of its own causes. */
export type ClassAndCause = { [C in RunClass]: { class: C; cause: (typeof CAUSES)[C][number] } }[RunClass];

export const CLASSES = Object.keys(CAUSES) as RunClass[];
export const ALL_CAUSES: Cause[] = Object.values(CAUSES).flat();

export const OUTCOMES = [
  'regressed',
  'failed',
  'inconclusive',
  'flaky',
  'accepted',
  'still-failing',
  'fixed',
  'passed',
  'skipped',
] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** Why a crate is inconclusive when no run is to blame. */
export const GAPS = [
  'missing-run',
  'unknown-sides',
  'stopped-early',
  'pass-in-doubt',
  'nothing-compiled',
  'hidden-by-old-failure',
  'left-behind',
] as const;
export type Gap = (typeof GAPS)[number];

export const TAGS = ['opted-in', 'unstable', 'warned-before'] as const;
export type Tag = (typeof TAGS)[number];

export type Verdict = 'pass' | 'inconclusive' | 'fail';

export const FAIL_ON = ['inconclusive', 'regression', 'never'] as const;
export type FailOn = (typeof FAIL_ON)[number];

export const SIDES = ['start', 'end'] as const;
export type Side = (typeof SIDES)[number];

/** How far a run has come when it is at each step. Steps of different modes share a number. */
export const STEP_ORDER = {
  download: 0,
  prepare: 1,
  metadata: 2,
  check: 3,
  clippy: 3,
  fix: 3,
  build: 3,
  doc: 3,
  'test-build': 4,
  'docs-rs': 4,
  test: 5,
} as const;
export type Step = keyof typeof STEP_ORDER;
export const STEPS = Object.keys(STEP_ORDER) as Step[];

export function isReal(run: { class: RunClass } | null): boolean {
  return run?.class === 'genuine' || run?.class === 'dependency';
}

/** Whether the run says something about the code. */
export function isJudged(run: { class: RunClass } | null): boolean {
  return run?.class === 'success' || isReal(run);
}

export function isCompilerBug(run: { cause: string } | null): boolean {
  return run?.cause === 'ice' || run?.cause === 'compiler-crash';
}

export function failsGate(outcome: Outcome): boolean {
  return outcome === 'regressed' || outcome === 'failed';
}

const WORDS: Partial<Record<Cause | Gap, string>> = {
  none: 'passed',
  ice: 'ICE',
  'dependency-compile': 'dependency does not compile',
  'dependency-build-script': "dependency's build script",
  missing: 'missing dependency',
  yanked: 'yanked dependency',
  unresolvable: 'unresolvable dependencies',
  unrecognised: 'unrecognised error',
  truncated: 'log truncated',
  'cut-off': 'log cut off',
  'missing-run': 'a run is missing',
  'unknown-sides': 'start and end unknown',
  'stopped-early': 'the log stops before all was run',
  'pass-in-doubt': 'the log does not bear out its pass',
  'nothing-compiled': 'it compiled on neither side',
  'hidden-by-old-failure': 'an older failure may hide a new one',
  'left-behind': 'left behind by an earlier change',
  'not-tested': 'the change was not built',
};

export function causeInWords(cause: Cause | Gap): string {
  return WORDS[cause] ?? cause.replaceAll('-', ' ');
}
