/** Which toolchain of an experiment is the start. What one log shows about a toolchain holds for all. */
import type { Experiment } from '../model/report.js';
import { SIDE_PROOFS, type Origin, type SideProof } from '../model/scan-result.js';
import type { Side } from '../model/taxonomy.js';
import { groupBy } from '../util/collections.js';

interface SideEvidence {
  side: Side;
  proof: SideProof;
}

export interface Sides extends Pick<Experiment, 'start' | 'end' | 'sides'> {
  toolchains: string[];
  of(origin: Origin): Side;
}

/** `baselineToolchains` are known to be starts, which settles an order that nothing else does. */
export function assignSides(origins: Origin[], baselineToolchains: ReadonlySet<string>): Sides {
  const byToolchain = groupBy(origins, ({ toolchain }) => toolchain);
  const toolchains = [...byToolchain.keys()].filter((toolchain) => toolchain !== undefined).sort();
  const isOnBothSides =
    toolchains.length === 1 && statedSides(byToolchain.get(toolchains[0]) ?? []).size === 2;
  if (isOnBothSides)
    return { toolchains, start: toolchains[0], end: toolchains[0], of: ({ side }) => side ?? 'end' };

  const evidence = toolchains.map((toolchain) => {
    const inBaseline = toolchains.length > 1 && baselineToolchains.has(toolchain);
    return strongestEvidence(byToolchain.get(toolchain) ?? []) ?? evidenceFromName(toolchain, inBaseline);
  });
  const order = putInOrder(evidence);
  const sides = new Map(
    toolchains.map((toolchain, index) => [toolchain, order?.[index] ?? (index === 0 ? 'start' : 'end')]),
  );
  const proved = evidence.some((shown) => shown && shown.proof !== 'name');
  return {
    toolchains,
    start: toolchains.find((toolchain) => sides.get(toolchain) === 'start'),
    end: toolchains.find((toolchain) => sides.get(toolchain) === 'end'),
    sides: !order ? 'unknown' : proved || toolchains.length === 0 ? undefined : 'assumed',
    of: ({ toolchain, side }) => sides.get(toolchain ?? '') ?? side ?? 'end',
  };
}

/** Only a report that was made with a baseline can state both for one toolchain. */
function statedSides(origins: Origin[]): Set<Side | undefined> {
  return new Set(origins.filter(({ proof }) => proof === 'stated').map(({ side }) => side));
}

/** The most trusted proof that does not contradict itself. */
function strongestEvidence(origins: Origin[]): SideEvidence | undefined {
  for (const proof of SIDE_PROOFS) {
    const [side, other] = new Set(
      origins.filter((origin) => origin.proof === proof).map((origin) => origin.side),
    );
    if (side && !other) return { side, proof };
  }
  return undefined;
}

function evidenceFromName(toolchain: string, inBaseline: boolean): SideEvidence | undefined {
  if (inBaseline || toolchain.startsWith('master#')) return { side: 'start', proof: 'name' };
  return toolchain.startsWith('try#') ? { side: 'end', proof: 'name' } : undefined;
}

/** A side for each toolchain, or nothing if they cannot be put in order. */
function putInOrder(evidence: (SideEvidence | undefined)[]): Side[] | undefined {
  if (evidence.length < 2) return evidence.map((shown) => shown?.side ?? 'end');
  if (evidence.length > 2)
    return evidence.every((shown) => shown !== undefined) ? evidence.map(({ side }) => side) : undefined;
  const [first, second] = evidence;
  const trust = (shown: SideEvidence | undefined): number =>
    shown ? -SIDE_PROOFS.indexOf(shown.proof) : -Infinity;
  if (trust(first) === trust(second) && first?.side === second?.side) return undefined;
  const firstIsStart = trust(first) >= trust(second) ? first?.side === 'start' : second?.side === 'end';
  return firstIsStart ? ['start', 'end'] : ['end', 'start'];
}
