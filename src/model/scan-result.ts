import type { Build, Library } from './builder-output.js';
import type { Experiment, InputCounts, Problem } from './report.js';
import type { StoredRun } from './run.js';
import type { Side } from './taxonomy.js';

/** What can show a toolchain's side, the most trusted first. */
export const SIDE_PROOFS = ['stated', 'build-path', 'archive-order', 'retried', 'name'] as const;
export type SideProof = (typeof SIDE_PROOFS)[number];

/** What an experiment is set up with, whichever input says so. */
export const SETTINGS = [
  'mode',
  'capLints',
  'createdAt',
  'priority',
  'ignoreBlacklist',
  'requirement',
  'url',
] as const;
export type Settings = Pick<Experiment, (typeof SETTINGS)[number]>;

/** What an input says about where its runs come from. */
export interface Origin extends Settings {
  /** The folder or archive that holds them. Never shown: it may be a temporary path. */
  root: string;
  experiment?: string;
  toolchain?: string;
  side?: Side;
  proof?: SideProof;
  /** Crater's comparison of the crates, and its mark on their versions. */
  comparison?: string;
  status?: string;
  /** The crates are named by a file's path, and belong to no crater experiment. */
  byPath?: boolean;
  /** The runs are only listed, and this published archive must hold their logs. */
  archive?: string;
  /** The runs are those of a saved report, and were judged by the release that wrote it. */
  saved?: boolean;
}

/** Runs that share an origin. A million runs share a few dozen, which keeps each record small. */
export interface Batch {
  origin: Origin;
  ids: string[];
  /** `null` for a crate that is listed without a run. */
  runs: (StoredRun | null)[];
  /** The packages that its passing runs compiled, each as `name@version`. */
  compiled: Set<string>;
}

/** All that the first pass keeps of a set of inputs. */
export interface ScanResult {
  batches: Batch[];
  problems: Problem[];
  inputs: InputCounts;
  libraries: Library[];
  builds: Build[];
  /** Set where the inputs are one plain log that was named: its name then says nothing about its crate. */
  soleLog?: 'file' | 'stream';
}
