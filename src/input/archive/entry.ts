import type { Chunks } from '../source.js';

/** Entries up to this size are read whole. */
export const SMALL_ENTRY = 4 * 1024 * 1024;

export interface EntryVisitor {
  /** Gives a promise only if it needs one: most entries are logs, and are dealt with at once. */
  small(name: string, bytes: Buffer): Promise<void> | undefined;
  large(name: string, chunks: Chunks): Promise<void>;
  link(name: string, target: string): void;
}
