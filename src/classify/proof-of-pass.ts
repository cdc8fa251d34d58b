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
  const output = text.slice(last.from.offset - 1, last.to);
  const printed = (error: RegExp, from = 0): boolean =>
    last.mayHaveError === true && findLine(output, STDERR, 'rr] error', error, from) >= 0;
  if (last.step !== 'test' && printed(BUILD_FAILED)) return 'failed';
  const finished = lastFinished(output);
  const isDockersLast = DOCKER.test(lastStderrLine(output));
  // Only these two are due to pass with no `Finished`.
  if (finished < 0 && !last.quiet && last.step !== 'metadata') return 'failed';
  if (last.step !== 'test') {
    const failed = finished < 0 ? printed(ERROR) || isDockersLast : printed(/^error: /, finished);
    return failed ? 'failed' : 'passed';
  }
  // After `Finished` the tests speak too.
  if (printed(TESTS_FAILED) || (finished < 0 && (printed(BUILD_FAILED) || isDockersLast))) return 'failed';
  const hasUnfinished =
    findLine(output, STDOUT, 'running ', TESTS_BEGIN, output.lastIndexOf(`\n${STDOUT} ${TESTS_END}`)) >= 0;
  if (hasUnfinished && isDockersLast) return 'failed';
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

/** The offset of a stream's first line that matches `pattern`. `word` is a part of it that is quick to look for. */
function findLine(output: string, stream: string, word: string, pattern: RegExp, from = 0): number {
  for (let at = output.indexOf(word, from); at >= 0; at = output.indexOf(word, lineEnd(output, at))) {
    const start = output.lastIndexOf('\n', at) + 1;
    if (lineMatches(output, start, stream, pattern)) return start;
  }
  return -1;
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
