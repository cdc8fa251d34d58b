/** Sorts batches into experiments. A log with no header, or a results.json, names none of its own. */
import type { Batch, Origin } from '../model/readings.js';
import { groupBy, sortedUnique } from '../util/collections.js';

export function groupByExperiment(batches: Batch[]): Map<string | undefined, Batch[]> {
  const named = groupBy(
    batches.map(({ origin }) => origin).filter(({ experiment }) => experiment !== undefined),
    ({ experiment }) => experiment,
  );
  const nearest = new Map<string, string | undefined>();
  return groupBy(batches, ({ origin }) => {
    if (origin.experiment !== undefined || origin.byPath) return origin.experiment;
    const key = `${origin.root}\n${origin.toolchain ?? ''}`;
    if (!nearest.has(key)) nearest.set(key, nearestExperiment(origin, named));
    return nearest.get(key);
  });
}

/** Among the experiments that have the origin's toolchain, or room for it, the one whose files lie closest. */
function nearestExperiment(
  { root, toolchain }: Origin,
  named: Map<string | undefined, Origin[]>,
): string | undefined {
  let best: { score: number; names: (string | undefined)[] } = { score: -1, names: [] };
  for (const [name, origins] of named) {
    const toolchains = sortedUnique(origins.map((origin) => origin.toolchain));
    const hasToolchain = toolchain !== undefined && toolchains.includes(toolchain);
    if (toolchain !== undefined && !hasToolchain && toolchains.length > 1) continue;
    const closeness = origins.reduce((most, origin) => Math.max(most, closenessOf(root, origin.root)), 0);
    const score = 2 * closeness + Number(hasToolchain);
    if (score > best.score) best = { score, names: [name] };
    else if (score === best.score) best.names.push(name);
  }
  return best.names.length === 1 ? best.names[0] : undefined;
}

/** The folders that two paths share, with the very same place a little closer than one inside it. */
function closenessOf(a: string, b: string): number {
  const others = b.split('/');
  const parts = a.split('/');
  const differing = parts.findIndex((part, index) => part !== others[index]);
  return differing < 0 ? parts.length + 1 : differing;
}
