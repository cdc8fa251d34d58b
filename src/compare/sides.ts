/** Which toolchain of an experiment is the start. What one log shows about a toolchain holds for all. */
import { SIDE_PROOFS, type Origin, type SideProof } from '../model/readings.js';
import type { Experiment } from '../model/report.js';
import type { Side } from '../model/taxonomy.js';
import { groupBy } from '../util/collections.js';

interface Showing {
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

  const showings = toolchains.map((toolchain) => {
    const inBaseline = toolchains.length > 1 && baselineToolchains.has(toolchain);
    return bestShowing(byToolchain.get(toolchain) ?? []) ?? showingByName(toolchain, inBaseline);
  });
  const order = putInOrder(showings);
  const sides = new Map(
    toolchains.map((toolchain, index) => [toolchain, order?.[index] ?? (index === 0 ? 'start' : 'end')]),
  );
  const proved = showings.some((showing) => showing && showing.proof !== 'name');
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
function bestShowing(origins: Origin[]): Showing | undefined {
  for (const proof of SIDE_PROOFS) {
    const [side, other] = new Set(
      origins.filter((origin) => origin.proof === proof).map((origin) => origin.side),
    );
    if (side && !other) return { side, proof };
  }
  return undefined;
}

function showingByName(toolchain: string, inBaseline: boolean): Showing | undefined {
  if (inBaseline || toolchain.startsWith('master#')) return { side: 'start', proof: 'name' };
  return toolchain.startsWith('try#') ? { side: 'end', proof: 'name' } : undefined;
}

/** A side for each toolchain, or nothing if they cannot be put in order. */
function putInOrder(showings: (Showing | undefined)[]): Side[] | undefined {
  if (showings.length < 2) return showings.map((showing) => showing?.side ?? 'end');
  if (showings.length > 2)
    return showings.every((showing) => showing !== undefined) ? showings.map(({ side }) => side) : undefined;
  const [first, second] = showings;
  const trust = (showing: Showing | undefined): number =>
    showing ? -SIDE_PROOFS.indexOf(showing.proof) : -Infinity;
  if (trust(first) === trust(second) && first?.side === second?.side) return undefined;
  const firstIsStart = trust(first) >= trust(second) ? first?.side === 'start' : second?.side === 'end';
  return firstIsStart ? ['start', 'end'] : ['end', 'start'];
}
