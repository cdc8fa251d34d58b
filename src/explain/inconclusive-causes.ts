/** Why crates could not be judged, and the clusters among them that may be a compiler bug. */
import { causeInWords } from '../model/cause-names.js';
import type { CrateResult, RootCause } from '../model/report.js';
import { compareText, groupBy } from '../util/collections.js';
import { causeId, packageInWords } from './cause-identity.js';
import { unjudgedRun, whyInconclusive } from '../compare/outcome.js';

const LEAST_FOR_A_HANG = 5;

type Group = [CrateResult, ...CrateResult[]];

export function inconclusiveCauses(crates: CrateResult[]): RootCause[] {
  const inconclusive = crates.filter(({ outcome }) => outcome === 'inconclusive');
  const hangs = suspectedHangs(inconclusive);
  const inHang = new Set(hangs.flatMap((hang) => hang.crates));
  const rest = inconclusive.filter((crate) => !inHang.has(crate));
  const others = [...groupBy(rest, whyInconclusive).values()].map(describe);
  return [...hangs.sort(largestFirst), ...others.sort(largestFirst)];
}

function suspectedHangs(inconclusive: CrateResult[]): RootCause[] {
  const stalled = inconclusive.filter(
    ({ start, end }) =>
      start?.class === 'success' &&
      end?.building &&
      (end.cause === 'timeout' || end.cause === 'out-of-memory'),
  );
  return [...groupBy(stalled, ({ end }) => end?.building ?? '')]
    .filter(([, group]) => group.length >= LEAST_FOR_A_HANG)
    .map(([culprit, group]) => ({
      ...describe(group),
      id: causeId(`hang:${culprit}`),
      title: `suspected hang building ${packageInWords(culprit)}`,
      culprit,
      suspectedHang: true,
    }));
}

function describe(crates: Group): RootCause {
  // The most telling example is one that crater got wrong.
  const crate =
    crates.find((member) => unjudgedRun(member)?.disagrees) ??
    crates.find((member) => unjudgedRun(member)?.evidence) ??
    crates[0];
  const run = unjudgedRun(crate);
  const cause = whyInconclusive(crate);
  return {
    id: `inconclusive:${cause}`,
    outcome: 'inconclusive',
    class: run?.class ?? 'incomplete',
    cause,
    title: causeInWords(cause),
    example: { crate, run },
    evidence: run?.evidence,
    excerpt: run?.excerpt,
    crates,
  };
}

function largestFirst(a: RootCause, b: RootCause): number {
  return b.crates.length - a.crates.length || compareText(a.id, b.id);
}
