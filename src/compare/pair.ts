/** Pairs each experiment's runs by crate. */
import compareVersions from 'semver/functions/compare-build.js';
import valid from 'semver/functions/valid.js';
import { CRATER_RESULT_RULE, isPass } from '../crater/result.js';
import { PLANNED } from '../model/builder-output.js';
import { packageOf } from '../model/errors.js';
import type { Experiment, Problem, RunPair } from '../model/report.js';
import type { RunStore, StoredRun } from '../model/run.js';
import { SETTINGS, type Batch, type Origin } from '../model/scan-result.js';
import { SIDES, type Side } from '../model/taxonomy.js';
import { compareText, getOrAdd, orNothing } from '../util/collections.js';
import { count, someOf } from '../util/words.js';
import { applyCraterResult } from './crater-verdict.js';
import { distinctRuns, withoutSavedCopies } from './duplicates.js';
import { groupByExperiment } from './experiments.js';
import { assignSides, type Sides } from './sides.js';

export interface PairedExperiment {
  experiment: Experiment;
  toolchains: string[];
  /** By crate id. Their outcomes are not decided yet. */
  crates: Map<string, RunPair>;
  problems: Problem[];
}

/** A batch with its side, and the pair that each of its runs belongs to. */
interface PlacedBatch extends Batch {
  side: Side;
  pairs: RunPair[];
}

/** What `lost` says of a run that has neither a log nor a result from crater. */
export const UNKNOWN_RESULT = 'unknown';

export function pairRuns(
  batches: Batch[],
  store: RunStore,
  baselineToolchains: ReadonlySet<string> = new Set(),
): PairedExperiment[] {
  const paired: PairedExperiment[] = [];
  for (const [name, group] of groupByExperiment(batches)) {
    const origins = group.map(({ origin }) => origin);
    const sides = assignSides(origins, baselineToolchains);
    const crates = new Map<string, RunPair>();
    const placed = placeBatches(group, crates, name, sides);
    addLogs(placed);
    const problems = placed.flatMap((batch) => addListedRuns(batch, store));
    for (const crate of crates.values()) settle(crate, store);
    if (name !== undefined || crates.size > 0)
      paired.push({
        experiment: { ...describe(name, origins, sides), compiled: newestCompiled(placed) },
        toolchains: sides.toolchains,
        crates,
        problems,
      });
  }
  return paired.sort((a, b) => compareText(a.experiment.name, b.experiment.name));
}

export function emptyPair(id: string, experiment: string | undefined): RunPair {
  return {
    id,
    experiment,
    outcome: 'inconclusive',
    gap: undefined,
    errorChanged: undefined,
    crater: undefined,
    status: undefined,
    start: null,
    end: null,
    lost: undefined,
  };
}

function describe(name: string | undefined, origins: Origin[], { start, end, sides }: Sides): Experiment {
  const stated = origins.filter(({ proof }) => proof === 'stated');
  // A crate whose tests are skipped says `build-only` inside `build-and-test`, which sorts first.
  const settings = SETTINGS.map((key) => {
    const first = (among: Origin[]): unknown => [...new Set(among.map((origin) => origin[key]))].sort()[0];
    return [key, first(stated) ?? first(origins)] as const;
  });
  return { name, mode: undefined, start, end, ...Object.fromEntries(settings), sides };
}

function newestCompiled(batches: PlacedBatch[]): string[] | undefined {
  const newest = new Map<string, string>();
  for (const { side, compiled } of batches)
    for (const id of side === 'end' ? compiled : []) {
      const { name, version = '' } = packageOf(id);
      if (valid(version) && compareVersions(version, newest.get(name) ?? '0.0.0-0') > 0)
        newest.set(name, version);
    }
  return orNothing([...newest].map((parts) => parts.join('@')).sort());
}

/** It is known only from results.json or the builder's plan. */
function isListedOnly(run: StoredRun): boolean {
  return !run.hasLog && run.rule === CRATER_RESULT_RULE;
}

/** Adds a pair to `crates` for each new id. */
function placeBatches(
  batches: Batch[],
  crates: Map<string, RunPair>,
  name: string | undefined,
  sides: Sides,
): PlacedBatch[] {
  return batches.map((batch) => ({
    ...batch,
    side: sides.of(batch.origin),
    pairs: batch.ids.map((id) => getOrAdd(crates, id, () => emptyPair(id, name))),
  }));
}

function addLogs(batches: PlacedBatch[]): void {
  const repeated = { start: new Map<RunPair, StoredRun[]>(), end: new Map<RunPair, StoredRun[]>() };
  for (const { origin, side, pairs, runs } of batches) {
    const { comparison, status } = origin;
    pairs.forEach((crate, index) => {
      if (comparison !== undefined && (crate.crater === undefined || comparison < crate.crater))
        crate.crater = comparison;
      crate.status ??= status;
      const [run, first] = [runs[index], crate[side]];
      if (!run || isListedOnly(run)) return;
      if (first) getOrAdd(repeated[side], crate, () => [first]).push(run);
      else crate[side] = run;
    });
  }
  const saved = new Set<StoredRun>();
  for (const { side, pairs, runs } of batches.filter(({ origin }) => origin.saved))
    pairs.forEach((crate, index) => runs[index] && repeated[side].has(crate) && saved.add(runs[index]));
  for (const side of SIDES) {
    for (const [crate, runs] of repeated[side]) {
      const [first = null, ...others] = distinctRuns(withoutSavedCopies(runs, saved), side);
      crate[side] = first;
      if (others.length > 0) crate.duplicates = { ...crate.duplicates, [side]: others };
    }
  }
}

/** Gives a problem if the batch's logs should all be there, and are not. */
function addListedRuns({ origin, side, pairs, runs }: PlacedBatch, store: RunStore): Problem[] {
  const missing: string[] = [];
  runs.forEach((listed, index) => {
    const crate = pairs[index];
    if (!listed || !crate || !isListedOnly(listed)) return;
    const run = crate[side];
    const says = listed.crater !== UNKNOWN_RESULT && listed.crater !== PLANNED;
    if (run && !isListedOnly(run)) {
      if (says) crate[side] = applyCraterResult(run, listed.crater, store);
      return;
    }
    if (!run || (says && run.open().url === undefined)) crate[side] = listed;
    if (origin.archive) missing.push(crate.id);
  });
  if (!origin.archive || missing.length === 0) return [];
  const message = `it lacks the ${side} logs of ${count(missing.length, 'crate')} that results.json lists: ${someOf(missing, 3)}. Fetch it again.`;
  return [{ input: origin.archive, message }];
}

/** A run with no log is judged by crater's result where that says anything. A crate that passed on both sides needs no logs. */
function settle(crate: RunPair, store: RunStore): void {
  const { start, end } = crate;
  if (
    isPass(start?.crater) &&
    isPass(end?.crater) &&
    start?.hasLog === end?.hasLog &&
    start?.class === 'success' &&
    end?.class === 'success'
  )
    return;
  // The builder needs no start for a pass.
  if (start?.crater === PLANNED && end?.class === 'success') crate.start = null;
  for (const side of SIDES) {
    const run = crate[side];
    if (!run) continue;
    if (!isListedOnly(run)) crate[side] = applyCraterResult(run, run.crater, store);
    else {
      crate.lost = { ...crate.lost, [side]: run.crater };
      if (run.class === 'incomplete') crate[side] = null;
    }
  }
}
