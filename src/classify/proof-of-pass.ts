/** Crater keeps no exit codes, so a pass has to be proved from the output. This runs on every log, so it builds no lines. */
import { BUILD_FAILED, DOCKER, FINISHED, TESTS_FAILED } from '../log/cargo/line-patterns.js';
import type { CraterLog } from '../log/crater/frame.js';
import { readLastCommand } from '../log/crater/output.js';
import { isOutput, isStdout, LastCommand, OUTPUT_COLUMN } from '../log/crater/records.js';
import { bounded, lineEnd, type LogText } from '../log/line.js';
import { TESTS_BEGIN } from '../log/tests/libtest/runner.js';
import { hasFailedTests, hasUnfinishedTests } from '../log/tests/phases.js';
import { TESTS_END } from '../log/tests/runner.js';
import type { StructuralRule } from './structural.js';

/** `read-the-tests`: the build passed, and it takes the whole of the tests' output to tell about them. */
type Proof = 'passed' | 'failed' | 'read-the-tests';

/** The rule by which the last command passed, if it did. */
export function passOfLastCommand(source: LogText, log: CraterLog): StructuralRule | undefined {
  const proof = proveLastCommand(source.text, log.last);
  if (proof !== 'read-the-tests') return proof === 'passed' ? 'passed' : undefined;
  const { tests, build } = readLastCommand(source, log);
  if (!tests || hasFailedTests(tests) || build.some(({ text }) => TESTS_FAILED.test(text))) return undefined;
  return hasUnfinishedTests({ ...tests, binaries: tests.binaries.slice(-1) })
    ? 'passed-without-test-result'
    : 'passed';
}

function proveLastCommand(text: string, last: LastCommand): Proof {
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
