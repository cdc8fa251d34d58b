import type { Problem } from './report.js';
import type { Run } from './run.js';
import type { Side } from './taxonomy.js';

/** What can show a toolchain's side, the most trusted first. */
export const SIDE_PROOFS = ['stated', 'build-path', 'archive-order', 'retried', 'name'] as const;
export type SideProof = (typeof SIDE_PROOFS)[number];

/** What an input says about where its runs come from. */
export interface Origin {
  /** The folder or archive that holds them. Never shown: it may be a temporary path. */
  root: string;
  experiment?: string;
  toolchain?: string;
  side?: Side;
  proof?: SideProof;
  mode?: string;
  capLints?: string;
  createdAt?: string;
  /** Crater's comparison of the crates. */
  comparison?: string;
  /** The crates are named by a file's path, and belong to no crater experiment. */
  byPath?: boolean;
}

/** Runs that share an origin. A million runs share a few dozen, which keeps each record small. */
export interface Batch {
  origin: Origin;
  ids: string[];
  /** `null` for a crate that is listed without a run. */
  runs: (Run | null)[];
}

/** All that the first pass keeps of a set of inputs. */
export interface Readings {
  batches: Batch[];
  problems: Problem[];
}

/** The name of a log that came with no path. */
export const STANDARD_INPUT = 'stdin';
