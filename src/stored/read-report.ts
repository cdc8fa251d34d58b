/** Takes in one of our own JSON reports. It gives its runs, and all else is worked out again. */
import * as z from 'zod/mini';
import { isCraterId } from '../crater/crate-id.js';
import { runKnownOnlyBy } from '../crater/result.js';
import type { InputFile } from '../input/source.js';
import { BUILDER_MODE, buildSchema, librarySchema } from '../model/builder-output.js';
import {
  experimentSchema,
  inputCountsSchema,
  problemSchema,
  REPORT_FORMAT,
  type Experiment,
} from '../model/report.js';
import type { StoredRun } from '../model/run.js';
import type { Batch, Origin } from '../model/scan-result.js';
import { SIDES, type Side } from '../model/taxonomy.js';
import { addLibraries, type ScanState } from '../scan/batches.js';
import { getOrAdd } from '../util/collections.js';
import { format1RunSchema, migrateRun } from './format-1.js';
import { runFromJson, type RunJson } from './run-json.js';

// A report may come from a fork's artifact, so it is checked like any other input.
const text = z.optional(z.string());
const runs = z.optional(z.array(format1RunSchema));
const round = {
  id: text,
  experiment: text,
  crater: text,
  status: text,
  start: z.nullish(format1RunSchema),
  end: z.nullish(format1RunSchema),
  lost: z.optional(z.object({ start: text, end: text })),
  duplicates: z.optional(z.object({ start: runs, end: runs })),
};
const crate = z.object({ ...round, id: z.string(), rounds: z.optional(z.array(z.object(round))) });

/** Made on first use, since most runs read no report. */
let compiledCrate: typeof crate | undefined;

const summary = z.object({
  experiments: z._default(z.array(experimentSchema), []),
  problems: z._default(z.array(problemSchema), []),
  libraries: z._default(z.array(librarySchema), []),
  builds: z._default(z.array(buildSchema), []),
  inputs: z._default(inputCountsSchema, { read: 1, ignored: 0, bad: 0 }),
});

export const REPORT_FIELDS = ['format', 'verdict', 'totals', ...Object.keys(summary.shape)];

export class SavedReport {
  size = 0;
  private refused = false;
  /** Their experiments are described at the end: a tool may have put that field last. */
  private readonly listed = new Map<string, Record<Side, Batch>>();

  constructor(
    private readonly state: ScanState,
    private readonly place: InputFile,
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
    const { error } = (compiledCrate ??= z.compile(crate)).safeParse(json);
    if (error)
      throw new Error(
        `crate ${this.size + 1} of the report has a bad ${error.issues[0]?.path.join('.') ?? 'form'}`,
      );
    this.size++;
    // The schema's own copy has another order of keys, and a report that is read back must give the same bytes.
    const data = json as z.infer<typeof crate>;
    const { batches, store } = this.state;
    for (const pair of [data, ...(data.rounds ?? [])]) {
      const { id = data.id, experiment, crater: comparison, status, lost, duplicates } = pair;
      const byPath = !isCraterId(id);
      const listed = getOrAdd(this.listed, JSON.stringify([experiment, comparison, status, byPath]), () => {
        const root = this.place.root + this.place.path;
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
    const { state, place } = this;
    const parsed = summary.safeParse(fields);
    const data = parsed.data ?? summary.parse({});
    const experiments = new Map(data.experiments.map((experiment) => [experiment.name, experiment]));
    for (const side of SIDES) {
      for (const experiment of data.experiments)
        state.batches.open({ root: place.root + place.path, ...originOf(experiment, side) });
      for (const { [side]: batch } of this.listed.values())
        Object.assign(
          batch.origin,
          originOf(experiments.get(batch.origin.experiment) ?? { name: batch.origin.experiment }, side),
        );
    }
    state.ledger.inherit(place.container, data.inputs);
    for (const { input, message, overall } of data.problems)
      if (!overall) state.ledger.bad({ label: input, container: place.container }, message);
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
    return this.state.store.keep(runFromJson({ ...migrateRun(json), disagrees: undefined }));
  }
}

/** Someone else's JSON may have a `format` too. */
export function looksLikeReport(fields: Record<string, unknown>): boolean {
  return ['format', 'verdict', 'totals', 'experiments'].filter((key) => key in fields).length > 1;
}

function originOf(experiment: Experiment, side: Side): Omit<Origin, 'root'> {
  const { name, start, end, sides, ...settings } = experiment;
  const toolchain = side === 'start' ? start : end;
  const origin = { ...settings, experiment: name, toolchain };
  if (!sides || !toolchain || experiment.mode === BUILDER_MODE) return { ...origin, side, proof: 'stated' };
  // A lone toolchain was called the end only for want of another.
  return sides === 'assumed' && start ? { ...origin, side, proof: 'name' } : origin;
}
