/** Merges the rounds of an experiment into one result per crate. */
import { withoutVersion } from '../crater/crate-id.js';
import { isTestError } from '../model/errors.js';
import type { CrateResult, RunPair } from '../model/report.js';
import type { RunError } from '../model/run.js';
import { failsGate } from '../model/taxonomy.js';
import { compareNumerically, groupBy } from '../util/collections.js';
import { newErrors } from './old-failures.js';
import { hasStalled, whyInconclusive } from './outcome.js';
import type { RoundGroup } from './round-groups.js';
import { TestHistory } from './tests.js';

/** One crate's rounds, the earliest first. */
type History = [RunPair, ...RunPair[]];

export function mergeRounds([first, ...later]: RoundGroup): CrateResult[] {
  if (later.length === 0) return [...first.crates.values()];
  const histories: History[] = [...first.crates.values()].map((round) => [round]);
  for (const { crates } of later) extend(histories, crates);
  const toolchains = new Map([first, ...later].map(({ experiment }) => [experiment.name, experiment.end]));
  const toolchainOf = ({ experiment }: RunPair): string | undefined => toolchains.get(experiment);
  return histories.map((history) =>
    history.length === 1 ? history[0] : standingResult(history, toolchainOf),
  );
}

/** By id, and else by name, since a retry builds the newest version. */
function extend(histories: History[], crates: ReadonlyMap<string, RunPair>): void {
  const latestId = (history: History): string => (history.at(-1) ?? history[0]).id;
  const names = new Set([...crates.keys()].map(withoutVersion));
  const candidates = groupBy(
    histories.filter((history) => names.has(withoutVersion(history[0].id))),
    (history) => withoutVersion(history[0].id),
  );
  const taken = new Set<History>();
  for (const round of [...crates.values()].sort((a, b) => compareNumerically(b.id, a.id))) {
    const free = (candidates.get(withoutVersion(round.id)) ?? []).filter((history) => !taken.has(history));
    const history =
      free.find((candidate) => candidate.some(({ id }) => id === round.id)) ??
      free
        .filter((candidate) => !crates.has(latestId(candidate)))
        .sort((a, b) => compareNumerically(latestId(b), latestId(a)))[0];
    if (history) {
      history.push(round);
      taken.add(history);
    } else histories.push([round]);
  }
}

function standingResult(history: History, toolchainOf: (round: RunPair) => string | undefined): CrateResult {
  const decided = history.filter(({ outcome }) => outcome !== 'inconclusive' && outcome !== 'skipped');
  const after = (round: RunPair): RunPair[] =>
    decided.filter((other) => history.indexOf(other) > history.indexOf(round));
  const onSameToolchain = (round: RunPair): RunPair[] =>
    decided.filter((other) => other !== round && toolchainOf(other) === toolchainOf(round));
  const retests = (round: RunPair): RunPair[] => after(round).filter((later) => isSameSource(round, later));
  // On the same toolchain a pass is luck, and at another version it may be a workaround.
  const isUndone = (round: RunPair): boolean =>
    retests(round).some((later) => hasPassed(later) && toolchainOf(later) !== toolchainOf(round));
  const breaks = decided.filter((round) =>
    round.outcome === 'regressed'
      ? !isUndone(round)
      : round.outcome === 'failed' && retests(round).length === 0,
  );
  const lasting = breaks.filter(
    (round) => round.outcome === 'failed' || !isFlaky(round, onSameToolchain(round)),
  );
  const inconclusive = history.filter(({ outcome }) => outcome === 'inconclusive');
  const stalls = inconclusive.filter(
    (round) =>
      hasStalled(round) &&
      ![...onSameToolchain(round), ...after(round)].some(
        (other) => hasPassed(other) && isSameSource(round, other),
      ),
  );
  const hang = stalls.length > 1 ? stalls.at(-1) : undefined;

  const standing =
    lasting.at(-1) ?? hang ?? breaks.at(-1) ?? decided.at(-1) ?? inconclusive.at(-1) ?? history[0];
  const result: CrateResult = { ...standing, rounds: history.filter((round) => round !== standing) };
  if (standing === hang) return { ...result, outcome: 'regressed', confirmed: true, suspectedHang: true };
  if (breaks.length > 0 && lasting.length === 0) return { ...result, outcome: 'flaky' };
  if (failsGate(standing.outcome) && decided.some((other) => other !== standing && confirms(other, standing)))
    result.confirmed = true;
  if (standing.outcome === 'inconclusive' && isPersistent(standing, inconclusive)) result.persistent = true;
  return result;
}

function hasPassed({ end }: RunPair): boolean {
  return end?.class === 'success';
}

/** The same version, and the same commit as far as the logs show. */
export function isSameSource(a: RunPair, b: RunPair): boolean {
  const [first, second] = [a, b].map(({ start, end }) => end?.open().commit ?? start?.open().commit);
  return a.id === b.id && (first === undefined || second === undefined || first === second);
}

/** A failed test is confirmed only by itself. */
function confirms(other: RunPair, standing: RunPair): boolean {
  if (!failsGate(other.outcome)) return false;
  const [broken, alsoBroken] = [brokenTests(standing), brokenTests(other)];
  if (!broken || !alsoBroken) return !broken && !alsoBroken;
  const again = standing.end && new TestHistory(other.end?.open(), standing.end.open());
  return broken.length === 0 || (again?.newAmong(broken).length ?? 0) < broken.length;
}

/** Nothing if more than tests broke. */
function brokenTests({ start, end }: RunPair): RunError[] | undefined {
  if (!end) return undefined;
  const errors = newErrors(start?.open(), end.open());
  if (end.cause === 'test-failure') return errors.filter(isTestError);
  return errors.length > 0 && errors.every(isTestError) ? errors : undefined;
}

/** Every test that broke in this round did not break in another round of the same source. */
function isFlaky(regression: RunPair, otherRounds: RunPair[]): boolean {
  const broken = brokenTests(regression);
  if (!broken || !regression.end) return false;
  const end = regression.end.open();
  const others = otherRounds
    .filter((round) => isSameSource(round, regression))
    .map((round) => ({ outcome: round.outcome, start: round.start?.open(), end: round.end?.open() }));
  if (broken.length === 0)
    return others.some(
      (round) => round.end?.class === 'success' || (!failsGate(round.outcome) && round.end?.step === 'test'),
    );
  const histories = others.map((round) => {
    const [before, after] = [new TestHistory(round.start, end), new TestHistory(round.end, end)];
    return { after, notBefore: new Set(before.newAmong(broken)), notAfter: new Set(after.newAmong(broken)) };
  });
  return broken.every((error) =>
    histories.some(
      ({ after, notBefore, notAfter }) =>
        !notBefore.has(error) || (notAfter.has(error) && after.reached(error)),
    ),
  );
}

/** A log that we were not given says nothing about whether a retry would help. */
function isPersistent(standing: RunPair, inconclusive: RunPair[]): boolean {
  const cause = whyInconclusive(standing);
  return (
    cause !== 'missing-run' && inconclusive.filter((round) => whyInconclusive(round) === cause).length > 1
  );
}

/** Only a failed test or a stall can turn out otherwise. */
export function needsSecondRound(pair: RunPair): boolean {
  return pair.outcome === 'regressed'
    ? brokenTests(pair) !== undefined
    : pair.outcome === 'inconclusive' && hasStalled(pair);
}
