/** Why crates could not be judged, and the clusters among them that may be a compiler bug. */
import { decidingError } from '../model/errors.js';
import { causeInWords } from '../model/cause-names.js';
import type { CrateResult, RootCause } from '../model/report.js';
import { compareText, groupBy } from '../util/collections.js';
import { packageInWords } from '../util/words.js';
import { causeId } from './cause-identity.js';
import { hasStalled, unjudgedRun, whyInconclusive } from '../compare/outcome.js';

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

/** Many crates that stall at one package. */
function suspectedHangs(inconclusive: CrateResult[]): RootCause[] {
  return [...groupBy(inconclusive.filter(hasStalled), ({ end }) => end?.building)].flatMap(
    ([culprit, crates]) => {
      if (culprit === undefined || crates.length < LEAST_FOR_A_HANG) return [];
      const title = `suspected hang building ${packageInWords(culprit)}`;
      return { ...describe(crates), id: causeId(`hang:${culprit}`), title, culprit, suspectedHang: true };
    },
  );
}

function describe(crates: Group): RootCause {
  // The most telling example is one that crater got wrong.
  const crate =
    crates.find((member) => unjudgedRun(member)?.disagrees) ??
    crates.find((member) => decidingError(unjudgedRun(member)?.open())?.evidence) ??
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
    evidence: decidingError(run?.open())?.evidence,
    crates,
  };
}

function largestFirst(a: RootCause, b: RootCause): number {
  return b.crates.length - a.crates.length || compareText(a.id, b.id);
}
