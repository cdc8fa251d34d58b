import type { Step } from '../model/taxonomy.js';
import type { Line } from './line.js';
import type { TestResults } from './tests/phases.js';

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
