/** Merges the rounds of an experiment into one result per crate. */
import { withoutVersion } from '../crater/crate-id.js';
import type { CrateResult, RunPair } from '../model/report.js';
import { failsGate } from '../model/taxonomy.js';
import { compareNumerically, groupBy } from '../util/collections.js';
import { newlyFailedTests, whyInconclusive } from './outcome.js';
import type { RoundGroup } from './round-groups.js';

/** One crate's rounds, the earliest first. */
type History = [RunPair, ...RunPair[]];

export function mergeRounds([first, ...later]: RoundGroup): CrateResult[] {
  if (later.length === 0) return [...first.crates.values()];
  const histories: History[] = [...first.crates.values()].map((round) => [round]);
  for (const { crates } of later) extend(histories, crates);
  return histories.map((history) => (history.length === 1 ? history[0] : standingResult(history)));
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

function standingResult(history: History): CrateResult {
  const decided = history.filter(({ outcome }) => outcome !== 'inconclusive' && outcome !== 'skipped');
  const regressions = decided.filter(({ outcome }) => outcome === 'regressed');
  const lasting = regressions.filter((regression) => !isFlaky(regression, decided));
  const inconclusive = history.filter(({ outcome }) => outcome === 'inconclusive');
  const standing =
    lasting.at(-1) ?? regressions.at(-1) ?? decided.at(-1) ?? inconclusive.at(-1) ?? history[0];

  const result: CrateResult = { ...standing, rounds: history.filter((round) => round !== standing) };
  if (regressions.length > 0 && lasting.length === 0) result.outcome = 'flaky';
  else if (failsGate(standing.outcome) && decided.filter(({ outcome }) => failsGate(outcome)).length > 1)
    result.confirmed = true;
  else if (standing.outcome === 'inconclusive' && isPersistent(standing, inconclusive))
    result.persistent = true;
  return result;
}

/** Every test that broke in this round did not break in another round of the same source. */
function isFlaky(regression: RunPair, decided: RunPair[]): boolean {
  if (regression.end?.cause !== 'test-failure') return false;
  const others = decided.filter((round) => round !== regression && isSameSource(round, regression));
  const tests = newlyFailedTests(regression);
  if (tests.length === 0)
    return others.some(
      ({ outcome, end }) => end?.class === 'success' || (!failsGate(outcome) && end?.step === 'test'),
    );
  return tests.every((test) =>
    others.some(
      ({ start, end }) =>
        end?.class === 'success' || end?.tests?.passed.includes(test) || start?.tests?.failed.includes(test),
    ),
  );
}

function isSameSource(a: RunPair, b: RunPair): boolean {
  const [first, second] = [a, b].map(({ start, end }) => end?.commit ?? start?.commit);
  return a.id === b.id && (first === undefined || second === undefined || first === second);
}

/** A log that we were not given says nothing about whether a retry would help. */
function isPersistent(standing: RunPair, inconclusive: RunPair[]): boolean {
  const cause = whyInconclusive(standing);
  return (
    cause !== 'missing-run' && inconclusive.filter((round) => whyInconclusive(round) === cause).length > 1
  );
}
