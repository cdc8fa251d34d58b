/** Takes in a results.json. Each of its runs becomes a run with no log, which `compare/` joins to the log if there is one. */
import { publishedLogUrl } from '../crater/layout.js';
import { isPass, runKnownOnlyBy } from '../crater/result.js';
import { parseResultsRow } from '../crater/results-row.js';
import type { Run } from '../model/run.js';
import { SIDES, type Side } from '../model/taxonomy.js';
import { getOrAdd } from '../util/collections.js';
import type { Collector } from './collector.js';

interface Listed {
  ids: string[];
  start: (Run | null)[];
  end: (Run | null)[];
}

export class CraterResults {
  size = 0;
  /** The comparisons that have at least one run, and so an archive. */
  readonly withRuns = new Set<string>();
  private readonly byComparison = new Map<string, Listed>();
  private readonly toolchains: Partial<Record<Side, string>> = {};
  private readonly shared = new Map<string, Run>();

  /** `published` is the report's base address. `only` keeps the crates of one comparison. */
  constructor(
    private readonly collector: Collector,
    private readonly options: { published?: string; only?: string } = {},
  ) {}

  add(json: unknown): void {
    const row = parseResultsRow(json);
    if (!row)
      throw new Error(`crate ${this.size + 1} is not in a form of crater's results.json that is known.`);
    this.size++;
    const { published, only = row.comparison } = this.options;
    for (const side of SIDES) this.toolchains[side] ??= row[side]?.toolchain;
    if (row.comparison !== only) return;
    if (row.start ?? row.end) this.withRuns.add(row.comparison);

    const listed = getOrAdd(this.byComparison, row.comparison, () => ({ ids: [], start: [], end: [] }));
    listed.ids.push(row.id);
    for (const side of SIDES) {
      const { result, toolchain } = row[side] ?? {};
      const run = result === undefined ? null : getOrAdd(this.shared, result, () => runKnownOnlyBy(result));
      // Only a crate that passed on both sides is reported without its logs.
      const url =
        published && toolchain && isPass(row.comparison)
          ? publishedLogUrl(published, toolchain, row.id)
          : undefined;
      listed[side].push(
        run && isPass(row.comparison) && (url ?? row.commit) ? withDetails(run, url, row.commit) : run,
      );
    }
  }

  finish(root: string): void {
    for (const [comparison, listed] of this.byComparison) {
      for (const side of SIDES) {
        const batch = this.collector.batch({
          root,
          toolchain: this.toolchains[side],
          side,
          proof: 'stated',
          comparison,
        });
        listed.ids.forEach((id, index) => this.collector.add(batch, id, listed[side][index] ?? null));
      }
    }
    this.byComparison.clear();
  }
}

function withDetails(
  { class: runClass, cause, rule, crater }: Run,
  url: string | undefined,
  commit: string | undefined,
): Run {
  return { class: runClass, cause, rule, crater, url, commit };
}
