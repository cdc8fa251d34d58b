/** The separate errors of a failed crate. Accepting and grouping both go error by error. */
import { asPackage } from '../crater/crate-id.js';
import type { RunPair } from '../model/report.js';
import type { Evidence, Run } from '../model/run.js';
import { errorSignature, isLintName } from '../model/signature.js';
import { isCompilerBug, type Cause, type RunClass } from '../model/taxonomy.js';
import { getOrAdd } from '../util/collections.js';
import { newlyFailedTests } from '../compare/outcome.js';

export interface Fault {
  class: RunClass;
  cause: Cause;
  culprit?: string;
  code?: string;
  test?: string;
  signature?: string;
  evidence?: Evidence;
  /** The crate is itself the dependency that others fail on. */
  isCulpritItself?: boolean;
}

export class Faults {
  /** For each broken dependency, the codes and signatures that its dependents see. */
  private readonly seenByDependents = new Map<string, { cause: Cause; errors: Set<string> }>();

  constructor(failing: RunPair[]) {
    for (const { end } of failing) {
      if (end?.class !== 'dependency') continue;
      for (const culprit of end.culprits ?? []) {
        const { errors } = getOrAdd(this.seenByDependents, culprit, () => ({
          cause: end.cause,
          errors: new Set<string>(),
        }));
        for (const error of [...(end.codes ?? []), end.signature ?? '']) errors.add(error);
      }
    }
  }

  /** The one that picks the root cause comes first. */
  of(crate: RunPair): Fault[] {
    const { end } = crate;
    if (!end) return [];
    const faults = listFaults(crate, end);
    const itself = asPackage(crate.id) ?? '';
    const broken = this.seenByDependents.get(itself);
    if (!broken || end.culprits || end.cause === 'test-failure' || isCompilerBug(end)) return faults;
    // Errors that dependents do not see, such as its lints, stay the crate's own.
    const [seen, own] = partition(faults, ({ code, signature = '' }) => broken.errors.has(code ?? signature));
    const shared = seen.length > 0 ? seen : own.splice(0, 1);
    return [
      ...shared.map((fault): Fault => ({
        ...fault,
        class: 'dependency',
        cause: broken.cause,
        culprit: itself,
        isCulpritItself: true,
      })),
      ...own,
    ];
  }
}

function listFaults(crate: RunPair, run: Run): Fault[] {
  const { culprits = [], codes = [], otherErrors = [], signature, evidence } = run;
  const main: Fault = { class: run.class, cause: run.cause, signature, evidence };
  if (run.cause === 'test-failure') {
    const fresh = newlyFailedTests(crate);
    const tests = fresh.length > 0 ? fresh : (run.tests?.failed ?? []);
    return tests.length > 0 ? tests.map((test) => ({ ...main, test, signature: undefined })) : [main];
  }

  const own = otherErrors.flatMap(({ culprit, code, line, text }) =>
    culprit ? [] : [ownFault(code, { line, text })],
  );
  if (culprits.length > 0) {
    const blamed = culprits.map((culprit): Fault => {
      const other = otherErrors.find((error) => error.culprit === culprit);
      return other
        ? {
            ...main,
            culprit,
            signature: errorSignature(other.code, other.text),
            evidence: { line: other.line, text: other.text },
          }
        : { ...main, culprit };
    });
    return [...blamed, ...own];
  }
  // Crater's own result gives codes and nothing else.
  const bare = codes.filter((code) => !own.some((fault) => fault.code === code));
  main.code = bare.find(
    (code) => signature === undefined || signature === code || signature.startsWith(`${code}: `),
  );
  return [
    main,
    ...own,
    ...bare.filter((code) => code !== main.code).map((code) => ownFault(code, undefined)),
  ];
}

function ownFault(code: string | undefined, evidence: Evidence | undefined): Fault {
  const cause = code !== undefined && isLintName(code) ? 'lint' : 'compile-error';
  return {
    class: 'genuine',
    cause,
    code,
    signature: evidence && errorSignature(code, evidence.text),
    evidence,
  };
}

function partition<T>(items: T[], test: (item: T) => boolean): [T[], T[]] {
  return [items.filter(test), items.filter((item) => !test(item))];
}
