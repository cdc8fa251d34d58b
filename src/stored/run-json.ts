/** A run in a JSON report: its own fields, and a few for scripts that follow from its errors. */

import * as z from 'zod/mini';
import { culpritsOf, failedTests, packageId, signatureOf } from '../model/errors.js';
import { evidenceSchema, runSchema, type Run } from '../model/run.js';
import { isReal } from '../model/taxonomy.js';
import { orNothing, sortedUnique } from '../util/collections.js';
import { text, texts } from '../util/schemas.js';

const names = z._default(z.array(z.string()), []);

export const runJsonSchema = z.extend(runSchema, {
  culprits: texts,
  codes: texts,
  signature: text,
  evidence: z.optional(evidenceSchema),
  excerpt: text,
  tests: z.optional(z.object({ failed: names, passed: names })),
});
export type RunJson = z.infer<typeof runJsonSchema>;

const RUN_FIELDS = Object.keys(runSchema.shape) as (keyof Run)[];

/** In the order of their declaration, so that one run always gives the same bytes. */
export function runToJson(run: Run): RunJson {
  const own: Record<string, unknown> = {};
  for (const field of RUN_FIELDS) if (run[field] !== undefined) own[field] = run[field];
  const json = own as RunJson;
  if (run.class === 'success') return json;
  const { errors = [], binaries } = run;
  const [first, ...rest] = errors;
  const failed = new Set(failedTests(run));
  const passed = sortedUnique((binaries ?? []).flatMap((binary) => binary.passed ?? []));
  return Object.assign(json, {
    // The first error's excerpt is the run's, and is written once.
    errors: first && [{ ...first, excerpt: undefined }, ...rest],
    culprits: orNothing(culpritsOf(run).map(packageId)),
    codes: orNothing(sortedUnique(errors.map(({ code }) => code))),
    signature: first && isReal(run) ? signatureOf(first) : undefined,
    evidence: first?.evidence,
    excerpt: first?.excerpt,
    tests: binaries && { failed: [...failed], passed: passed.filter((name) => !failed.has(name)) },
  });
}

/** The fields for scripts are still on it. They are worked out again when it is written. */
export function runFromJson(json: RunJson): Run {
  const [first, ...rest] = json.errors ?? [];
  return first ? { ...json, errors: [{ ...first, excerpt: json.excerpt }, ...rest] } : json;
}
