import type { Build } from '../model/builder-output.js';
import type { CrateResult, Reason, Report, Totals, UnjudgedGroup } from '../model/report.js';
import { CLASSES, isJudged, OUTCOMES, type Cause, type FailOn, type Verdict } from '../model/taxonomy.js';
import type { Comparison } from './compare.js';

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
  const deadToolchain: Reason[] = facts.series.some(({ crates }) => hasDeadToolchain(crates))
    ? [{ kind: 'dead-toolchain' }]
    : [];
  const unjudged = doubtsFromUnjudged(facts, totals);
  const broken: Reason[] = totals.crates.regressed + totals.crates.failed > 0 ? [{ kind: 'broken' }] : [];
  const failures = [...broken, ...deadToolchain];
  const wasCutShort = facts.builds.some(({ search }) => search?.notSearched?.some(({ mayPass }) => mayPass));
  const doubts: Reason[] = [
    ...(facts.problems.length > 0 ? [{ kind: 'bad-input' } as const] : []),
    ...unjudged,
    ...(wasCutShort ? [{ kind: 'not-searched' } as const] : []),
  ];
  return {
    verdict: verdictOf(failures, doubts),
    reasons: [...failures, ...doubts],
    unjudgedVerdict: verdictOf(deadToolchain, unjudged),
    totals,
  };
}

function verdictOf(failures: Reason[], doubts: Reason[]): Verdict {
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

export function isLeftBehind({ gap }: CrateResult): boolean {
  return gap === 'left-behind';
}

function gotCompiled({ start, end }: CrateResult): boolean {
  return [start, end].some(
    (run) => run && isJudged(run) && (!BEFORE_COMPILING.has(run.cause) || !run.hasLog),
  );
}

function doubtsFromUnjudged(
  { crates, unjudged, withoutEnd, maxInconclusive, subject, builds }: GateFacts,
  totals: Totals,
): Reason[] {
  if (crates.length === 0 ? isUnchanged(builds) : crates.every(isLeftBehind)) return [];
  const { inconclusive, skipped } = totals.crates;
  const tried = crates.length - skipped - crates.filter(isLeftBehind).length;
  const tooMany = inconclusive * 100 > maxInconclusive * tried;
  const stopped = crates.filter(
    ({ outcome, gap }) => outcome === 'still-failing' && gap === 'hidden-by-old-failure',
  ).length;
  const stoppedTooMany =
    stopped > 0 && (subject.kind === 'library' || (inconclusive + stopped) * 100 > maxInconclusive * tried);
  const unseen = crates.filter(
    ({ crater, outcome, start, end }) =>
      outcome === 'inconclusive' &&
      crater === 'regressed' &&
      [start, end].some((run) => !run || run.class === 'incomplete'),
  ).length;
  // The builder reports only dependents that were named, or that it found it could test.
  const untested =
    subject.kind !== 'library'
      ? 0
      : crates.filter(
          ({ outcome, start, end }) =>
            outcome === 'inconclusive' &&
            (subject.isBuilders ||
              start?.class === 'success' ||
              start?.step === 'test' ||
              end?.cause === 'not-tested'),
        ).length;
  const someWereJudged = inconclusive < tried;
  const reasons: (Reason | false)[] = [
    unjudged.some(({ suspectedHang }) => suspectedHang) && { kind: 'suspected-hang' },
    !someWereJudged && { kind: 'nothing-judged' },
    someWereJudged && untested > 0 && { kind: 'some-untested' },
    someWereJudged && untested === 0 && tooMany && { kind: 'too-many-unjudged', amount: maxInconclusive },
    someWereJudged && !crates.some(gotCompiled) && { kind: 'nothing-compiled' },
    stoppedTooMany && { kind: 'hidden-tests', amount: stopped },
    unseen > 0 && { kind: 'unseen-regressions', amount: unseen },
    withoutEnd.length > 0 && { kind: 'no-end' },
  ];
  return reasons.filter((reason) => reason !== false);
}
