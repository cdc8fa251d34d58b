/** Crater keeps no exit codes, so a pass has to be proved from the output. This runs on every log, so it builds no lines. */
import { BUILD_FAILED, DOCKER, FINISHED, TESTS_FAILED } from '../log/cargo/line-patterns.js';
import type { LastCommand } from '../log/crater/last-command.js';
import { isOutput, isStdout, OUTPUT_COLUMN } from '../log/crater/records.js';
import { bounded, lineEnd } from '../log/line.js';
import { TESTS_BEGIN, TESTS_END } from '../log/tests/libtest.js';

/** `read-the-tests`: the build passed, and it takes the whole of the tests' output to tell about them. */
export type Proof = 'passed' | 'failed' | 'read-the-tests';

export function proveLastCommand(text: string, last: LastCommand): Proof {
  if (last.program !== 'docker' || last.pending || last.interrupted) return 'failed';
  const { to = text.length } = last;
  const contentOf = (offset: number): string =>
    bounded(text.slice(offset + OUTPUT_COLUMN, lineEnd(text, offset)));
  const stderr = last.offsets.filter(
    (offset) => offset < to && isOutput(text, offset) && !isStdout(text, offset),
  );
  const errors = stderr.filter((offset) => text.startsWith('error', offset + OUTPUT_COLUMN));
  const printed = (error: RegExp, from = 0): boolean =>
    errors.some((offset) => offset >= from && error.test(contentOf(offset)));
  if (last.step !== 'test' && printed(BUILD_FAILED)) return 'failed';
  // A macro may print a `Finished` of its own before cargo's.
  const finished = stderr.findLast((offset) => FINISHED.test(contentOf(offset)));
  const isDockersLast = (): boolean => stderr.slice(-1).some((offset) => DOCKER.test(contentOf(offset)));
  // Only these two are due to pass with no `Finished`.
  if (finished === undefined && !last.quiet && last.step !== 'metadata') return 'failed';
  if (last.step !== 'test') {
    const failed =
      finished === undefined ? errors.length > 0 || isDockersLast() : printed(/^error: /, finished);
    return failed ? 'failed' : 'passed';
  }
  // After `Finished` the tests speak too.
  if (printed(TESTS_FAILED) || (finished === undefined && (printed(BUILD_FAILED) || isDockersLast())))
    return 'failed';
  const beginsOrEnds = (content: string): boolean =>
    content.startsWith(TESTS_END) || TESTS_BEGIN.test(content);
  const lastOfHarness = last.offsets.findLast(
    (offset) =>
      offset < to && isOutput(text, offset) && isStdout(text, offset) && beginsOrEnds(contentOf(offset)),
  );
  const hasUnfinished = lastOfHarness !== undefined && TESTS_BEGIN.test(contentOf(lastOfHarness));
  if (hasUnfinished && isDockersLast()) return 'failed';
  const output = text.slice(last.from.offset, to);
  return hasUnfinished || output.includes('FAILED') || output.includes('error: ')
    ? 'read-the-tests'
    : 'passed';
}
