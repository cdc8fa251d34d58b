/** Root causes of the crates that regressed or failed. Each crate belongs to exactly one. */
import type { CrateResult, RootCause } from '../model/report.js';
import { failsGate, isCompilerBug } from '../model/taxonomy.js';
import { compareText, groupBy, sortedUnique } from '../util/collections.js';
import { acceptLine, keysFor, type AcceptList } from './accept.js';
import { causeId, causeKey, causeTitle } from './cause-identity.js';
import { Faults, type Fault } from './faults.js';

interface Member {
  crate: CrateResult;
  /** The errors that no entry covers; or all of them, if the crate is accepted. */
  faults: [Fault, ...Fault[]];
}

const MOST_ACCEPT_LINES = 50;

/** Also marks the crates that `accepts` covers as accepted. `crates` must be sorted. */
export function failureCauses(crates: CrateResult[], accepts: AcceptList): RootCause[] {
  const failing = crates.filter(({ outcome }) => failsGate(outcome));
  const faults = new Faults(failing);
  const members = failing.flatMap((crate) => applyAccepts(crate, faults.of(crate), accepts));
  const groups = groupBy(
    members,
    ({ crate, faults: [first] }) =>
      (crate.outcome === 'accepted' ? 'accepted:' : '') + causeKey(first, crate.id),
  );
  return [...groups].map(([key, group]) => describe(key, group)).sort(worstFirst);
}

function applyAccepts(crate: CrateResult, faults: Fault[], accepts: AcceptList): Member[] {
  const reasons = faults.map((fault) => accepts.reasonsFor(crate, fault));
  const open = faults.filter((_, index) => reasons[index]?.length === 0);
  if (open.length === 0) Object.assign(crate, { outcome: 'accepted', reasons: sortedUnique(reasons.flat()) });
  const [first, ...rest] = open.length > 0 ? open : faults;
  return first ? [{ crate, faults: [first, ...rest] }] : [];
}

function describe(key: string, members: [Member, ...Member[]]): RootCause {
  // A run's excerpt shows its first error only.
  const showsIt = ({ crate, faults }: Member): boolean =>
    faults[0].evidence !== undefined && faults[0].evidence === crate.end?.evidence;
  const example =
    members.find((member) => showsIt(member) && !member.faults[0].isCulpritItself) ??
    members.find(showsIt) ??
    members[0];
  const [fault] = example.faults;
  const crates = members.map(({ crate }) => crate);
  const outcome = crates.some((crate) => crate.outcome === 'regressed') ? 'regressed' : example.crate.outcome;
  return {
    id: causeId(key),
    outcome,
    class: fault.class,
    cause: fault.cause,
    title: causeTitle(fault, example.crate.id, example.faults.length),
    culprit: members.every(({ faults }) => faults[0].culprit === fault.culprit) ? fault.culprit : undefined,
    example: { crate: example.crate, run: example.crate.end },
    evidence: fault.evidence,
    excerpt: showsIt(example) ? example.crate.end?.excerpt : undefined,
    accept: outcome === 'accepted' ? undefined : acceptLines(members),
    crates,
  };
}

/** One line for the cause, then one for each further error that some of its crates have. */
function acceptLines(members: Member[]): string[] {
  const lines = new Set<string>();
  const add = (fault: Fault, id: string, inCrate: boolean): void => {
    const isCovered = lines.has(acceptLine(keysFor(fault, id, false)));
    if (!isCovered && lines.size < MOST_ACCEPT_LINES) lines.add(acceptLine(keysFor(fault, id, inCrate)));
  };
  const sample = members
    .filter(({ faults }, index) => index < MOST_ACCEPT_LINES || faults.length > 1)
    .slice(0, 4 * MOST_ACCEPT_LINES);
  for (const { crate, faults } of sample) add(faults[0], crate.id, false);
  for (const { crate, faults } of sample) for (const fault of faults.slice(1)) add(fault, crate.id, true);
  return [...lines];
}

function worstFirst(a: RootCause, b: RootCause): number {
  const rank = ({ cause }: RootCause): number =>
    cause === 'test-failure' ? 2 : isCompilerBug({ cause }) ? 0 : 1;
  return rank(a) - rank(b) || b.crates.length - a.crates.length || compareText(a.id, b.id);
}
