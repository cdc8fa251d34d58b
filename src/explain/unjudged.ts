/** Why crates could not be judged, and the clusters among them that may be a compiler bug. */

import { hasStalled, unjudgedRun, whyInconclusive } from '../compare/outcome.js';
import { decidingError, packageInWords, packageOf } from '../model/errors.js';
import type { CrateResult, UnjudgedGroup } from '../model/report.js';
import { causeInWords } from '../model/taxonomy.js';
import { compareText, groupBy, grouped } from '../util/collections.js';

const LEAST_FOR_A_HANG = 5;

export function groupUnjudged(crates: CrateResult[]): UnjudgedGroup[] {
  const inconclusive = crates.filter(({ outcome }) => outcome === 'inconclusive');
  const hangs = suspectedHangs(inconclusive);
  const inHang = new Set(hangs.flatMap((hang) => hang.crates));
  const rest = inconclusive.filter((crate) => !inHang.has(crate));
  const others = grouped(rest, whyInconclusive).map(describe);
  return [...hangs.sort(largestFirst), ...others.sort(largestFirst)];
}

/** Many crates that stall at one package. */
function suspectedHangs(inconclusive: CrateResult[]): UnjudgedGroup[] {
  return [...groupBy(inconclusive.filter(hasStalled), ({ end }) => end?.open().building)].flatMap(
    ([building, crates]) => {
      if (building === undefined || crates.length < LEAST_FOR_A_HANG) return [];
      const suspectedHang = packageOf(building);
      const title = `suspected hang building ${packageInWords(suspectedHang)}`;
      return { ...describe(crates), id: `hang:${building}`, title, suspectedHang };
    },
  );
}

function describe(crates: [CrateResult, ...CrateResult[]]): UnjudgedGroup {
  // The most telling example is one that crater got wrong.
  const crate =
    crates.find((member) => unjudgedRun(member)?.disagrees) ??
    crates.find((member) => decidingError(unjudgedRun(member)?.open())?.evidence) ??
    crates[0];
  const run = unjudgedRun(crate);
  const cause = whyInconclusive(crate);
  return {
    id: `inconclusive:${cause}`,
    class: run?.class ?? 'incomplete',
    cause,
    title: causeInWords(cause),
    example: { crate, run },
    evidence: decidingError(run?.open())?.evidence,
    crates,
  };
}

function largestFirst(a: UnjudgedGroup, b: UnjudgedGroup): number {
  return b.crates.length - a.crates.length || compareText(a.id, b.id);
}
