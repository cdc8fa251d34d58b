import type { Step } from '../model/taxonomy.js';
import type { Diagnostic } from './cargo/diagnostics.js';
import type { BuiltPackage } from './cargo/packages.js';
import type { Line } from './line.js';
import type { TestResults } from './tests/phases.js';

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

/** The lines of the step that failed, sorted by where they came from. */
export interface StepOutput {
  step: Step;
  /** It ran under crater, which has no network while it builds, and only the crate's own code in local folders. */
  sandboxed: boolean;
  /** Indentation was lost, so it proves nothing. */
  newlinesLost: boolean;
  /** It has more errors or tests than can be read. */
  partlyRead: boolean;
  /** Who a line of `build` is from when nothing in it says. */
  program: 'git' | 'cargo' | 'docker' | 'compiler';
  /** Compiler messages that were taken out of cargo's JSON. */
  messages: Line[];
  /** What cargo printed, and the programs that it ran to build. */
  build: Line[];
  tests?: TestResults;
  /** The lines in which a program or a wrapper says that it failed, after cargo had finished. */
  laterFailures?: Line[];
  /** What crater, the shell or the CI runner said about the command. */
  supervisor: Line[];
}
