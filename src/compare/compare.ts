/** The second pass: from runs to outcomes, root causes and the verdict. */
import type { Readings } from '../model/readings.js';
import type { CrateResult, Problem, Report, Totals } from '../model/report.js';
import { CLASSES, OUTCOMES } from '../model/taxonomy.js';
import { compareText, orNothing } from '../util/collections.js';
import { count, figure } from '../util/words.js';
import { acceptLine, AcceptList, type AcceptEntry } from '../explain/accept.js';
import { applyBaseline } from './baseline.js';
import { failureCauses } from '../explain/failure-causes.js';
import { decideVerdict } from './gate.js';
import { inconclusiveCauses } from '../explain/inconclusive-causes.js';
import { errorChanged, outcomeOf } from './outcome.js';
import { pairRuns, type PairedExperiment } from './pair.js';
import { groupRounds } from './round-groups.js';
import { mergeRounds } from './rounds.js';
import { collectWarnings } from './warnings.js';

export interface CompareOptions {
  maxInconclusive: number;
  expect?: number;
  config?: { file: string; accept: readonly AcceptEntry[] };
  /** `YYYY-MM-DD`, for entries that expire. */
  today: string;
}

/** Takes the runs over: they become part of the report. */
export function compare(logs: Readings, baseline: Readings | undefined, options: CompareOptions): Report {
  const { experiments, problems } = pairAll(logs, baseline);
  const withoutEnd = experiments.filter(hasStartsOnly);
  for (const paired of experiments) {
    const circumstances = { startsOnly: withoutEnd.includes(paired), sides: paired.experiment.sides };
    for (const crate of paired.crates.values()) crate.outcome = outcomeOf(crate, circumstances);
  }

  const groups = groupRounds(experiments);
  for (const [first, ...later] of groups)
    for (const { experiment } of later) experiment.roundOf = first.experiment.name;
  const merged = groups.map(mergeRounds);
  const crates = merged
    .flat()
    .sort((a, b) => compareText(a.id, b.id) || compareText(a.experiment, b.experiment));
  for (const crate of crates)
    if (crate.outcome === 'still-failing' && errorChanged(crate)) crate.errorChanged = true;

  const { config, expect = 0, maxInconclusive, today } = options;
  const accepts = new AcceptList(config?.accept ?? [], today);
  const failures = failureCauses(crates, accepts);
  const accepted = failures.filter(({ outcome }) => outcome === 'accepted');
  const causes = [
    ...failures.filter(({ outcome }) => outcome !== 'accepted'),
    ...inconclusiveCauses(crates),
    ...accepted,
  ];
  if (crates.length < expect) {
    const message = `found ${count(crates.length, 'crate')} and expected at least ${figure(expect)}. Check that every job uploaded its logs or its report.`;
    problems.push({ input: 'expect', message, overall: true });
  }

  const totals = totalsOf(crates);
  const hasExperimentWithoutEnd = withoutEnd.length > 0;
  const uniqueProblems = distinct(problems);
  return {
    ...decideVerdict({
      totals,
      causes,
      experiments: merged,
      hasExperimentWithoutEnd,
      problems: uniqueProblems.length,
      maxInconclusive,
    }),
    totals,
    experiments: groups.flat().map(({ experiment }) => experiment),
    config: config && {
      file: config.file,
      expired: orNothing(accepts.expired.map(acceptLine)),
      unused: orNothing(accepts.unused.map(acceptLine)),
    },
    problems: uniqueProblems,
    warnings: collectWarnings(
      crates,
      causes,
      withoutEnd.map(({ experiment }) => experiment),
    ),
    causes,
    crates,
  };
}

function pairAll(
  logs: Readings,
  baseline: Readings | undefined,
): { experiments: PairedExperiment[]; problems: Problem[] } {
  const starts = pairRuns(baseline?.batches ?? []);
  const experiments = pairRuns(logs.batches, new Set(starts.flatMap(({ toolchains }) => toolchains)));
  const problems = [
    ...logs.problems,
    ...(baseline?.problems ?? []),
    ...[...starts, ...experiments].flatMap(orderProblem),
  ];
  if (baseline) problems.push(...applyBaseline(experiments, starts, baseline.problems.length > 0));
  return { experiments, problems };
}

function orderProblem({ experiment, toolchains }: PairedExperiment): Problem[] {
  if (experiment.sides !== 'unknown') return [];
  const message = `nothing shows which of ${toolchains.join(' and ')} is the start. Give the start toolchain's logs as the baseline, or add the experiment's config.json.`;
  return [{ input: experiment.name ?? 'logs', message, overall: true }];
}

function hasStartsOnly({ crates }: PairedExperiment): boolean {
  let hasStart = false;
  for (const { start, end, lost } of crates.values()) {
    if (end ?? lost?.end) return false;
    hasStart ||= start !== null;
  }
  return hasStart;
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

function distinct(problems: Problem[]): Problem[] {
  const byText = new Map(problems.map((problem) => [`${problem.input}\n${problem.message}`, problem]));
  return [...byText].sort(([a], [b]) => compareText(a, b)).map(([, problem]) => problem);
}
