/** Crater keeps no exit codes, so a pass has to be proved from the output. This runs on every log, so it builds no lines. */
import { OUTPUT_COLUMN, type LastCommand } from '../log/crater/frame.js';
import { bounded, lineEnd } from '../log/line.js';
import { BUILD_FAILED, DOCKER, FINISHED, TESTS_BEGIN, TESTS_FAILED } from '../log/cargo/line-patterns.js';

const STDERR = '[INFO] [stderr]';
const STDOUT = '[INFO] [stdout]';

export function lastCommandPassed(text: string, last: LastCommand): boolean {
  if (last.program !== 'docker' || last.pending || last.interrupted) return false;
  const output = outputOf(text, last);
  const printed = (error: RegExp, from = 0): boolean =>
    last.firstError !== undefined &&
    findLine(output, STDERR, '] error', error, Math.max(from, last.firstError - last.from.offset)) >= 0;
  if (last.step !== 'test' && printed(BUILD_FAILED)) return false;
  // V8 looks for a word this short by its first letter, which is the fastest way for a rare one.
  const finished = findLine(output, STDERR, 'Finish', FINISHED);

  if (finished >= 0 && last.step !== 'test')
    return last.firstError === undefined || !printed(/^error: /, lastFinished(output, finished));
  if (finished >= 0) {
    // After `Finished` the tests speak too, and only cargo's closing line counts.
    return !printed(TESTS_FAILED) && !(DOCKER.test(lastStderrLine(output)) && hasUnfinishedTests(text, last));
  }
  // Only these two are due to pass with no `Finished`.
  if (!last.quiet && last.step !== 'metadata') return false;
  const failed = last.step === 'test' ? printed(TESTS_FAILED) || printed(BUILD_FAILED) : printed(/^error/);
  return !failed && !DOCKER.test(lastStderrLine(output));
}

/** A test program began and gave no result: it called `exit(0)`, or cargo was killed. */
export function hasUnfinishedTests(text: string, last: LastCommand): boolean {
  const output = outputOf(text, last);
  return (
    findLine(output, STDOUT, 'running ', TESTS_BEGIN, output.lastIndexOf(`\n${STDOUT} test result: `)) >= 0
  );
}

/** A macro may print a `Finished` of its own before cargo's. */
function lastFinished(output: string, first: number): number {
  for (let at = first; ;) {
    const next = findLine(output, STDERR, 'Finish', FINISHED, lineEnd(output, at));
    if (next < 0) return at;
    at = next;
  }
}

function outputOf(text: string, { from, to }: LastCommand): string {
  return text.slice(from.offset - 1, to);
}

/** The offset of a stream's first line that matches `pattern`. `word` is a part of it that is quick to look for. */
function findLine(output: string, stream: string, word: string, pattern: RegExp, from = 0): number {
  for (let at = output.indexOf(word, from); at >= 0;) {
    const start = output.lastIndexOf('\n', at) + 1;
    const end = lineEnd(output, at);
    if (output.startsWith(stream, start) && pattern.test(bounded(output.slice(start + OUTPUT_COLUMN, end))))
      return start;
    at = output.indexOf(word, end);
  }
  return -1;
}

function lastStderrLine(output: string): string {
  const start = output.lastIndexOf(`\n${STDERR}`) + 1;
  return start === 0 ? '' : bounded(output.slice(start + OUTPUT_COLUMN, lineEnd(output, start)));
}
