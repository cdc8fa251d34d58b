/** The JSON report's `causes` for crates that regressed or failed. Each crate belongs to exactly one. */
import { withoutVersion } from '../crater/crate-id.js';
import type { CrateResult, RootCause } from '../model/report.js';
import { isLintName } from '../model/signature.js';
import { isCompilerBug } from '../model/taxonomy.js';
import { compareText, groupBy } from '../util/collections.js';
import { acceptLine } from './accept.js';
import { causeId, causeKey, causeTitle } from './cause-identity.js';
import type { Fault } from './faults.js';
import type { MatchKeys } from './matching.js';

export interface CauseMember {
  crate: CrateResult;
  /** The errors that no entry covers; or all of them, if the crate is accepted. */
  faults: [Fault, ...Fault[]];
}

const MOST_ACCEPT_LINES = 50;

export function failureCauses(members: CauseMember[]): RootCause[] {
  const groups = groupBy(
    members,
    ({ crate, faults: [first] }) =>
      (crate.outcome === 'accepted' ? 'accepted:' : '') + causeKey(first, crate.id),
  );
  return [...groups].map(([key, group]) => describe(key, group)).sort(worstFirst);
}

function describe(key: string, members: [CauseMember, ...CauseMember[]]): RootCause {
  const showsIt = ({ faults: [first] }: CauseMember): boolean =>
    first.decides && first.error.evidence !== undefined;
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
    evidence: fault.error.evidence,
    accept: outcome === 'accepted' ? undefined : acceptLines(members),
    crates,
  };
}

/** One line for the cause, then one for each further error that some of its crates have. */
function acceptLines(members: CauseMember[]): string[] {
  const lines = new Set<string>();
  const add = (fault: Fault, id: string, inCrate: boolean): void => {
    if (lines.size < MOST_ACCEPT_LINES && !lines.has(acceptLine(keysFor(fault, id, false))))
      lines.add(acceptLine(keysFor(fault, id, inCrate)));
  };
  const sample = members
    .filter(({ faults }, index) => index < MOST_ACCEPT_LINES || faults.length > 1)
    .slice(0, 4 * MOST_ACCEPT_LINES);
  for (const { crate, faults } of sample) add(faults[0], crate.id, false);
  for (const { crate, faults } of sample) for (const fault of faults.slice(1)) add(fault, crate.id, true);
  return [...lines];
}

/** The keys that cover an error wherever it occurs; with `inCrate`, in that crate alone. */
function keysFor(fault: Fault, id: string, inCrate: boolean): MatchKeys {
  const { culprit, code, cause, signature, error } = fault;
  const crate = id.startsWith('reg/') ? `${withoutVersion(id)}/*` : id;
  if (error.test !== undefined) return { crate, test: error.test };
  const scope = inCrate || cause === 'test-failure' ? { crate } : {};
  if (culprit !== undefined && !isCompilerBug(fault)) return { ...scope, culprit };
  if (code !== undefined) return { ...scope, code, signature: isLintName(code) ? undefined : signature };
  return signature ? { ...scope, cause, signature } : { crate, cause };
}

function worstFirst(a: RootCause, b: RootCause): number {
  const rank = ({ cause }: RootCause): number =>
    cause === 'test-failure' ? 2 : isCompilerBug({ cause }) ? 0 : 1;
  return rank(a) - rank(b) || b.crates.length - a.crates.length || compareText(a.id, b.id);
}
