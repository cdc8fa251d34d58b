/** The work on one file that any thread can do. */

import { classify, type ClassifiedLog, type LogIdentity } from '../classify/classify.js';
import type { CustomRule } from '../classify/rule.js';
import type { Run } from '../model/run.js';
import { getOrAdd } from '../util/collections.js';
import { ownCopy } from '../util/text.js';
import { packRun, type PackedRun } from './run-store.js';

/** What a file's surroundings add to its runs. */
export type LogAddress = Pick<Run, 'log' | 'url' | 'commit'>;

export interface ScannedLog {
  identity: LogIdentity;
  run: PackedRun;
  passed: boolean;
}

export type Done = (logs: ScannedLog[]) => void;

/** A start that passed waits for the next file. That is mostly its end, and if that passed too, its warnings are not needed. */
export class FileScanner {
  private waiting?: { logs: ClassifiedLog[]; address: LogAddress; done: Done };

  /** By experiment. Most logs compile what others have. */
  private readonly compiled = new Map<string, Set<string>>();

  constructor(private readonly customRules: readonly CustomRule[]) {}

  scan(bytes: Uint8Array, address: LogAddress, done: Done): void {
    const logs = classify(bytes, this.customRules);
    this.flush(logs[0]);
    this.waiting = { logs, address, done };
    if (!logs[0]?.readWarnings) this.flush();
  }

  flush(next?: ClassifiedLog): void {
    if (!this.waiting) return;
    const { logs, address, done } = this.waiting;
    this.waiting = undefined;
    const isPassedAtTheEnd = ({ crate, experiment, side }: LogIdentity): boolean =>
      side === 'start' &&
      next?.run.rule === 'passed' &&
      next.identity.side === 'end' &&
      next.identity.crate === crate &&
      next.identity.experiment === experiment;
    done(
      logs.map(({ run, identity, readWarnings }) => {
        if (readWarnings && !isPassedAtTheEnd(identity)) run.warnings = readWarnings();
        identity.compiled &&= this.notYetPassedOn(identity, identity.compiled);
        return {
          identity,
          passed: run.class === 'success',
          run: packRun(Object.assign(run, address, { commit: run.commit ?? address.commit })),
        };
      }),
    );
  }

  private notYetPassedOn({ experiment, side }: LogIdentity, packages: string[]): string[] {
    if (experiment === undefined || side !== 'end') return packages;
    const known =
      this.compiled.get(experiment) ?? getOrAdd(this.compiled, ownCopy(experiment), () => new Set());
    const fresh = packages.filter((one) => !known.has(one));
    for (const one of fresh) known.add(ownCopy(one));
    return fresh;
  }
}
