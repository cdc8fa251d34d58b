import type { Cause, RunClass, Step } from './taxonomy.js';

export interface Evidence {
  line: number;
  text: string;
}

/** An error besides the one in a run's `evidence`. Without a culprit it is the crate's own. */
export interface OtherError extends Evidence {
  culprit?: string;
  code?: string;
}

export interface TestResults {
  failed: string[];
  passed: string[];
}

/** What one log says. */
export interface Finding {
  class: RunClass;
  cause: Cause;
  rule: string;
  step?: Step;
  /** `name@version` of each dependency at fault; the bare name where the log has no version. */
  culprits?: string[];
  /** Error codes and lint names, those of dependencies too. */
  codes?: string[];
  /** The error with names, paths and numbers masked, or an ICE's place in the compiler. */
  signature?: string;
  evidence?: Evidence;
  excerpt?: string;
  otherErrors?: OtherError[];
  tests?: TestResults;
  /** The dependency being fetched, or the package being built, when the machine failed. */
  fetching?: string;
  building?: string;
}

/** One build of one crate with one toolchain. */
export interface Run extends Finding {
  /** Absent when only crater's result is known. */
  log?: string;
  url?: string;
  /** Tells a log that was given twice from two different logs. */
  checksum?: number;
  commit?: string;
  attempts?: number;
  /** Crater's own result. */
  crater?: string;
  disagrees?: true;
}
