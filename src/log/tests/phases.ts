/** Sorts a step's lines into cargo's and the tests'. Plain output and crater's go through here alike. */
import { getOrAdd } from '../../util/collections.js';
import { TESTS_FAILED } from '../cargo/line-patterns.js';
import type { Line } from '../line.js';
import { libtest } from './libtest/runner.js';
import { nextest } from './nextest/runner.js';
import { NEXTEST } from './nextest/wording.js';
import type { BinaryRun, TestRunner } from './runner.js';

const RUNNERS: TestRunner[] = [nextest, libtest];

export interface TestResults {
  binaries: BinaryRun[];
  /** Tests may have been left unrun because one failed. */
  failedFast: boolean;
}

export interface Phases {
  /** What cargo printed, and the programs that it ran to build. */
  build: Line[];
  tests: TestResults;
  /** The tests printed the last line. */
  endsInTests: boolean;
}

/** For one log. Gives the text that a line of a runner's JSON stands for, and nothing for any other line. */
export function eventTranslator(): (line: Line) => Line[] | undefined {
  const readers = RUNNERS.flatMap((runner) => runner.newEventReader?.() ?? []);
  return (line) =>
    readers.reduce<Line[] | undefined>((lines, reader) => lines ?? reader.read(line), undefined);
}

export function splitPhases(lines: Line[]): Phases {
  const build: Line[] = [];
  const binaries: BinaryRun[] = [];
  let failedFast = false;
  let endsInTests = false;
  for (let at = 0, line; (line = lines[at]);) {
    const current = line;
    const runner = RUNNERS.find((candidate) => candidate.begins(current));
    endsInTests = runner !== undefined;
    if (!runner) {
      build.push(line);
      at++;
      // `--no-fail-fast` ends in a list of targets. Doctests run last, so nothing is left after them.
      if (TESTS_FAILED.test(line.text) && !NEXTEST.runFailed.test(line.text))
        failedFast = line.text.startsWith('error: test');
      continue;
    }
    const output = runner.read(lines, at);
    for (const binary of output.binaries) binaries.push(binary);
    failedFast = output.failedFast ?? false;
    at = output.end;
    if (output.interrupted && TESTS_FAILED.test(lines[at]?.text ?? '')) at++;
  }
  return { build, tests: { binaries: withUniqueNames(binaries), failedFast }, endsInTests };
}

/** Two members of a workspace may each have a `tests/it.rs`, and `--quiet` shows no names at all. */
function withUniqueNames(binaries: BinaryRun[]): BinaryRun[] {
  const seen = new Map<string, { times: number }>();
  return binaries
    .filter(
      ({ name, state, failed }) =>
        name !== '' || state !== 'no-result' || failed.length > 0 || binaries.length === 1,
    )
    .map((binary) => {
      const times = ++getOrAdd(seen, binary.name, () => ({ times: 0 })).times;
      return binary.name !== '' && times === 1
        ? binary
        : { ...binary, name: `${binary.name} #${times}`.trim() };
    });
}

export function hasFailedTests({ binaries }: TestResults): boolean {
  return binaries.some(({ failed }) => failed.length > 0);
}

export function hasUnfinishedTests({ binaries }: TestResults): boolean {
  return binaries.some(({ state }) => state === 'unfinished');
}
