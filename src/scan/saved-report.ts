/** Takes in one of our own JSON reports. It gives its runs, and all else is worked out again. */

import * as z from 'zod/mini';
import { isCraterId } from '../crater/crate-id.js';
import { runKnownOnlyBy } from '../crater/result.js';
import type { InputFile } from '../input/source.js';
import { BUILDER_MODE } from '../model/builder-output.js';
import { REPORT_FORMAT, type Experiment } from '../model/report.js';
import type { StoredRun } from '../model/run.js';
import { SETTINGS, type Batch, type Origin, type Settings } from '../model/scan-result.js';
import { SIDES, type Side } from '../model/taxonomy.js';
import { checkedCrate, looksLikeReport, storedRun, summarySchema } from '../stored/read-report.js';
import type { RunJson } from '../stored/run-json.js';
import { getOrAdd } from '../util/collections.js';
import { addLibraries, type ScanState } from './batches.js';

export class SavedReport {
  size = 0;
  private refused = false;
  /** Their experiments are described at the end: a tool may have put that field last. */
  private readonly listed = new Map<string, Record<Side, Batch>>();

  constructor(
    private readonly state: ScanState,
    private readonly file: InputFile,
  ) {}

  checkFormat(format: unknown): void {
    this.refused = typeof format === 'number' && format > REPORT_FORMAT;
    if (!this.refused) return;
    for (const listed of this.listed.values())
      for (const side of SIDES) Object.assign(listed[side], { ids: [], runs: [] });
    throw new Error(
      `it is a report of format ${String(format)}, and this release reads up to format ${REPORT_FORMAT}. Upgrade crater-triage.`,
    );
  }

  add(json: unknown): void {
    const data = checkedCrate(json, this.size + 1);
    this.size++;
    const { batches, store } = this.state;
    for (const pair of [data, ...(data.rounds ?? [])]) {
      const { id = data.id, experiment, crater: comparison, status, lost, duplicates } = pair;
      const byPath = !isCraterId(id);
      const listed = getOrAdd(this.listed, JSON.stringify([experiment, comparison, status, byPath]), () => {
        const root = this.file.root + this.file.path;
        const open = (): Batch => batches.open({ root, experiment, comparison, status, byPath, saved: true });
        return { start: open(), end: open() };
      });
      for (const side of SIDES) {
        const [run, result] = [pair[side], lost?.[side]];
        batches.add(
          listed[side],
          id,
          run ? this.keep(run) : result === undefined ? null : store.keep(runKnownOnlyBy(result)),
        );
        for (const duplicate of duplicates?.[side] ?? []) batches.add(listed[side], id, this.keep(duplicate));
      }
    }
  }

  /** False if the document was no report. */
  finish(fields: Record<string, unknown>, isWhole: boolean): boolean {
    const isReport = this.size > 0 || looksLikeReport(fields);
    if (this.refused || !isReport) return false;
    const { state, file } = this;
    const parsed = summarySchema.safeParse(fields);
    const data = parsed.data ?? summarySchema.parse({});
    const experiments = new Map(data.experiments.map((experiment) => [experiment.name, experiment]));
    for (const side of SIDES) {
      for (const experiment of data.experiments)
        state.batches.open({ root: file.root + file.path, ...originOf(experiment, side) }).compiled = new Set(
          side === 'end' ? experiment.compiled : [],
        );
      for (const { [side]: batch } of this.listed.values())
        Object.assign(
          batch.origin,
          originOf(experiments.get(batch.origin.experiment) ?? { name: batch.origin.experiment }, side),
        );
    }
    state.ledger.inherit(file.container, data.inputs);
    for (const { input, message, overall } of data.problems)
      if (!overall) state.ledger.bad({ label: input, container: file.container }, message);
    addLibraries(state, data.libraries);
    state.builds.push(...data.builds);
    if (!parsed.success)
      throw new Error(`the report has a bad ${parsed.error.issues[0]?.path.join('.') ?? 'form'}`);
    const counted = z.object({ crates: z.record(z.string(), z.number()) }).safeParse(fields.totals)
      .data?.crates;
    if (isWhole && this.size === 0 && (!counted || Object.values(counted).some((amount) => amount > 0)))
      throw new Error('the report has lost its "crates"');
    return true;
  }

  private keep(json: RunJson): StoredRun {
    return this.state.store.keep(storedRun(json));
  }
}

function originOf(experiment: Experiment, side: Side): Omit<Origin, 'root'> {
  const { name, start, end, sides } = experiment;
  const settings: Settings = Object.fromEntries(
    SETTINGS.flatMap((key) => (key in experiment ? [[key, experiment[key]]] : [])),
  );
  const toolchain = side === 'start' ? start : end;
  const origin = { ...settings, experiment: name, toolchain };
  if (!sides || !toolchain || experiment.mode === BUILDER_MODE) return { ...origin, side, proof: 'stated' };
  // A lone toolchain was called the end only for want of another.
  return sides === 'assumed' && start ? { ...origin, side, proof: 'name' } : origin;
}
