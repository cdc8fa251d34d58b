/** Crater keeps no exit codes, so a pass has to be proved from the output. This runs on every log, so it builds no lines. */
import { BUILD_FAILED, DOCKER, FINISHED, TESTS_FAILED } from '../log/cargo/line-patterns.js';
import type { LastCommand } from '../log/crater/command.js';
import { OUTPUT_COLUMN } from '../log/crater/frame.js';
import { bounded, lineEnd } from '../log/line.js';
import { TESTS_BEGIN, TESTS_END } from '../log/tests/libtest.js';

/** `read-the-tests`: the build passed, and it takes the whole of the tests' output to tell about them. */
export type Proof = 'passed' | 'failed' | 'read-the-tests';

const STDERR = '[INFO] [stderr]';
const STDOUT = '[INFO] [stdout]';
const ERROR = /^error/;

export function proveLastCommand(text: string, last: LastCommand): Proof {
  if (last.program !== 'docker' || last.pending || last.interrupted) return 'failed';
  const begins = last.from.offset - 1;
  const output = text.slice(begins, last.to);
  const printed = (error: RegExp, from = 0): boolean =>
    last.possibleErrors.some((offset) => offset - begins >= from && lineMatches(output, offset - begins, STDERR, error));
  if (last.step !== 'test' && printed(BUILD_FAILED)) return 'failed';
  const finished = lastFinished(output);
  const isDockersLast = (): boolean => DOCKER.test(lastStderrLine(output));
  // Only these two are due to pass with no `Finished`.
  if (finished < 0 && !last.quiet && last.step !== 'metadata') return 'failed';
  if (last.step !== 'test') {
    const failed = finished < 0 ? printed(ERROR) || isDockersLast() : printed(/^error: /, finished);
    return failed ? 'failed' : 'passed';
  }
  // After `Finished` the tests speak too.
  if (printed(TESTS_FAILED) || (finished < 0 && (printed(BUILD_FAILED) || isDockersLast()))) return 'failed';
  const hasUnfinished = testsBeginAfter(output, output.lastIndexOf(`\n${STDOUT} ${TESTS_END}`));
  if (hasUnfinished && isDockersLast()) return 'failed';
  return hasUnfinished || output.includes('FAILED') || output.includes('error: ')
    ? 'read-the-tests'
    : 'passed';
}

/** A macro may print a `Finished` of its own before cargo's. */
function lastFinished(output: string): number {
  for (let at = output.lastIndexOf('Finished '); at > 0;) {
    const start = output.lastIndexOf('\n', at) + 1;
    if (lineMatches(output, start, STDERR, FINISHED)) return start;
    at = start > 0 ? output.lastIndexOf('Finished ', start - 1) : -1;
  }
  return -1;
}

function testsBeginAfter(output: string, from: number): boolean {
  for (let at = output.indexOf('running ', from); at >= 0; at = output.indexOf('running ', lineEnd(output, at)))
    if (lineMatches(output, output.lastIndexOf('\n', at) + 1, STDOUT, TESTS_BEGIN)) return true;
  return false;
}

function lineMatches(output: string, start: number, stream: string, pattern: RegExp): boolean {
  return output.startsWith(stream, start) && pattern.test(contentAt(output, start));
}

function contentAt(output: string, start: number): string {
  return bounded(output.slice(start + OUTPUT_COLUMN, lineEnd(output, start)));
}

function lastStderrLine(output: string): string {
  const start = output.lastIndexOf(`\n${STDERR}`) + 1;
  return start === 0 ? '' : contentAt(output, start);
}
