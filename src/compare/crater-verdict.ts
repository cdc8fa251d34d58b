/** Crater's result fills in where a log cannot tell. Everywhere else the log decides. */
import { classOfResult, CRATER_RESULT_RULE, runFromResult } from '../crater/result.js';
import { isTestError } from '../model/errors.js';
import { withVerdict, type Run, type RunStore, type StoredRun } from '../model/run.js';
import type { Cause } from '../model/taxonomy.js';
import { orNothing } from '../util/collections.js';

/** What a process that was killed for its memory can look like from outside. */
const MAY_HIDE_A_KILL = new Set<Cause>([
  'test-failure',
  'build-script',
  'dependency-build-script',
  'unrecognised',
]);

export function applyCraterResult(run: StoredRun, crater: string | undefined, store: RunStore): StoredRun {
  if (crater === undefined) return run;
  const [stated, claimed] = [runFromResult(crater), classOfResult(crater)];
  const agreesOnPass = run.class === 'success' && claimed === 'success';
  const isSettled = run.rule === CRATER_RESULT_RULE || agreesOnPass;
  if (!isSettled && stated && logCannotTell(run, stated))
    return store.keep({ ...overruled(run.open(), stated), crater });
  // `unknown` says only that it failed, so a log that knows why does not disagree.
  const isContradicted = crater.endsWith(':unknown')
    ? run.class === 'success'
    : claimed !== run.class && run.class !== 'incomplete';
  const disagrees = (!isSettled && claimed !== undefined && isContradicted) || undefined;
  return crater === run.crater && disagrees === run.disagrees ? run : store.amend(run, { crater, disagrees });
}

function logCannotTell(run: StoredRun, stated: Run): boolean {
  if (run.class === 'incomplete' || run.rule === 'passed-without-test-result') return true;
  // Crater has docker's word that memory ran out, which no log shows.
  return stated.cause === 'out-of-memory' && MAY_HIDE_A_KILL.has(run.cause);
}

function overruled(run: Run, stated: Run): Run {
  const { binaries, building, errors = [] } = run;
  const known = withVerdict(run, stated);
  if (stated.class === 'success') return known;
  // The log's own line stays as evidence, and blames no one.
  const seen = errors.flatMap((error, index) =>
    isTestError(error) ? error : index === 0 ? { kind: 'other' as const, evidence: error.evidence } : [],
  );
  return {
    ...known,
    step: stated.step ?? run.step,
    binaries,
    building,
    errors: orNothing([...(stated.errors ?? []), ...seen]),
  };
}
