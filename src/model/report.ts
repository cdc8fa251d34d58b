import type { Evidence, Run } from './run.js';
import type { Cause, Outcome, RunClass, Side, Verdict } from './taxonomy.js';

export const REPORT_FORMAT = 1;

export interface Experiment {
  /** Absent for logs that name none, such as plain cargo output. */
  name?: string;
  mode?: string;
  start?: string;
  end?: string;
  capLints?: string;
  createdAt?: string;
  /** Set when nothing proves which toolchain is the start, so that a merge decides again. */
  sides?: 'assumed' | 'unknown';
  /** The first round's name, on each later round. */
  roundOf?: string;
}

export interface Problem {
  input: string;
  message: string;
  /** It is about the inputs as a whole, so a later merge works it out again and does not inherit it. */
  overall?: true;
}

/** A crate's runs in one experiment. */
export interface RunPair {
  id: string;
  experiment?: string;
  outcome: Outcome;
  /** Crater's own comparison. */
  crater?: string;
  start: Run | null;
  end: Run | null;
  /** Runs that existed but whose log is missing, with crater's result or `unknown`. */
  lost?: Partial<Record<Side, string>>;
  /** Further logs of the same run, which differ from the one that decided. */
  duplicates?: Partial<Record<Side, Run[]>>;
}

/** The round that stands for a crate, and what its other rounds add. */
export interface CrateResult extends RunPair {
  errorChanged?: true;
  confirmed?: true;
  persistent?: true;
  /** Why the breakage is accepted. */
  reasons?: string[];
  rounds?: RunPair[];
}

/** Why a crate is inconclusive when no run is to blame. */
export type Gap = 'missing-run' | 'unknown-sides';

export interface RootCause {
  id: string;
  outcome: Outcome;
  class: RunClass;
  cause: Cause | Gap;
  /** Text from logs stands between backticks, and only there. */
  title: string;
  culprit?: string;
  suspectedHang?: true;
  /** The crate and run that `evidence` and `excerpt` come from. */
  example: { crate: CrateResult; run: Run | null };
  evidence?: Evidence;
  excerpt?: string;
  /** Lines for the config file's `accept` list that cover these crates. */
  accept?: string[];
  crates: CrateResult[];
}

export interface ConfigUse {
  file: string;
  expired?: string[];
  unused?: string[];
}

export interface Totals {
  crates: Record<Outcome, number>;
  runs: Record<RunClass, number>;
}

export interface Report {
  verdict: Verdict;
  /** Why the verdict is not `pass`, the deciding reason first. Log text stands between backticks. */
  reasons: string[];
  /** What the verdict would be for the inconclusive crates alone. */
  unjudgedVerdict: Verdict;
  totals: Totals;
  experiments: Experiment[];
  config?: ConfigUse;
  problems: Problem[];
  /** Log text stands between backticks. */
  warnings: string[];
  causes: RootCause[];
  crates: CrateResult[];
}
