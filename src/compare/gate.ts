import { BUILDER_MODE, type Build } from '../model/builder-output.js';
import type { CrateResult, Report, Totals, UnjudgedGroup } from '../model/report.js';
import { CLASSES, isJudged, OUTCOMES, type Cause, type Verdict } from '../model/taxonomy.js';
import { count, figure } from '../util/words.js';
import type { Comparison } from './compare.js';

export const FAIL_ON = ['inconclusive', 'regression', 'never'] as const;
export type FailOn = (typeof FAIL_ON)[number];

export type Gate = 'passed' | 'failed' | 'bad-input';

export interface GateFacts extends Comparison {
  unjudged: UnjudgedGroup[];

  maxInconclusive: number;
}

const LEAST_FOR_A_DEAD_TOOLCHAIN = 5;
/** Failures that stop cargo before it compiles anything. An error that no rule knows may be one. */
const BEFORE_COMPILING = new Set<Cause>([
  'missing',
  'yanked',
  'unresolvable',
  'toolchain-too-old',
  'manifest',
  'unrecognised',
]);

export function decideVerdict(
  facts: GateFacts,
): Pick<Report, 'verdict' | 'reasons' | 'unjudgedVerdict' | 'totals'> {
  const totals = totalsOf(facts.crates);
  const noun = facts.libraries.length > 0 ? 'dependent' : 'crate';
  const deadToolchain = facts.series.some(({ crates }) => hasDeadToolchain(crates))
    ? [
        noun === 'crate'
          ? 'not one run of the end toolchain could be judged'
          : 'not one build with the change could be judged',
      ]
    : [];
  const unjudged = doubtsFromUnjudged(facts, totals, noun);
  const failures = [...breakage(totals, facts), ...deadToolchain];
  const doubts = [
    ...(facts.problems.length > 0 ? [`${count(facts.problems.length, 'problem')} with the input`] : []),
    ...unjudged,
  ];
  return {
    verdict: verdictOf(failures, doubts),
    reasons: [...failures, ...doubts],
    unjudgedVerdict: verdictOf(deadToolchain, unjudged),
    totals,
  };
}

function verdictOf(failures: string[], doubts: string[]): Verdict {
  return failures.length > 0 ? 'fail' : doubts.length > 0 ? 'inconclusive' : 'pass';
}

/** Bad input outranks the verdict, whatever `fail-on` says. */
export function gateOf({ verdict, problems }: Pick<Report, 'verdict' | 'problems'>, failOn: FailOn): Gate {
  if (problems.length > 0) return 'bad-input';
  const fails =
    failOn === 'regression' ? verdict === 'fail' : failOn === 'inconclusive' && verdict !== 'pass';
  return fails ? 'failed' : 'passed';
}

function totalsOf(crates: CrateResult[]): Totals {
  const zeros = <K extends string>(keys: readonly K[]): Record<K, number> =>
    Object.fromEntries(keys.map((key) => [key, 0])) as Record<K, number>;
  const totals = { crates: zeros(OUTCOMES), runs: zeros(CLASSES) };
  for (const { outcome, start, end } of crates) {
    totals.crates[outcome]++;
    if (start) totals.runs[start.class]++;
    if (end) totals.runs[end.class]++;
  }
  return totals;
}

function breakage(
  { crates: { regressed, failed, inconclusive, skipped } }: Totals,
  { crates, libraries }: GateFacts,
): string[] {
  if (regressed + failed === 0) return [];
  const tested = crates.length - inconclusive - skipped;
  const whole =
    libraries.length > 0
      ? count(tested, tested < crates.length ? 'tested dependent' : 'dependent')
      : count(crates.length, 'crate');
  if (regressed === 0) return [`${figure(failed)} of ${whole} failed`];
  return [
    `${figure(regressed)} of ${whole} regressed${failed > 0 ? `, and ${figure(failed)} more failed` : ''}`,
  ];
}

/** A toolchain that cannot even start would otherwise look like bad luck on every crate. */
function hasDeadToolchain(crates: CrateResult[]): boolean {
  if (crates.some(({ end }) => isJudged(end))) return false;
  const lost = crates.filter(
    ({ start, outcome }) => start?.class === 'success' && outcome === 'inconclusive',
  );
  return lost.length >= LEAST_FOR_A_DEAD_TOOLCHAIN;
}

export function isUnchanged(builds: Build[]): boolean {
  return builds.length > 0 && builds.every(({ unchanged }) => unchanged);
}

function gotCompiled({ start, end }: CrateResult): boolean {
  return [start, end].some(
    (run) => run && isJudged(run) && (!BEFORE_COMPILING.has(run.cause) || !run.hasLog),
  );
}

function doubtsFromUnjudged(
  { crates, unjudged, withoutEnd, maxInconclusive, libraries, series, builds }: GateFacts,
  totals: Totals,
  noun: string,
): string[] {
  if (crates.length === 0 && isUnchanged(builds)) return [];
  const { inconclusive, skipped } = totals.crates;
  const tried = crates.length - skipped;
  const tooMany = inconclusive * 100 > maxInconclusive * tried;
  const stopped = crates.filter(
    ({ outcome, gap }) => outcome === 'still-failing' && gap !== undefined,
  ).length;
  const stoppedTooMany =
    stopped > 0 && (libraries.length > 0 || (inconclusive + stopped) * 100 > maxInconclusive * tried);
  const unseen = crates.filter(
    ({ crater, outcome, start, end }) =>
      outcome === 'inconclusive' &&
      crater === 'regressed' &&
      [start, end].some((run) => !run || run.class === 'incomplete'),
  ).length;
  // The builder reports only dependents that were named, or that it found it could test.
  const isBuilders = series.some(({ rounds }) => rounds[0]?.mode === BUILDER_MODE);
  const untested =
    libraries.length === 0
      ? 0
      : crates.filter(
          ({ outcome, start, end }) =>
            outcome === 'inconclusive' &&
            (isBuilders ||
              start?.class === 'success' ||
              start?.step === 'test' ||
              end?.cause === 'not-tested'),
        ).length;
  return [
    unjudged.some(({ suspectedHang }) => suspectedHang) &&
      `a hang${noun === 'crate' ? ' in the compiler' : ''} is suspected`,
    inconclusive === tried && 'nothing could be judged',
    inconclusive < tried &&
      untested > 0 &&
      `only ${figure(tried - inconclusive)} of ${count(tried, noun)} could be tested`,
    inconclusive < tried &&
      untested === 0 &&
      tooMany &&
      `${figure(inconclusive)} of ${count(tried, noun)} could not be judged, over the limit of ${maxInconclusive}%`,
    inconclusive < tried && !crates.some(gotCompiled) && `no ${noun} got as far as being compiled`,
    stoppedTooMany &&
      `in ${count(stopped, noun)}, a test that already failed hides the others (${isBuilders ? 'name it in "skip-tests"' : 'use --no-fail-fast, and keep both streams'})`,
    unseen > 0 && `no whole logs were given for ${count(unseen, 'crate')} that crater calls regressed`,
    withoutEnd.length > 0 &&
      (noun === 'crate' ? 'an experiment has no end run' : 'nothing was built with the change'),
  ].filter((reason) => reason !== false);
}
