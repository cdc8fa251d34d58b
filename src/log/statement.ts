import type { Diagnostic } from './cargo/diagnostics.js';
import type { BuiltPackage } from './cargo/packages.js';
import type { Line } from './line.js';

/** Who printed a line. Warnings, quoted source, command lines and passing tests have no speaker: no rule sees them. */
export type Speaker =
  /** Crater, in its error records and its trailer; or the shell or the CI runner, on how the command ended. */
  | 'supervisor'
  | 'docker'
  | 'git'
  /** Its errors, with their causes. Rustup's look the same. */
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
  | 'test'
  /** After cargo had finished: the program that it built, or a tool that ran it. */
  | 'wrapper';

export interface Statement extends Line {
  speaker: Speaker;
  /** The lines around it, for an excerpt. */
  context: Line[];
  diagnostic?: Diagnostic;
  /** The package whose build it is about. */
  about?: BuiltPackage;
}
