/**
 * A line takes far more memory as an object than as text. So from the middle of a very long output, only the lines
 * that can decide something are read.
 */
import { anyOf } from '../util/text.js';
import { BUILD_FAILED, FINISHED, TESTS_FAILED } from './cargo/line-patterns.js';
import { NEXTEST } from './tests/nextest/wording.js';

/** At each end. Crater keeps half as many of a whole log. */
export const LINES_READ_WHOLE = 20_000;
const MOST_FAILED_TESTS = 10_000;

/** Each kind has its own allowance, so that a flood of one cannot crowd out another. The first that fits counts. */
const DECIDING = [
  { pattern: anyOf(BUILD_FAILED, TESTS_FAILED), most: 500, linesAfter: 100 },
  {
    pattern:
      /^(?:exit status: |Process completed |The (?:op|run|job|act)|\{"reason":"build-finished")|\b(?:Killed|Terminated)\b/,
    most: 500,
  },
  {
    pattern: /^(?:error[:[]|\S{1,400}:\d+:\d+: error|\{"reason":.*"level":"error)/,
    most: 500,
    linesAfter: 40,
  },
  {
    pattern: anyOf(
      FINISHED,
      /^running \d|^test result: |^\{ "type": "suite"|^ *(?:Running|Doc-tests) /,
      NEXTEST.beginsOrEnds,
    ),
    most: 10_000,
  },
  {
    pattern: anyOf(/^test \S.* \.\.\. (?:ok|ignored)|^\{ "type": "test".*"event": "ok"/, NEXTEST.testPassed),
    most: 100_000,
  },
  {
    pattern: anyOf(
      /^test \S.* \.\.\.|^\S+ --- FAILED|^FAILED|^\{ "type": "test".*"event": "failed"/,
      NEXTEST.testEnded,
    ),
    most: MOST_FAILED_TESTS,
  },
  { pattern: /^(?: *thread '|---- |failures:|memory allocation)/, most: 2000, linesAfter: 12 },
  { pattern: /^ {1,12}[A-Z][a-z]+ |^(?:warning: )?[Pp]atch `/, most: 10_000 },
];
export const MAY_DECIDE = anyOf(...DECIDING.map(({ pattern }) => pattern));

/** Asked about each line of an output in turn. */
export class LineChooser {
  /** An allowance ran out, so a line that could have decided something was left out. */
  ranOut = false;
  private index = 0;
  private readonly chosenOfKind: number[] = [];
  private linesAfter = 0;
  private inFailureList = false;
  private failuresListed = 0;

  constructor(private readonly lineCount: number) {}

  chooses(text: string): boolean {
    const index = this.index++;
    // The harness's closing list is trusted over all else, so a part of it would hide the other failures.
    const isListed = this.inFailureList && text.startsWith('    ');
    this.inFailureList = isListed || text.startsWith('failures:');
    if (isListed && this.failuresListed++ < MOST_FAILED_TESTS) return true;
    if (index < LINES_READ_WHOLE || index >= this.lineCount - LINES_READ_WHOLE) return true;
    this.ranOut ||= isListed;
    const kind = MAY_DECIDE.test(text) ? DECIDING.findIndex(({ pattern }) => pattern.test(text)) : undefined;
    if (kind === undefined) return this.linesAfter-- > 0;
    const { most = 0, linesAfter = 0 } = DECIDING[kind] ?? {};
    const chosen = this.chosenOfKind[kind] ?? 0;
    if (chosen >= most) {
      this.ranOut ||= this.linesAfter <= 0;
      return this.linesAfter-- > 0;
    }
    this.chosenOfKind[kind] = chosen + 1;
    this.linesAfter = Math.max(this.linesAfter - 1, linesAfter);
    return true;
  }
}
