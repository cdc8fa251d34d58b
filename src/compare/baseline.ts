/** With a baseline, its runs are the start, the other inputs are the end, and runs pair by crate alone. */
import { isCraterId } from '../crater/crate-id.js';
import type { Problem, RunPair } from '../model/report.js';
import { isJudged, type Side } from '../model/taxonomy.js';
import { sortedUnique } from '../util/collections.js';
import { someOf } from '../util/words.js';
import { emptyPair, UNKNOWN_RESULT, type PairedExperiment } from './pair.js';
import { inOrderMade } from './round-groups.js';

export interface BaselineOptions {
  /** Part of the baseline could not be read, so a missing start may be a lost one. */
  damaged: boolean;
  /** The end is one log whose name says nothing, so it pairs with the baseline's only one. */
  pairsAnyName: boolean;
}

/** Changes `ends` in place. */
export function applyBaseline(
  ends: PairedExperiment[],
  baseline: PairedExperiment[],
  { damaged, pairsAnyName }: BaselineOptions,
): Problem[] {
  for (const paired of [...ends, ...baseline]) keepLastSide(paired);
  const starts = latestRuns(baseline);
  const [toolchain, otherToolchain] = sortedUnique(baseline.map(({ experiment }) => experiment.end));
  const [onlyStart] = starts.size === 1 ? starts.values() : [];
  const unpaired = new Set(starts.values());

  for (const { experiment, crates } of ends) {
    experiment.start = otherToolchain ? undefined : toolchain;
    for (const crate of crates.values()) {
      const start = starts.get(crate.id) ?? (pairsAnyName ? onlyStart : undefined);
      if (start) {
        unpaired.delete(start);
        setStart(crate, start);
      } else if (damaged) crate.lost = { ...crate.lost, start: UNKNOWN_RESULT };
    }
  }

  const endIds = ends.flatMap(({ crates }) => [...crates.keys()]);
  keepUnpaired(ends, unpaired);
  if (unpaired.size < starts.size || starts.size === 0 || endIds.length === 0) return [];
  const examples = (ids: Iterable<string>): string => someOf(sortedUnique(ids), 2);
  const message =
    `it pairs with nothing: it has ${examples(starts.keys())}, and the logs have ${examples(endIds)}. ` +
    'Give both sides the same crates, or the same paths within their folders.';
  return [{ input: 'baseline', message, overall: true }];
}

/** Leaves each crate with one run, as `end`: the experiment's end run if it has any, and else its start run. */
function keepLastSide({ experiment, crates }: PairedExperiment): void {
  if (experiment.sides === 'unknown') return;
  const side: Side = [...crates.values()].some(({ end }) => end) ? 'end' : 'start';
  Object.assign(experiment, { start: undefined, end: experiment[side], sides: undefined });
  for (const crate of crates.values()) {
    const { lost, duplicates } = crate;
    // Crater's comparison was with another start.
    if (crate.crater !== 'skipped') crate.crater = undefined;
    crate.end = crate[side];
    crate.start = null;
    if (lost) crate.lost = lost[side] ? { end: lost[side] } : undefined;
    if (duplicates) crate.duplicates = duplicates[side] && { end: duplicates[side] };
  }
}

function latestRuns(baseline: PairedExperiment[]): Map<string, RunPair> {
  const latest = new Map<string, RunPair>();
  for (const { crates } of inOrderMade(baseline)) {
    for (const crate of crates.values()) {
      const earlier = latest.get(crate.id);
      if (crate.crater !== 'skipped' && (!earlier || isJudged(crate.end) || !isJudged(earlier.end)))
        latest.set(crate.id, crate);
    }
  }
  return latest;
}

function setStart(crate: RunPair, { end, lost, duplicates }: RunPair): void {
  crate.start = end;
  if (!end || lost?.end) crate.lost = { ...crate.lost, start: lost?.end ?? UNKNOWN_RESULT };
  if (duplicates) crate.duplicates = { ...crate.duplicates, start: duplicates.end };
}

/** A crate that only the baseline has is one whose end run is missing, and that must not go unseen. */
function keepUnpaired(ends: PairedExperiment[], unpaired: Iterable<RunPair>): void {
  const [first] = inOrderMade(ends.filter(({ experiment }) => experiment.name !== undefined));
  let nameless = ends.find(({ experiment }) => experiment.name === undefined);
  for (const start of unpaired) {
    let home = isCraterId(start.id) ? (first ?? nameless) : nameless;
    if (!home)
      ends.unshift((home = nameless = { experiment: {}, toolchains: [], crates: new Map(), problems: [] }));
    const crate = emptyPair(start.id, home.experiment.name);
    setStart(crate, start);
    home.crates.set(crate.id, crate);
  }
}
