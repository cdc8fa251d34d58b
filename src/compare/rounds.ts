/** Merges the rounds of an experiment into one result per crate. */
import { withoutVersion } from '../crater/crate-id.js';
import type { CrateResult, RunPair } from '../model/report.js';
import { failsGate } from '../model/taxonomy.js';
import { compareNumerically, groupBy } from '../util/collections.js';
import { hasStalled, whyInconclusive } from './outcome.js';
import type { RoundGroup } from './round-groups.js';
import { newTestErrors, TestHistory } from './tests.js';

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
  // On the same toolchain a pass is luck. On a newer one it is a fix.
  const isUndone = (regression: RunPair): boolean =>
    decided
      .slice(decided.indexOf(regression))
      .some((later) => later.end?.class === 'success' && toolchainOf(later) !== toolchainOf(regression));
  const regressions = decided.filter((round) => round.outcome === 'regressed' && !isUndone(round));
  const lasting = regressions.filter(
    (regression) =>
      !isFlaky(
        regression,
        decided.filter((round) => round !== regression && toolchainOf(round) === toolchainOf(regression)),
      ),
  );
  const inconclusive = history.filter(({ outcome }) => outcome === 'inconclusive');
  const standing =
    lasting.at(-1) ?? regressions.at(-1) ?? decided.at(-1) ?? inconclusive.at(-1) ?? history[0];

  const result: CrateResult = { ...standing, rounds: history.filter((round) => round !== standing) };
  if (regressions.length > 0 && lasting.length === 0) result.outcome = 'flaky';
  else if (failsGate(standing.outcome) && decided.filter(({ outcome }) => failsGate(outcome)).length > 1)
    result.confirmed = true;
  else if (standing.outcome === 'inconclusive') {
    if (isPersistent(standing, inconclusive)) result.persistent = true;
    if (inconclusive.filter(hasStalled).length > 1) result.suspectedHang = true;
  }
  return result;
}

/** Every test that broke in this round did not break in another round of the same source. */
function isFlaky(regression: RunPair, otherRounds: RunPair[]): boolean {
  if (regression.end?.cause !== 'test-failure') return false;
  const end = regression.end.open();
  const others = otherRounds
    .filter(({ id }) => id === regression.id)
    .map((round) => ({ outcome: round.outcome, start: round.start?.open(), end: round.end?.open() }))
    .filter(
      (round) =>
        [undefined, end.commit].includes(round.end?.commit ?? round.start?.commit) ||
        end.commit === undefined,
    );
  const broken = newTestErrors(regression.start?.open(), end);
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
