import type { Diagnostic } from './cargo/diagnostics.js';
import type { Line } from './line.js';

/** Who printed a line. Warnings, quoted source, command lines and passing tests have no speaker: no rule sees them. */
export type Speaker =
  /** Its error records and its trailer, which may quote any of the others. */
  | 'crater'
  | 'docker'
  | 'git'
  /** Its errors, with their causes. */
  | 'cargo'
  /** A warning of cargo's about a fetch that then failed. */
  | 'cargo-retry'
  /** About itself or the machine: an error that points at no source, a panic, the way it exited. */
  | 'compiler'
  /** An error in the source. */
  | 'diagnostic'
  | 'lint'
  | 'linker'
  /** One that failed. */
  | 'build-script'
  /** The reason that a failed test gave. */
  | 'test';

export interface Statement extends Line {
  speaker: Speaker;
  /** The lines around it, for an excerpt. */
  context: Line[];
  diagnostic?: Diagnostic;
  /** Set when it is about a dependency. */
  culprit?: string;
}
