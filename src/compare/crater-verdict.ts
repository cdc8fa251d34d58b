/** Crater's result fills in where a log cannot tell. Everywhere else the log decides. */
import { classOfResult, CRATER_RESULT_RULE, findingFromResult, isPass } from '../crater/result.js';
import type { Finding, Run } from '../model/run.js';
import type { Cause } from '../model/taxonomy.js';

/** What a process that was killed for its memory can look like from outside. */
const MAY_HIDE_A_KILL = new Set<Cause>([
  'test-failure',
  'build-script',
  'dependency-build-script',
  'unrecognised',
]);

export function applyCraterResult(run: Run): Run {
  const { crater } = run;
  if (crater === undefined || run.rule === CRATER_RESULT_RULE || (run.class === 'success' && isPass(crater)))
    return run;
  const stated = findingFromResult(crater);
  if (stated && logCannotTell(run, stated)) {
    const { log, url, checksum, commit, attempts } = run;
    const known = { log, url, checksum, commit, attempts, crater };
    if (stated.class === 'success') return { ...stated, ...known };
    const step = stated.step ?? run.step;
    return { ...stated, ...known, step, tests: run.tests, building: run.building, evidence: run.evidence };
  }
  const claimed = classOfResult(crater);
  if (claimed && claimed !== run.class && run.class !== 'incomplete') run.disagrees = true;
  return run;
}

function logCannotTell(run: Run, stated: Finding): boolean {
  if (run.class === 'incomplete' || run.rule === 'passed-without-test-result') return true;
  // Crater has docker's word that memory ran out, which no log shows.
  return stated.cause === 'out-of-memory' && MAY_HIDE_A_KILL.has(run.cause);
}
