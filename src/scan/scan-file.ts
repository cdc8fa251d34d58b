/** The work on one file that any thread can do. */
import { classify } from '../classify/classify.js';
import type { LogIdentity } from '../classify/identity.js';
import type { CustomRule } from '../classify/rule.js';
import { packRun, type PackedRun } from './packed-run.js';

export interface ScannedLog {
  identity: LogIdentity;
  hasCommit: boolean;
  /** It has no `log` yet: only the thread that reads the files knows where this one is. */
  run: PackedRun;
}

export function scanFile(bytes: Uint8Array, customRules: readonly CustomRule[]): ScannedLog[] {
  return classify(bytes, customRules).map(({ run, identity }) => ({
    identity,
    hasCommit: run.commit !== undefined,
    run: packRun(run),
  }));
}
