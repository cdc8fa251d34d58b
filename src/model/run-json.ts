/** A run in a JSON report: its own fields, and those of format 1, which are derived from its errors. */
import * as z from 'zod/mini';
import { orNothing, sortedUnique } from '../util/collections.js';
import { culpritOf, failedTests, headlineOf, isTestError, parsePackageId, signatureOf } from './errors.js';
import { evidenceSchema, runSchema, type Run, type RunError } from './run.js';
import { isLintName, mask } from './signature.js';
import { isCompilerBug, isReal, type Cause } from './taxonomy.js';

const text = z.optional(z.string());
const names = z._default(z.array(z.string()), []);

const derivedSchema = z.object({
  culprits: z.optional(z.array(z.string())),
  codes: z.optional(z.array(z.string())),
  signature: text,
  evidence: z.optional(evidenceSchema),
  excerpt: text,
  otherErrors: z.optional(z.array(z.object({ culprit: text, code: text, ...evidenceSchema.shape }))),
  tests: z.optional(z.object({ failed: names, passed: names })),
});
export type DerivedFields = z.infer<typeof derivedSchema>;
const DERIVED_KEYS = Object.keys(derivedSchema.shape);

export const runJsonSchema = z.extend(runSchema, derivedSchema.shape);
export type RunJson = z.infer<typeof runJsonSchema>;

export function deriveFields(run: Run): DerivedFields {
  const { errors = [], binaries } = run;
  const [first] = errors;
  const failed = binaries && run.class !== 'success' ? failedTests(run) : undefined;
  const isFailed = new Set(failed);
  return {
    culprits: orNothing(sortedUnique(errors.map(culpritOf))),
    codes: orNothing(sortedUnique(errors.map(({ code }) => code))),
    signature: first && isReal(run) ? signatureOf(first) : undefined,
    evidence: first?.evidence,
    excerpt: first?.excerpt,
    otherErrors: otherErrors(errors),
    tests: failed && {
      failed,
      passed: sortedUnique((binaries ?? []).flatMap(({ passed = [] }) => passed)).filter(
        (name) => !isFailed.has(name),
      ),
    },
  };
}

/** One for each code or masked message, of the crate and of every culprit but the first. */
function otherErrors([first, ...rest]: RunError[]): DerivedFields['otherErrors'] {
  if (!first || rest.length === 0) return undefined;
  const keyOf = (error: RunError): string =>
    `${culpritOf(error) ?? ''} ${error.code ?? mask(headlineOf(error) ?? '')}`;
  const seen = new Set([keyOf(first)]);
  const others: DerivedFields['otherErrors'] = [];
  for (const error of rest) {
    const culprit = culpritOf(error);
    const { code, evidence } = error;
    if (!evidence || isTestError(error) || (culprit && culprit === culpritOf(first))) continue;
    const key = keyOf(error);
    if (!seen.has(key)) others.push({ culprit, code, line: evidence.line, text: evidence.text });
    seen.add(key);
  }
  return orNothing(others);
}

/** The first error's excerpt is the run's, and is written once. */
export function runToJson(run: Run): RunJson {
  const { errors = [], binaries } = run;
  if (errors.length === 0 && !binaries) return run;
  const written = errors.map((error, index) => (index === 0 ? { ...error, excerpt: undefined } : error));
  return Object.assign({ ...run, errors: orNothing(written) }, deriveFields(run));
}

/** A report from before runs had `errors` gets them from its other fields, which then come out the same. */
export function runFromJson(json: RunJson): Run {
  if (!DERIVED_KEYS.some((key) => key in json)) return json;
  const { culprits, codes, signature, evidence, excerpt, otherErrors, tests, ...run } = json;
  const [first, ...rest] = run.errors ?? [];
  if (first) return Object.assign(run, { errors: [{ ...first, excerpt }, ...rest] });
  const errors = errorsFromFields(run, { culprits, codes, signature, evidence, excerpt, otherErrors, tests });
  const binaries = run.binaries ?? (tests && [{ name: UNKNOWN_BINARY, passed: orNothing(tests.passed) }]);
  return { ...run, errors: orNothing(errors), binaries };
}

/** Stands for every test binary of a run that does not say which its tests were in. */
const UNKNOWN_BINARY = '';

const KINDS: Partial<Record<Cause, RunError['kind']>> = {
  'compile-error': 'compile',
  'dependency-compile': 'compile',
  lint: 'lint',
  'link-error': 'link',
  'build-script': 'build-script',
  'dependency-build-script': 'build-script',
  'test-failure': 'test',
};

export function errorsFromFields(run: Pick<Run, 'cause'>, fields: DerivedFields): RunError[] {
  const { culprits = [], codes = [], signature, evidence, excerpt, otherErrors: others = [], tests } = fields;
  const kind = isCompilerBug(run) ? 'compiler-bug' : (KINDS[run.cause] ?? 'other');
  const blamed = (culprit: string | undefined): Partial<RunError> =>
    culprit === undefined ? {} : { package: parsePackageId(culprit), inDependency: true };
  const coded = (code: string | undefined): RunError => ({
    kind: code !== undefined && isLintName(code) ? 'lint' : 'compile',
    code,
  });
  const [culprit, ...moreCulprits] = culprits.filter((id) => !others.some((other) => other.culprit === id));
  const code = codes.find(
    (candidate) =>
      signature === undefined || signature === candidate || signature.startsWith(`${candidate}: `),
  );
  const failed = tests?.failed ?? [];
  const test = kind === 'test' ? failed[0] : undefined;
  const first: RunError = { kind, code, evidence, signature, ...blamed(culprit), test, excerpt };
  return [
    ...((evidence ?? signature ?? code ?? culprit ?? test) === undefined ? [] : [first]),
    ...others.map((other) => ({
      ...coded(other.code),
      evidence: { line: other.line, text: other.text },
      ...blamed(other.culprit),
    })),
    ...moreCulprits.map((id) => ({ kind, ...blamed(id) })),
    ...codes
      .filter((bare) => bare !== code && !others.some((other) => other.code === bare))
      .map((bare) => ({ ...coded(bare), ...blamed(culprit) })),
    ...failed.filter((name) => name !== test).map((name) => ({ kind: 'test' as const, test: name })),
  ];
}
