/** What is read of one of our own JSON reports. */
import * as z from 'zod/mini';
import { buildSchema, librarySchema } from '../model/builder-output.js';
import { experimentSchema, inputCountsSchema, problemSchema } from '../model/report.js';
import type { Run } from '../model/run.js';
import { text } from '../util/schemas.js';
import { format1RunSchema, migrateRun } from './format-1.js';
import { runFromJson, type RunJson } from './run-json.js';

// A report may come from a fork's artifact, so it is checked like any other input.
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

export const summarySchema = z.object({
  experiments: z._default(z.array(experimentSchema), []),
  problems: z._default(z.array(problemSchema), []),
  libraries: z._default(z.array(librarySchema), []),
  builds: z._default(z.array(buildSchema), []),
  inputs: z._default(inputCountsSchema, { read: 1, ignored: 0, bad: 0 }),
});

export const REPORT_FIELDS = ['format', 'verdict', 'totals', ...Object.keys(summarySchema.shape)];

export function checkedCrate(json: unknown, number: number): z.infer<typeof crate> {
  const { error } = (compiledCrate ??= z.compile(crate)).safeParse(json);
  if (error)
    throw new Error(`crate ${number} of the report has a bad ${error.issues[0]?.path.join('.') ?? 'form'}`);
  // The schema's own copy has another order of keys, and a report that is read back must give the same bytes.
  return json as z.infer<typeof crate>;
}

export function storedRun(json: RunJson): Run {
  return runFromJson({ ...migrateRun(json), disagrees: undefined });
}

/** Someone else's JSON may have a `format` too. */
export function looksLikeReport(fields: Record<string, unknown>): boolean {
  return ['format', 'verdict', 'totals', 'experiments'].filter((key) => key in fields).length > 1;
}
