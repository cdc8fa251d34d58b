import type { Run } from './run.js';

/** The fields of a run that most comparisons need. */
export type RunSummary = Pick<
  Run,
  'class' | 'cause' | 'rule' | 'step' | 'crater' | 'disagrees' | 'building' | 'partlyRead'
> & {
  hasLog: boolean;
  hasWarnings: boolean;
  /** Only targets other than its libraries failed. */
  hasLibrariesBuilt: boolean;
};

/** A run in the store. A full crater run has too many to hold whole, so the rest is read when it is asked for. */
export interface StoredRun extends Readonly<RunSummary> {
  /** Equal for two runs that fail in the same way. */
  readonly fingerprint: number;
  open(): Run;
  /** As a JSON report has it. */
  json(): string;
  /** The same run, with what crater said of it. */
  withCraterResult(result: string, disagrees: boolean): StoredRun;
}

export interface RunStore {
  keep(run: Run): StoredRun;
}
