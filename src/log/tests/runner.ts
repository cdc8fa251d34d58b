/** What every test runner's reader gives. */
import type { Line } from '../line.js';

/** How the result line of Rust's own harness begins. */
export const TESTS_END = 'test result: ';

export interface FailedTest {
  /** Absent when the binary died and nothing shows in which test. */
  name?: string;
  /** The line that says that it failed. */
  line: Line;
  /** What it printed, as far as that can be told from the others' output. */
  output: Line[];
  /** How the process ended, if not by reporting its results. */
  exit?: Line;
}

export interface BinaryRun {
  /** The same from run to run: it holds no hash. Empty where the log does not show it. */
  name: string;
  /** `no-result`: it printed none of a runner's lines, as a custom harness does. */
  state: 'finished' | 'unfinished' | 'no-result';
  passed: string[];
  failed: FailedTest[];
  /** The test that had begun and not ended, where the runner shows that. */
  running?: string;
  /** What no failed test accounts for. */
  uncaptured: Line[];
}

export interface RunnerOutput {
  binaries: BinaryRun[];
  /** The index of the first line that is not the runner's. */
  end: number;
  /** It was stopped from outside, so its closing error says nothing about the tests. */
  interrupted?: boolean;
  /** It stopped at the first failure, and left tests unrun. */
  failedFast?: boolean;
}

export interface TestRunner {
  /** For a runner that can also print JSON. */
  newEventReader?(): { read(line: Line): Line[] | undefined };
  begins(line: Line): boolean;
  /** Reads at least the line at `from`. */
  read(lines: Line[], from: number): RunnerOutput;
}

/** The entry for a run as a whole, where the runner does not show each binary. Stored reports hold this name. */
export const ALL_BINARIES = 'nextest';
