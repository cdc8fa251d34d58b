/** The errors that make a crate a regression or a failure. Accepting and grouping both go error by error. */
import { newErrors } from '../compare/old-failures.js';
import { newTestErrors } from '../compare/tests.js';
import { asPackage } from '../crater/crate-id.js';
import { culpritOf, isTestError, signatureOf } from '../model/errors.js';
import type { RunPair } from '../model/report.js';
import type { Run, RunError, SourcePlace } from '../model/run.js';
import { isCompilerBug, isReal, type Cause, type RunClass, type Tag } from '../model/taxonomy.js';
import { getOrAdd } from '../util/collections.js';

export interface ChangeIdentity {
  /** The same from run to run and from job to job. */
  id: string;
  title: string;
  item?: string;
  generic?: string;
  place?: SourcePlace;
}

/** One error, as the config file's keys see it. */
export interface Fault {
  error: RunError;
  /** It is the run's first error, which its rule explains. */
  decides: boolean;
  class: RunClass;
  cause: Cause;
  culprit?: string;
  /** Of the crate's own code. */
  code?: string;
  signature?: string;
  /** The crate is itself the dependency that others fail on. */
  isCulpritItself?: boolean;
  change: ChangeIdentity;
  tags: Tag[];
}

/** A pair whose end is a real failure, with its runs read. */
export interface Failure<Pair extends RunPair = RunPair> {
  pair: Pair;
  end: Run;
  faults: Fault[];
}

export type UnnamedFault = Omit<Fault, 'change' | 'tags'>;

export function listFaults(pair: RunPair, start: Run | undefined, end: Run): UnnamedFault[] {
  // Accepting what one log shows must not hide what another log of the same run does.
  const others = (pair.duplicates?.end ?? []).filter(isReal).map((stored) => stored.open());
  return faultsOf(start, end).concat(
    ...others.map((run) => faultsOf(start, run).map((fault) => ({ ...fault, decides: false }))),
  );
}

function faultsOf(start: Run | undefined, run: Run): UnnamedFault[] {
  const all = run.errors ?? [{ kind: 'other' }];
  // What was broken before is not this change's doing.
  const fresh =
    run.cause === 'test-failure'
      ? newTestErrors(start, run)
      : start && isReal(start) && isReal(run)
        ? newErrors(start, run)
        : [];
  const errors =
    fresh.length > 0
      ? fresh
      : all.filter((error, index) => run.cause === 'test-failure' || index === 0 || !isTestError(error));
  const [first] = errors;
  // `signature` beside `culprit` names that dependency's first error, and covers them all.
  const signatures = new Map<string, string | undefined>();
  return errors.map((error, index): UnnamedFault => {
    const culprit = culpritOf(error);
    const signature = signatureOf(error) ?? (culprit && first && signatureOf(first));
    const decides = index === 0;
    if (culprit)
      return {
        error,
        decides,
        class: run.class,
        cause: run.cause,
        culprit,
        signature: getOrAdd(signatures, culprit, () => signature),
      };
    if (isTestError(error))
      return {
        error,
        decides,
        class: run.class,
        cause: isReal(run) ? 'test-failure' : run.cause,
        signature: error.kind === 'test' && error.test ? undefined : signature,
      };
    const cause = decides ? run.cause : error.kind === 'lint' ? 'lint' : 'compile-error';
    return { error, decides, class: decides ? run.class : 'genuine', cause, code: error.code, signature };
  });
}

/** A broken dependency's own run joins its dependents, for the errors that they see. Its lints stay its own. */
export function joinCulprits(failures: Failure[]): void {
  const seenByDependents = new Map<string, { cause: Cause; errors: Set<string> }>();
  for (const { end, faults } of failures) {
    for (const { culprit, error } of end.class === 'dependency' ? faults : []) {
      if (culprit === undefined) continue;
      const { errors } = getOrAdd(seenByDependents, culprit, () => ({
        cause: end.cause,
        errors: new Set<string>(),
      }));
      errors.add(error.code ?? signatureOf(error) ?? '');
    }
  }
  for (const failure of failures) {
    const { pair, end, faults } = failure;
    const itself = asPackage(pair.id) ?? '';
    const broken = seenByDependents.get(itself);
    if (
      !broken ||
      faults.some(({ culprit }) => culprit) ||
      end.cause === 'test-failure' ||
      isCompilerBug(end)
    )
      continue;
    const seen = faults.filter(({ code, signature = '' }) => broken.errors.has(code ?? signature));
    const shared = new Set(seen.length > 0 ? seen : faults.slice(0, 1));
    for (const fault of shared)
      Object.assign(fault, {
        class: 'dependency',
        cause: broken.cause,
        culprit: itself,
        isCulpritItself: true,
      });
    failure.faults = [...shared, ...faults.filter((fault) => !shared.has(fault))];
  }
}
