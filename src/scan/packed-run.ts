/** A run as a worker thread hands it over, and as the store keeps it. */
import { crc32 } from 'node:zlib';
import { runToJson } from '../model/run-json.js';
import type { Run } from '../model/run.js';
import type { RunSummary } from '../model/stored-run.js';

export interface PackedRun {
  summary: RunSummary;
  fingerprint: number;
  /** Its JSON without the braces, and without what crater said, which may be learnt later. */
  members: string;
}

export function packRun(run: Run): PackedRun {
  const json = runToJson(
    run.crater === undefined ? run : { ...run, crater: undefined, disagrees: undefined },
  );
  const { cause, culprits, codes, tests, signature } = json;
  const failure =
    run.class === 'success'
      ? undefined
      : [cause, culprits, codes, tests?.failed.length ? tests.failed : signature];
  return {
    summary: summaryOf(run),
    fingerprint: failure ? crc32(JSON.stringify(failure)) >>> 2 : 0,
    members: JSON.stringify(json).slice(1, -1),
  };
}

export function summaryOf(run: Run): RunSummary {
  const { cause, rule, step, building, crater, disagrees, partlyRead, log, warnings, librariesBuilt } = run;
  return {
    class: run.class,
    cause,
    rule,
    step,
    building,
    crater,
    disagrees,
    partlyRead,
    hasLog: log !== undefined,
    hasWarnings: warnings !== undefined,
    hasLibrariesBuilt: librariesBuilt !== undefined,
  };
}
