import * as z from 'zod/mini';
import { address, text, texts } from '../util/schemas.js';
import type { ApiChange } from './api-change.js';
import type { Bisected, Build } from './builder-output.js';
import type { Evidence, Package, RunError, SourcePlace, StoredRun, Warning } from './run.js';
import type { Subject } from './subject.js';
import type { Cause, Gap, Outcome, RunClass, Side, Tag, Verdict } from './taxonomy.js';

export const REPORT_FORMAT = 2;

export const experimentSchema = z.object({
  /** Absent for logs that name none, such as plain cargo output. */
  name: text,
  mode: text,
  start: text,
  end: text,
  capLints: text,
  createdAt: text,
  priority: z.optional(z.number()),
  ignoreBlacklist: z.optional(z.boolean()),
  requirement: text,
  /** The published report that it was read from. */
  url: address,
  /** Set when nothing proves which toolchain is the start, so that a merge decides again. */
  sides: z.optional(z.enum(['assumed', 'unknown'])),
  /** The newest version of each package that a passing end run compiled, as `name@version`. */
  compiled: texts,
});
export interface Experiment extends z.infer<typeof experimentSchema> {
  /** The first round's name, on each later round. */
  roundOf?: string;
}

export const problemSchema = z.object({
  input: z.string(),
  message: z.string(),
  /** It is about the inputs as a whole, so a later merge works it out again and does not inherit it. */
  overall: z.optional(z.boolean()),
});
export type Problem = z.infer<typeof problemSchema>;

export const inputCountsSchema = z.object({
  read: z.number(),
  ignored: z.number(),
  bad: z.number(),
  /** The first few ignored files that might have been logs. */
  possibleLogs: texts,
});
export type InputCounts = z.infer<typeof inputCountsSchema>;

/** A crate's two runs in one experiment. */
export interface RunPair {
  id: string;
  experiment?: string;
  outcome: Outcome;
  /** What keeps it from proving anything, though both its runs were judged. */
  gap?: Gap;
  /** It is still failing, but not in the same way. */
  errorChanged?: true;
  /** Crater's own comparison, and its mark on a version that is `outdated` or `yanked`. */
  crater?: string;
  status?: string;
  start: StoredRun | null;
  end: StoredRun | null;
  /** Runs that existed but whose log is missing, with crater's result, `planned` or `unknown`. */
  lost?: Partial<Record<Side, string>>;
  /** Further logs of the same run, which differ from the one that decided. */
  duplicates?: Partial<Record<Side, StoredRun[]>>;
}

/** The pair that stands for a crate, and what its other rounds add. */
export interface CrateResult extends RunPair {
  confirmed?: true;
  persistent?: true;
  /** It regressed by stalling at the end of two rounds. */
  suspectedHang?: true;
  tags?: Tag[];
  /** Why the breakage is accepted. */
  reasons?: string[];
  rounds?: RunPair[];
}

/** Crates that could not be judged, for one reason. */
export interface UnjudgedGroup {
  id: string;
  class: RunClass;
  cause: Cause | Gap;
  /** Text from logs stands between backticks, and only there. */
  title: string;
  /** The package at which they all stalled. */
  suspectedHang?: Package;
  /** The crate and run that `evidence` comes from. */
  example: { crate: CrateResult; run: StoredRun | null };
  evidence?: Evidence;
  crates: CrateResult[];
}

/** A dependency that a change comes through. */
export interface Via {
  culprit: Package;
  crates: number;
  /** Its newest version that passed at the end, and whether that is semver-compatible with this one. */
  fixedIn?: string;
  compatible?: boolean;
  /** A requirement holds it back, so that an update does not reach a compatible fix either. */
  pinned?: true;
  /** Another version of it is in the same build, so its name alone is ambiguous. */
  ambiguous?: true;
  status?: string;
}

export type ChangeStatus = 'new' | 'still-there' | 'gone' | 'not-retested';

/** What an error says of the change behind it. */
export interface ChangeName {
  /** The same from run to run and from job to job. */
  id: string;
  /** The row of the table of kinds that named it. */
  kind: string;
  /** Text from logs stands between backticks, and only there. */
  title: string;
  /** The package whose name is the title's last word, so that its version can follow. */
  titleEndsIn?: string;
  /** The item's own name, where one id stands for a family of them. */
  item?: string;
  /** Set where the error says too little to tell its change: the heading that such changes are folded under. */
  generic?: string;
  /** In the library's repository. */
  place?: SourcePlace;
  api?: ApiChange;
}

/** One change in the compiler or the library, whichever crates it reached. */
export interface Change extends Pick<ChangeName, 'id' | 'title' | 'titleEndsIn' | 'generic' | 'place'> {
  /** The ids of its errors, where several were joined. */
  joins?: string[];
  /** `passed` once a later round shows that it is gone. */
  outcome: Extract<Outcome, 'regressed' | 'failed' | 'accepted' | 'passed'>;
  /** Those that hold wherever it shows. */
  tags?: Tag[];
  /** A warning of the start's that foretold it, and cites the issue that tracks it. */
  announcedBy?: Warning;
  /** Only where there are several rounds. */
  status?: ChangeStatus;
  /** Each crate is here under one change, and in `alsoHits` under its others. */
  crates: CrateResult[];
  alsoHits: CrateResult[];
  /** The crates that it broke in an earlier round, if it is gone. */
  goneFrom?: CrateResult[];
  via: Via[];
  /** The changes of the library's API that it is tied to. */
  api?: ApiChange[];
  bisected?: Omit<Bisected, 'ids'>;
  /** Every error of it that is shown, each with its crate. */
  errors: (RunError & { crate: CrateResult; culprit?: Package; reasons?: string[] })[];
  issue?: string;
  issueTitle?: string;
  /** The line for the config file's `accept` list. */
  accept?: string;
  /** The simplest crate that shows it. */
  example: { pair: RunPair; error: RunError; rule?: string; log?: string; url?: string };
}

/** A warning that a library's change adds in its dependents. */
export interface NewWarning {
  message: string;
  lint?: string;
  crates: CrateResult[];
  /** Shipped code comes before tests. */
  uses: (SourcePlace & { id: string })[];
}

export interface ConfigUse {
  file: string;
  expired?: string[];
  unused?: string[];
  /** The `change` ids of those. */
  unusedChanges?: string[];
}

export interface Totals {
  crates: Record<Outcome, number>;
  runs: Record<RunClass, number>;
}

/** Why a verdict is not `pass`. report/reasons.ts has the words. */
export interface Reason {
  kind:
    | 'broken'
    | 'dead-toolchain'
    | 'bad-input'
    | 'suspected-hang'
    | 'nothing-judged'
    | 'some-untested'
    | 'too-many-unjudged'
    | 'nothing-compiled'
    | 'hidden-tests'
    | 'unseen-regressions'
    | 'no-end'
    | 'not-searched';
  amount?: number;
}

export interface Report {
  subject: Subject;
  verdict: Verdict;
  /** The deciding one first. */
  reasons: Reason[];
  /** What the verdict would be for the inconclusive crates alone. */
  unjudgedVerdict: Verdict;
  totals: Totals;
  inputs: InputCounts;
  experiments: Experiment[];
  builds: Build[];
  config?: ConfigUse;
  problems: Problem[];
  /** Log text stands between backticks. */
  warnings: string[];
  newWarnings: NewWarning[];
  changes: Change[];
  unjudged: UnjudgedGroup[];
  crates: CrateResult[];
}
