/** From runs to outcomes: pairs them, judges each pair, and merges the rounds. */
import { BUILDER_MODE, type Build, type Library } from '../model/builder-output.js';
import type { CrateResult, Experiment, InputCounts, Problem } from '../model/report.js';
import type { RunStore } from '../model/run.js';
import type { ScanResult } from '../model/scan-result.js';
import { subjectOf, type Subject } from '../model/subject.js';
import { compareText, orNothing, sortedDistinct, sortedUnique } from '../util/collections.js';
import { applyBaseline } from './baseline.js';
import { decideOutcome } from './duplicates.js';
import { distinctBuilds, lostCrates, lostShares } from './lost-logs.js';
import { isCargoOutputOf, markNotTested } from './not-tested.js';
import { pairRuns, type PairedExperiment } from './pair.js';
import { groupRounds } from './round-groups.js';
import { mergeRounds } from './rounds.js';

export interface CompareOptions {
  store: RunStore;
  libraries: readonly Library[];
  expect?: number;
}

/** An experiment with its later rounds. */
export interface Series {
  rounds: Experiment[];
  crates: CrateResult[];
}

export interface Comparison {
  series: Series[];
  /** Of every series, sorted. */
  crates: CrateResult[];
  withoutEnd: Experiment[];
  subject: Subject;
  builds: Build[];
  inputs: InputCounts;
  problems: Problem[];
}

export function compare(
  logs: ScanResult,
  baseline: ScanResult | undefined,
  options: CompareOptions,
): Comparison {
  const { store, expect } = options;
  const libraries = sortedDistinct([...logs.libraries, ...options.libraries], ({ name }) => name);
  const { experiments, problems } = pairAll(logs, baseline, store);
  const subject = subjectOf(
    libraries,
    experiments.some(({ experiment }) => experiment.mode === BUILDER_MODE),
  );
  const withoutEnd = experiments.filter(hasStartsOnly);
  for (const paired of experiments) {
    const circumstances = { startsOnly: withoutEnd.includes(paired), sides: paired.experiment.sides };
    for (const pair of paired.crates.values()) {
      const isCraters = !isCargoOutputOf(paired.experiment, pair.id);
      // Between two toolchains, an unused patch is the crate's own affair.
      if (!isCraters && subject.kind !== 'toolchains') markNotTested(pair, libraries, store);
      decideOutcome(pair, { ...circumstances, isCargoOutput: !isCraters, subject });
      // A start's warnings only explain a failure at the end.
      if (isCraters && pair.start?.hasWarnings && pair.end?.class === 'success')
        pair.start = store.amend(pair.start, { warnings: undefined });
    }
  }

  const series = groupRounds(experiments).map((group): Series => {
    const [first, ...later] = group;
    for (const { experiment } of later) experiment.roundOf = first.experiment.name;
    return { rounds: group.map(({ experiment }) => experiment), crates: mergeRounds(group) };
  });
  const crates = series
    .flatMap((one) => one.crates)
    .sort((a, b) => compareText(a.id, b.id) || compareText(a.experiment, b.experiment));

  const builds = distinctBuilds(logs.builds);
  const found = [...problems, ...lostShares(builds), ...lostCrates(crates, expect)];
  const all = sortedDistinct(found, ({ input, message }) => `${input}\n${message}`);
  return {
    series,
    crates,
    withoutEnd: withoutEnd.map(({ experiment }) => experiment),
    subject,
    builds,
    inputs: {
      read: logs.inputs.read + (baseline?.inputs.read ?? 0),
      ignored: logs.inputs.ignored + (baseline?.inputs.ignored ?? 0),
      bad: all.filter(({ overall }) => !overall).length,
      possibleLogs: orNothing(
        sortedUnique([logs, baseline].flatMap((one) => one?.inputs.possibleLogs ?? [])),
      ),
    },
    problems: all,
  };
}

/** Takes the batches over, so that their memory is freed. */
function pairAll(
  logs: ScanResult,
  baseline: ScanResult | undefined,
  store: RunStore,
): { experiments: PairedExperiment[]; problems: Problem[] } {
  const starts = pairRuns(baseline?.batches.splice(0) ?? [], store);
  const experiments = pairRuns(
    logs.batches.splice(0),
    store,
    new Set(starts.flatMap(({ toolchains }) => toolchains)),
  );
  const problems = [
    ...logs.problems,
    ...(baseline?.problems ?? []),
    ...[...starts, ...experiments].flatMap((paired) => [...paired.problems, ...orderProblem(paired)]),
  ];
  if (baseline) {
    const pairsAnyName =
      logs.soleLog === 'stream' || (logs.soleLog !== undefined && baseline.soleLog !== undefined);
    problems.push(
      ...applyBaseline(experiments, starts, { damaged: baseline.problems.length > 0, pairsAnyName }),
    );
  }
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
