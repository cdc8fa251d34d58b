/** Crater's result fills in where a log cannot tell. Everywhere else the log decides. */
import { classOfResult, CRATER_RESULT_RULE, runFromResult } from '../crater/result.js';
import { isTestError } from '../model/errors.js';
import type { Run } from '../model/run.js';
import type { RunStore, StoredRun } from '../model/stored-run.js';
import type { Cause, RunClass } from '../model/taxonomy.js';
import { getOrAdd, orNothing } from '../util/collections.js';

/** What a process that was killed for its memory can look like from outside. */
const MAY_HIDE_A_KILL = new Set<Cause>([
  'test-failure',
  'build-script',
  'dependency-build-script',
  'unrecognised',
]);

/** A million runs share a few results. */
const meanings = new Map<string, { stated?: Run; claimed?: RunClass }>();

export function applyCraterResult(run: StoredRun, crater: string | undefined, store: RunStore): StoredRun {
  if (crater === undefined) return run;
  const { stated, claimed } = getOrAdd(meanings, crater, () => ({
    stated: runFromResult(crater),
    claimed: classOfResult(crater),
  }));
  const agreesOnPass = run.class === 'success' && claimed === 'success';
  if (run.rule === CRATER_RESULT_RULE || agreesOnPass) return run.withCraterResult(crater, false);
  if (stated && logCannotTell(run, stated)) return store.keep({ ...overruled(run.open(), stated), crater });
  return run.withCraterResult(
    crater,
    claimed !== undefined && claimed !== run.class && run.class !== 'incomplete',
  );
}

function logCannotTell(run: StoredRun, stated: Run): boolean {
  if (run.class === 'incomplete' || run.rule === 'passed-without-test-result') return true;
  // Crater has docker's word that memory ran out, which no log shows.
  return stated.cause === 'out-of-memory' && MAY_HIDE_A_KILL.has(run.cause);
}

function overruled(run: Run, stated: Run): Run {
  const { log, url, checksum, commit, attempts, binaries, building, errors = [] } = run;
  const known = { log, url, ...stated, attempts, commit, checksum };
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
