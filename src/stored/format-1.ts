/** The migration from format 1. Its first release had no `errors`, so they are made from the fields that it did have. */

import * as z from 'zod/mini';
import { errorWithCode, packageOf } from '../model/errors.js';
import { evidenceSchema, type RunError } from '../model/run.js';
import type { Cause } from '../model/taxonomy.js';
import { orNothing } from '../util/collections.js';
import { runJsonSchema, type RunJson } from './run-json.js';

export const format1RunSchema = z.extend(runJsonSchema, {
  otherErrors: z.optional(
    z.array(
      z.object({ culprit: z.optional(z.string()), code: z.optional(z.string()), ...evidenceSchema.shape }),
    ),
  ),
});
type Format1Run = z.infer<typeof format1RunSchema>;

/** Stands for every test binary of a run that does not say which its tests were in. */
const UNKNOWN_BINARY = '';

const ERROR_KINDS: Partial<Record<Cause, RunError['kind']>> = {
  'compile-error': 'compile',
  'dependency-compile': 'compile',
  lint: 'lint',
  'link-error': 'link',
  'build-script': 'build-script',
  'dependency-build-script': 'build-script',
  'test-failure': 'test',
  ice: 'compiler-bug',
  'compiler-crash': 'compiler-bug',
};

/** A pass, and a run that has `errors`, are in today's form already. */
export function migrateRun(stored: Format1Run): RunJson {
  if (stored.errors || (stored.class === 'success' && !stored.tests)) return stored;
  const run = format1RunSchema.parse(stored);
  const binaries =
    run.binaries ?? (run.tests && [{ name: UNKNOWN_BINARY, passed: orNothing(run.tests.passed) }]);
  return { ...run, errors: orNothing(errorsOf(run)), binaries };
}

function errorsOf({
  cause,
  culprits = [],
  codes = [],
  signature,
  evidence,
  otherErrors = [],
  tests,
}: Format1Run): RunError[] {
  const kind = ERROR_KINDS[cause] ?? 'other';
  const [culprit, ...moreCulprits] = culprits.filter(
    (id) => !otherErrors.some((other) => other.culprit === id),
  );
  const code = codes.find(
    (candidate) =>
      signature === undefined || signature === candidate || signature.startsWith(`${candidate}: `),
  );
  const moreCodes = codes.filter(
    (bare) => bare !== code && !otherErrors.some((other) => other.code === bare),
  );
  const failed = tests?.failed ?? [];
  const test = kind === 'test' ? failed[0] : undefined;
  const hasFirst = (evidence ?? signature ?? code ?? culprit ?? test) !== undefined;
  return [
    ...(hasFirst ? [{ kind, code, evidence, signature, ...blamedOn(culprit), test }] : []),
    ...otherErrors.map(({ line, text, ...other }) => ({
      ...errorWithCode(other.code),
      evidence: { line, text },
      ...blamedOn(other.culprit),
    })),
    ...moreCulprits.map((id) => ({ kind, ...blamedOn(id) })),
    ...moreCodes.map((bare) => ({ ...errorWithCode(bare), ...blamedOn(culprit) })),
    ...failed.filter((name) => name !== test).map((name) => ({ kind: 'test' as const, test: name })),
  ];
}

function blamedOn(culprit: string | undefined): Partial<RunError> {
  return culprit === undefined ? {} : { package: packageOf(culprit), inDependency: true };
}
