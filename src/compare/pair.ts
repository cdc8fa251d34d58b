/** Pairs each experiment's runs by crate. */
import { CRATER_RESULT_RULE } from '../crater/result.js';
import type { Batch, Origin } from '../model/readings.js';
import type { Experiment, RunPair } from '../model/report.js';
import type { Run } from '../model/run.js';
import { SIDES, type Side } from '../model/taxonomy.js';
import { compareText, getOrAdd, sortedUnique } from '../util/collections.js';
import { applyCraterResult } from './crater-verdict.js';
import { distinctRuns } from './duplicates.js';
import { groupByExperiment } from './experiments.js';
import { assignSides, type Sides } from './sides.js';

export interface PairedExperiment {
  experiment: Experiment;
  toolchains: string[];
  /** By crate id. Their outcomes are not decided yet. */
  crates: Map<string, RunPair>;
}

/** Stands in `lost` where crater's result is not known either. */
export const UNKNOWN_RESULT = 'unknown';

export function pairRuns(
  batches: Batch[],
  baselineToolchains: ReadonlySet<string> = new Set(),
): PairedExperiment[] {
  const paired: PairedExperiment[] = [];
  for (const [name, group] of groupByExperiment(batches)) {
    const origins = group.map(({ origin }) => origin);
    const sides = assignSides(origins, baselineToolchains);
    const crates = pairExperiment(name, group, sides);
    if (name !== undefined || crates.size > 0)
      paired.push({ experiment: describe(name, origins, sides), toolchains: sides.toolchains, crates });
  }
  return paired.sort((a, b) => compareText(a.experiment.name, b.experiment.name));
}

export function emptyPair(id: string, experiment: string | undefined): RunPair {
  return { id, experiment, outcome: 'inconclusive', crater: undefined, start: null, end: null };
}

function describe(name: string | undefined, origins: Origin[], { start, end, sides }: Sides): Experiment {
  const agreed = (key: 'mode' | 'capLints' | 'createdAt'): string | undefined => {
    const stated = sortedUnique(
      origins.filter(({ proof }) => proof === 'stated').map((origin) => origin[key]),
    );
    // A crate whose tests are skipped says `build-only` inside `build-and-test`, which sorts first.
    return stated[0] ?? sortedUnique(origins.map((origin) => origin[key]))[0];
  };
  return {
    name,
    mode: agreed('mode'),
    start,
    end,
    capLints: agreed('capLints'),
    createdAt: agreed('createdAt'),
    sides,
  };
}

function pairExperiment(name: string | undefined, batches: Batch[], sides: Sides): Map<string, RunPair> {
  const crates = new Map<string, RunPair>();
  const repeated = { start: new Map<RunPair, Run[]>(), end: new Map<RunPair, Run[]>() };
  const forEachRun = (visit: (crate: RunPair, side: Side, run: Run | null, origin: Origin) => void): void => {
    for (const { origin, ids, runs } of batches) {
      const side = sides.of(origin);
      ids.forEach((id, index) =>
        visit(
          getOrAdd(crates, id, () => emptyPair(id, name)),
          side,
          runs[index] ?? null,
          origin,
        ),
      );
    }
  };

  forEachRun((crate, side, run, { comparison }) => {
    if (comparison !== undefined && (crate.crater === undefined || comparison < crate.crater))
      crate.crater = comparison;
    if (!run || !hasLog(run)) return;
    const first = crate[side];
    if (first) getOrAdd(repeated[side], crate, () => [first]).push(run);
    else crate[side] = run;
  });
  for (const side of SIDES) for (const [crate, runs] of repeated[side]) keepDistinct(crate, side, runs);
  if (batches.some(({ origin }) => origin.proof === 'stated')) {
    forEachRun((crate, side, run) => {
      if (run && !hasLog(run)) addListedRun(crate, side, run);
    });
  }
  for (const crate of crates.values()) settle(crate);
  return crates;
}

function hasLog(run: Run): boolean {
  return run.log !== undefined || run.rule !== CRATER_RESULT_RULE;
}

function keepDistinct(crate: RunPair, side: Side, runs: Run[]): void {
  const [deciding = null, ...others] = distinctRuns(runs, side);
  crate[side] = deciding;
  if (others.length > 0) crate.duplicates = { ...crate.duplicates, [side]: others };
}

function addListedRun(crate: RunPair, side: Side, listed: Run): void {
  const run = crate[side];
  const says = listed.crater !== UNKNOWN_RESULT;
  if (run && hasLog(run)) {
    if (says) run.crater = listed.crater;
  } else if (!run || (says && !run.url)) crate[side] = listed;
}

/** A crate that passed on both sides needs no logs. Any other run that crater lists without one was lost. */
function settle(crate: RunPair): void {
  const { start, end } = crate;
  if (start?.class === 'success' && end?.class === 'success' && !hasLog(start) && !hasLog(end)) return;
  for (const side of SIDES) {
    const run = crate[side];
    if (run && !hasLog(run)) crate.lost = { ...crate.lost, [side]: run.crater };
    crate[side] = run && hasLog(run) ? applyCraterResult(run) : null;
  }
}
