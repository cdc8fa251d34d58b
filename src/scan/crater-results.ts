/** Takes in a results.json. It lists each run by crater's result alone, which `compare/` joins to the log if there is one. */
import { archiveUrl, publishedLogUrl } from '../crater/layout.js';
import { hasLogsWorthReading, isPass, runKnownOnlyBy } from '../crater/result.js';
import { parseResultsRow, toolchainOf } from '../crater/results-row.js';
import type { InputFile } from '../input/source.js';
import type { StoredRun } from '../model/run.js';
import type { Batch } from '../model/scan-result.js';
import { SIDES, type Side } from '../model/taxonomy.js';
import { getOrAdd } from '../util/collections.js';
import type { ScanState } from './batches.js';

export class CraterResults {
  size = 0;
  /** Each comparison, and whether any run has it, so that there is an archive. */
  readonly comparisons = new Map<string, boolean>();
  private readonly listed = new Map<string, Record<Side, Batch>>();
  private readonly toolchains: Partial<Record<Side, string>> = {};
  /** One run stands for all that have its result. */
  private readonly byResult = new Map<string, StoredRun>();

  constructor(
    private readonly state: ScanState,
    private readonly file: InputFile,
    private readonly root: string,
  ) {}

  add(json: unknown): void {
    const row = parseResultsRow(json);
    if (!row)
      throw new Error(`crate ${this.size + 1} is not in a form of crater's results.json that is known.`);
    this.size++;
    const { store, batches } = this.state;
    const { id, comparison, status, commit } = row;
    const { published, share = comparison } = this.file;
    for (const side of SIDES) this.toolchains[side] ??= toolchainOf(row[side]);
    if (!this.comparisons.get(comparison))
      this.comparisons.set(comparison, (row.start ?? row.end) !== undefined);
    if (comparison !== share) return;

    const listed = getOrAdd(this.listed, status ? `${comparison} ${status}` : comparison, () => {
      const archive =
        published && hasLogsWorthReading(comparison) ? archiveUrl(published, comparison) : undefined;
      const open = (side: Side): Batch =>
        batches.open({ root: this.root, side, proof: 'stated', comparison, status, archive });
      return { start: open('start'), end: open('end') };
    });
    for (const side of SIDES) {
      const result = row[side]?.result;
      const toolchain = row[side]?.log && this.toolchains[side];
      // A crate that passed on both sides is reported without its logs, so its runs say where those are.
      const url =
        published && toolchain && isPass(comparison) ? publishedLogUrl(published, toolchain, id) : undefined;
      const run =
        result === undefined
          ? null
          : (url ?? (isPass(comparison) ? commit : undefined))
            ? store.keep({ url, ...runKnownOnlyBy(result), commit })
            : getOrAdd(this.byResult, result, () => store.keep(runKnownOnlyBy(result)));
      batches.add(listed[side], id, run);
    }
  }

  finish(): void {
    for (const listed of this.listed.values())
      for (const side of SIDES) listed[side].origin.toolchain = this.toolchains[side];
  }
}
