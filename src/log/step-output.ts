import type { Step } from '../model/taxonomy.js';
import type { Line } from './line.js';

/** The lines of the step that failed, sorted by where they came from. */
export interface StepOutput {
  step: Step;
  /** Indentation was lost, so it proves nothing. */
  newlinesLost: boolean;
  /** Who a line of `build` is from when nothing in it says. */
  program: 'git' | 'cargo' | 'docker' | 'compiler';
  /** Compiler messages that crater took out of cargo's JSON. */
  messages: Line[];
  /** What cargo printed, and the programs that it ran to build. */
  build: Line[];
  /** What the test programs printed. */
  tests: Line[];
  /** Crater's error records and its trailer. */
  crater: Line[];
}

export function emptyOutput(step: Step, program: StepOutput['program'], newlinesLost: boolean): StepOutput {
  return { step, newlinesLost, program, messages: [], build: [], tests: [], crater: [] };
}
