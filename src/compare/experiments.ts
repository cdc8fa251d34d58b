/** Sorts batches into experiments. A log with no header, or a results.json, names none of its own. */
import type { Batch, Origin } from '../model/scan-result.js';
import { getOrAdd, groupBy } from '../util/collections.js';

export function groupByExperiment(batches: Batch[]): Map<string | undefined, Batch[]> {
  const neighbours = new Neighbours(batches.map(({ origin }) => origin));
  return groupBy(
    batches,
    ({ origin }) => origin.experiment ?? (origin.byPath ? undefined : neighbours.nearest(origin)),
  );
}

/** The experiments that are named, by the folders that hold their files. */
class Neighbours {
  private readonly toolchains = new Map<string, Set<string>>();
  private readonly byFolder = new Map<string, Set<string>>();
  private readonly candidates = new Map<string, string[]>();

  constructor(origins: Origin[]) {
    for (const { experiment, toolchain, root } of origins) {
      if (experiment === undefined) continue;
      const toolchains = getOrAdd(this.toolchains, experiment, () => new Set());
      if (toolchain !== undefined) toolchains.add(toolchain);
      for (const folder of enclosing(root)) getOrAdd(this.byFolder, folder, () => new Set()).add(experiment);
    }
  }

  /** Among the experiments that have the origin's toolchain, or room for it, the one whose files lie closest. */
  nearest({ root, toolchain }: Origin): string | undefined {
    for (const folder of enclosing(root)) {
      const names = getOrAdd(this.candidates, `${folder}\n${toolchain ?? ''}`, () =>
        this.fitting(folder, toolchain),
      );
      if (names.length > 0) return names.length === 1 ? names[0] : undefined;
    }
    return undefined;
  }

  private fitting(folder: string, toolchain: string | undefined): string[] {
    const names = [...(this.byFolder.get(folder) ?? [])];
    if (toolchain === undefined) return names;
    const withIt = names.filter((name) => this.toolchains.get(name)?.has(toolchain));
    return withIt.length > 0 ? withIt : names.filter((name) => (this.toolchains.get(name)?.size ?? 0) < 2);
  }
}

/** The very same place first, then each folder above it. */
function enclosing(root: string): string[] {
  const parts = root.split('/');
  return [...parts.map((_, index) => `/${parts.slice(0, parts.length - index).join('/')}`), ''];
}
