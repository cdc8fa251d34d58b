/** Takes in one of our own JSON reports. It gives its runs, and all else is worked out again. */
import * as z from 'zod/mini';
import { isCraterId } from '../crater/crate-id.js';
import { runKnownOnlyBy } from '../crater/result.js';
import type { Origin } from '../model/readings.js';
import { REPORT_FORMAT, type Experiment } from '../model/report.js';
import { ALL_CAUSES, CLASSES, SIDES, STEPS, type Side } from '../model/taxonomy.js';
import type { Collector } from './collector.js';

const text = z.optional(z.string());
const texts = z.optional(z.array(z.string()));
const evidence = { line: z.number(), text: z.string() };

// A report may come from a fork's artifact, so it is checked like any other input.
const run = z.object({
  log: text,
  url: z.optional(z.string().check(z.regex(/^https?:\/\//))),
  class: z.enum(CLASSES),
  cause: z.enum(ALL_CAUSES),
  rule: z._default(z.string(), 'unknown'),
  step: z.optional(z.enum(STEPS)),
  attempts: z.optional(z.number()),
  culprits: texts,
  codes: texts,
  signature: text,
  evidence: z.optional(z.object(evidence)),
  excerpt: text,
  otherErrors: z.optional(z.array(z.object({ culprit: text, code: text, ...evidence }))),
  tests: z.optional(
    z.object({ failed: z._default(z.array(z.string()), []), passed: z._default(z.array(z.string()), []) }),
  ),
  fetching: text,
  building: text,
  crater: text,
  commit: text,
  checksum: z.optional(z.number()),
});

const runs = z.optional(z.array(run));
const round = {
  id: text,
  experiment: text,
  crater: text,
  start: z.nullish(run),
  end: z.nullish(run),
  lost: z.optional(z.object({ start: text, end: text })),
  duplicates: z.optional(z.object({ start: runs, end: runs })),
};
const crate = z.object({ ...round, id: z.string(), rounds: z.optional(z.array(z.object(round))) });

const summary = z.object({
  experiments: z._default(
    z.array(
      z.object({
        name: text,
        mode: text,
        start: text,
        end: text,
        capLints: text,
        createdAt: text,
        sides: z.optional(z.enum(['assumed', 'unknown'])),
      }),
    ),
    [],
  ),
  problems: z._default(
    z.array(z.object({ input: z.string(), message: z.string(), overall: z.optional(z.boolean()) })),
    [],
  ),
});

export class SavedReport {
  private readonly crates: z.infer<typeof crate>[] = [];
  private refused = false;

  constructor(private readonly collector: Collector) {}

  get size(): number {
    return this.crates.length;
  }

  checkFormat(format: unknown): void {
    this.refused = typeof format === 'number' && format !== REPORT_FORMAT;
    if (this.refused)
      throw new Error(
        `it is a report of format ${String(format)}, and this release reads format ${REPORT_FORMAT}. Upgrade crater-triage.`,
      );
  }

  add(json: unknown): void {
    const { data, error } = crate.safeParse(json);
    if (!data)
      throw new Error(
        `crate ${this.size + 1} of the report has a bad ${error.issues[0]?.path.join('.') ?? 'form'}`,
      );
    this.crates.push(data);
  }

  finish(root: string, fields: Record<string, unknown>): void {
    if (this.refused || (this.size === 0 && fields.format !== REPORT_FORMAT)) return;
    const { collector } = this;
    const { data } = summary.safeParse(fields);
    if (!data) throw new Error('the report has a bad list of experiments or problems');
    collector.found++;
    for (const { input, message, overall } of data.problems) if (!overall) collector.problem(input, message);
    const experiments = new Map(data.experiments.map((experiment) => [experiment.name, experiment]));
    for (const experiment of data.experiments)
      for (const side of SIDES) collector.batch(originOf(root, experiment, side));

    for (const standing of this.crates.splice(0)) {
      for (const { id = standing.id, experiment: name, crater, lost, duplicates, ...sides } of [
        standing,
        ...(standing.rounds ?? []),
      ]) {
        for (const side of SIDES) {
          const origin = originOf(root, experiments.get(name) ?? { name }, side);
          const batch = collector.batch({ ...origin, comparison: crater, byPath: !isCraterId(id) });
          const result = lost?.[side];
          collector.add(batch, id, sides[side] ?? (result === undefined ? null : runKnownOnlyBy(result)));
          for (const duplicate of duplicates?.[side] ?? []) collector.add(batch, id, duplicate);
        }
      }
    }
  }
}

function originOf(root: string, experiment: Experiment, side: Side): Origin {
  const { name, mode, capLints, createdAt, sides } = experiment;
  const toolchain = experiment[side];
  const origin: Origin = { root, experiment: name, toolchain, mode, capLints, createdAt };
  if (!sides || !toolchain) return { ...origin, side, proof: 'stated' };
  // A lone toolchain was called the end only for want of another.
  return sides === 'assumed' && experiment.start ? { ...origin, side, proof: 'name' } : origin;
}
