/** The work on one file that any thread can do. */

import { classify, type LogIdentity } from '../classify/classify.js';
import type { CustomRule } from '../classify/rule.js';
import type { Run } from '../model/run.js';
import { packRun, type PackedRun } from './run-store.js';

/** What a file's surroundings add to its runs. */
export type LogAddress = Pick<Run, 'log' | 'url' | 'commit'>;

export interface ScannedLog {
  identity: LogIdentity;
  run: PackedRun;
  passed: boolean;
}

export function scanFile(
  bytes: Uint8Array,
  address: LogAddress,
  customRules: readonly CustomRule[],
): ScannedLog[] {
  return classify(bytes, customRules).map(({ run, identity }) => ({
    identity,
    passed: run.class === 'success',
    run: packRun(Object.assign(run, address, { commit: run.commit ?? address.commit })),
  }));
}
