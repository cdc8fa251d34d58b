import type { Progress } from './progress.js';
import type { Cargo } from './tools/cargo.js';

/** What every stage of one run of the builder shares. */
export interface BuildContext {
  /** A temporary folder, removed at the end. */
  work: string;
  /** With the library's toolchain, or the start's. */
  cargo: Cargo;
  timeoutSeconds: number;
  /** The builder's own folders, which no copy takes in. */
  leftOut: string[];
  progress: Progress;
}

/** Building this dependent would show nothing about the change. Its message says why, and what to do. */
export class NotTested extends Error {}

/** For a `catch` that handles that, and nothing else. */
export function asNotTested(error: unknown): NotTested {
  if (error instanceof NotTested) return error;
  throw error;
}
