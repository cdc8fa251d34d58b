/** Takes in one of our own JSON reports. It gives its runs, and all else is worked out again. */
import * as z from 'zod/mini';
import { isCraterId } from '../crater/crate-id.js';
import { runKnownOnlyBy } from '../crater/result.js';
import type { Place } from '../input/source.js';
import { BUILDER_MODE, librarySchema } from '../model/builder-output.js';
import type { Batch, Origin } from '../model/readings.js';
import {
  experimentSchema,
  inputCountsSchema,
  problemSchema,
  REPORT_FORMAT,
  type Experiment,
} from '../model/report.js';
import { runFromJson, runJsonSchema, type RunJson } from '../model/run-json.js';
import type { StoredRun } from '../model/stored-run.js';
import { SIDES, type Side } from '../model/taxonomy.js';
import { getOrAdd } from '../util/collections.js';
import { addLibraries, type Collected } from './collected.js';

// A report may come from a fork's artifact, so it is checked like any other input.
const text = z.optional(z.string());
const runs = z.optional(z.array(runJsonSchema));
const round = {
  id: text,
  experiment: text,
  crater: text,
  status: text,
  start: z.nullish(runJsonSchema),
  end: z.nullish(runJsonSchema),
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
  inputs: z._default(inputCountsSchema, { read: 1, ignored: 0, bad: 0 }),
});

export const REPORT_FIELDS = ['format', 'verdict', 'totals', ...Object.keys(summary.shape)];

export class SavedReport {
  size = 0;
  private refused = false;
  /** Their experiments are described at the end: a tool may have put that field last. */
  private readonly listed = new Map<string, Record<Side, Batch>>();

  constructor(
    private readonly collected: Collected,
    private readonly place: Place,
  ) {}

  checkFormat(format: unknown): void {
    this.refused = typeof format === 'number' && format !== REPORT_FORMAT;
    if (!this.refused) return;
    for (const listed of this.listed.values())
      for (const side of SIDES) Object.assign(listed[side], { ids: [], runs: [] });
    throw new Error(
      `it is a report of format ${String(format)}, and this release reads format ${REPORT_FORMAT}. Upgrade crater-triage.`,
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
    const { batches, store } = this.collected;
    for (const pair of [data, ...(data.rounds ?? [])]) {
      const { id = data.id, experiment, crater: comparison, status, lost, duplicates } = pair;
      const byPath = !isCraterId(id);
      const listed = getOrAdd(this.listed, JSON.stringify([experiment, comparison, status, byPath]), () => {
        const open = (): Batch =>
          batches.open({ root: this.place.root + this.place.path, experiment, comparison, status, byPath });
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
    const isReport =
      this.size > 0 || fields.format === REPORT_FORMAT || ('verdict' in fields && 'totals' in fields);
    if (this.refused || !isReport) return false;
    const { collected, place } = this;
    const parsed = summary.safeParse(fields);
    const data = parsed.data ?? summary.parse({});
    const experiments = new Map(data.experiments.map((experiment) => [experiment.name, experiment]));
    for (const side of SIDES) {
      for (const experiment of data.experiments)
        collected.batches.open({ root: place.root + place.path, ...originOf(experiment, side) });
      for (const { [side]: batch } of this.listed.values())
        Object.assign(
          batch.origin,
          originOf(experiments.get(batch.origin.experiment) ?? { name: batch.origin.experiment }, side),
        );
    }
    collected.ledger.inherit(place.container, data.inputs);
    for (const { input, message, overall } of data.problems)
      if (!overall) collected.ledger.bad({ label: input, container: place.container }, message);
    addLibraries(collected, data.libraries);
    if (!parsed.success)
      throw new Error(`the report has a bad ${parsed.error.issues[0]?.path.join('.') ?? 'form'}`);
    const counted = z.object({ crates: z.record(z.string(), z.number()) }).safeParse(fields.totals)
      .data?.crates;
    if (isWhole && this.size === 0 && (!counted || Object.values(counted).some((amount) => amount > 0)))
      throw new Error('the report has lost its "crates"');
    return true;
  }

  private keep(json: RunJson): StoredRun {
    // What an earlier release left out gets its default.
    const { rule, tests } = json as Partial<RunJson>;
    const checked = rule === undefined || (tests && !json.binaries) ? runJsonSchema.parse(json) : json;
    return this.collected.store.keep(runFromJson({ ...checked, disagrees: undefined }));
  }
}

function originOf(experiment: Experiment, side: Side): Omit<Origin, 'root'> {
  const { name, start, end, sides, ...settings } = experiment;
  const toolchain = side === 'start' ? start : end;
  const origin = { ...settings, experiment: name, toolchain };
  if (!sides || !toolchain || experiment.mode === BUILDER_MODE) return { ...origin, side, proof: 'stated' };
  // A lone toolchain was called the end only for want of another.
  return sides === 'assumed' && start ? { ...origin, side, proof: 'name' } : origin;
}
