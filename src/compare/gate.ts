import type { CrateResult, Report, RootCause, Totals } from '../model/report.js';
import { failsGate, isJudged, type Verdict } from '../model/taxonomy.js';
import { count, figure } from '../util/words.js';

export const FAIL_ON = ['regression', 'inconclusive', 'never'] as const;
export type FailOn = (typeof FAIL_ON)[number];

export type Gate = 'passed' | 'failed' | 'bad-input';

export interface GateFacts {
  totals: Totals;
  causes: RootCause[];
  /** The crates of each experiment, its rounds merged. */
  experiments: CrateResult[][];
  hasExperimentWithoutEnd: boolean;
  problems: number;
  maxInconclusive: number;
}

const LEAST_FOR_A_DEAD_TOOLCHAIN = 5;

export function decideVerdict(facts: GateFacts): Pick<Report, 'verdict' | 'reasons' | 'unjudgedVerdict'> {
  const deadToolchain = facts.experiments.some(hasDeadToolchain)
    ? ['not one run of the end toolchain could be judged']
    : [];
  const unjudged = doubtsFromUnjudged(facts);
  const failures = [...breakage(facts), ...deadToolchain];
  const doubts = [
    ...(facts.problems > 0 ? [`${count(facts.problems, 'problem')} with the input`] : []),
    ...unjudged,
  ];
  return {
    verdict: verdictOf(failures, doubts),
    reasons: [...failures, ...doubts],
    unjudgedVerdict: verdictOf(deadToolchain, unjudged),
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

function breakage({ totals, causes }: GateFacts): string[] {
  const { regressed, failed } = totals.crates;
  const kinds = [
    regressed > 0 && count(regressed, 'regression'),
    failed > 0 && count(failed, 'failure'),
  ].filter(Boolean);
  const rootCauses = causes.filter(({ outcome }) => failsGate(outcome)).length;
  return kinds.length > 0 ? [`${kinds.join(' and ')} from ${count(rootCauses, 'root cause')}`] : [];
}

/** A toolchain that cannot even start would otherwise look like bad luck on every crate. */
function hasDeadToolchain(crates: CrateResult[]): boolean {
  if (crates.some(({ end }) => isJudged(end))) return false;
  return (
    crates.filter(({ start, outcome }) => start?.class === 'success' && outcome === 'inconclusive').length >=
    LEAST_FOR_A_DEAD_TOOLCHAIN
  );
}

function doubtsFromUnjudged({
  totals,
  causes,
  hasExperimentWithoutEnd,
  maxInconclusive,
}: GateFacts): string[] {
  const { inconclusive, skipped } = totals.crates;
  const tried = Object.values(totals.crates).reduce((sum, amount) => sum + amount) - skipped;
  const tooMany = inconclusive * 100 > maxInconclusive * tried;
  return [
    causes.some(({ suspectedHang }) => suspectedHang) && 'a hang in the compiler is suspected',
    inconclusive === tried && 'nothing could be judged',
    inconclusive < tried &&
      tooMany &&
      `${figure(inconclusive)} of ${count(tried, 'crate')} could not be judged, over the limit of ${maxInconclusive}%`,
    hasExperimentWithoutEnd && 'an experiment has no end run',
  ].filter((reason) => reason !== false);
}
