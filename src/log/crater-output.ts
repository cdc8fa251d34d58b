/** The output of a crater log's last command. */
import type { CraterLog, LastCommand, Mark } from './crater-log.js';
import { bounded, isBlank, lineEnd, type Line } from './line.js';
import type { LogText } from './normalise.js';
import { emptyOutput, type StepOutput } from './step-output.js';
import { BUILD_FAILED, DOCKER, FINISHED, TESTS_BEGIN, TESTS_FAILED } from './wording.js';

const STDERR = '[INFO] [stderr]';
const STDOUT = '[INFO] [stdout]';
const TEXT_COLUMN = STDERR.length + 1;

/** Whether the last command is proved to have passed. This runs on every log, so it builds no lines. */
export function lastCommandPassed(text: string, last: LastCommand): boolean {
  if (last.program !== 'docker' || last.pending || last.interrupted) return false;
  const output = text.slice(last.from.offset - 1, last.to);
  const hidden = last.step === 'metadata';
  const finished = findLine(output, STDERR, 'Finished ', FINISHED);
  if (finished < 0 && !last.quiet && !hidden) return false;
  if (last.step === 'test' && finished >= 0) {
    // After `Finished` the tests speak too, and only cargo's closing line counts.
    const lostContainer = hasUnfinishedTests(output) && DOCKER.test(lastStderrLine(output));
    return !lostContainer && findLine(output, STDERR, 'error: ', TESTS_FAILED) < 0;
  }
  if (finished >= 0)
    return (
      findLine(output, STDERR, 'error: ', BUILD_FAILED) < 0 &&
      !output.includes(`\n${STDERR} error: `, lastFinished(output))
    );
  const failures = last.step === 'test' ? [TESTS_FAILED, BUILD_FAILED] : [/^error/];
  return (
    failures.every((failure) => findLine(output, STDERR, 'error', failure) < 0) &&
    !DOCKER.test(lastStderrLine(output))
  );
}

/** A test program began and gave no result: it called `exit(0)`, or cargo was killed. */
export function hasUnfinishedTests(output: string): boolean {
  const afterLastResult = output.slice(Math.max(0, output.lastIndexOf(`\n${STDOUT} test result: `)));
  return findLine(afterLastResult, STDOUT, 'running ', TESTS_BEGIN) >= 0;
}

/** The offset of the first line of a stream that holds `word` near its start and matches `pattern`. */
function findLine(output: string, stream: string, word: string, pattern: RegExp): number {
  for (let at = output.indexOf(word); at >= 0;) {
    const start = output.lastIndexOf('\n', at) + 1;
    const end = lineEnd(output, at);
    if (output.startsWith(stream, start) && pattern.test(output.slice(start + TEXT_COLUMN, end)))
      return start;
    at = output.indexOf(word, end);
  }
  return -1;
}

function lastFinished(output: string): number {
  return output.lastIndexOf(' target(s) in ');
}

function lastStderrLine(output: string): string {
  const start = output.lastIndexOf(`\n${STDERR}`) + 1;
  return start === 0 ? '' : bounded(output.slice(start + TEXT_COLUMN, lineEnd(output, start)));
}

export function readLastCommand({ text, flat }: LogText, log: CraterLog): StepOutput {
  const { last } = log;
  const inSandbox = last.program === 'docker' && !last.pending && last.action !== 'create';
  const output = emptyOutput(last.step, inSandbox ? 'compiler' : last.program, flat);
  const stdout: Line[] = [];
  const stderr: Line[] = [];
  forEachLine(text, last.from, last.to ?? log.trailer?.offset ?? text.length, (offset, end, line) => {
    const number = flat ? 1 : line;
    if (text.startsWith(STDOUT, offset))
      stdout.push({ number, text: bounded(text.slice(offset + TEXT_COLUMN, end)) });
    else if (text.startsWith(STDERR, offset))
      stderr.push({ number, text: bounded(text.slice(offset + TEXT_COLUMN, end)) });
    else if (text.startsWith('[ERROR] ', offset) || text.startsWith('[INFO] error running', offset)) {
      output.crater.push({ number, text: withoutLevel(text.slice(offset, end)) });
    }
  });
  if (last.step === 'test') {
    output.tests = stdout;
    sortTestStderr(stderr, last.quiet ?? false, output);
  } else {
    output.messages = stdout;
    output.build = stderr;
  }
  return output;
}

export function readTrailer({ text, flat }: LogText, trailer: Mark | undefined): Line[] {
  const lines: Line[] = [];
  if (!trailer) return lines;
  forEachLine(text, trailer, text.length, (offset, end, line) => {
    lines.push({ number: flat ? 1 : line, text: withoutLevel(text.slice(offset, end)) });
  });
  return lines;
}

/** Every line of the last command and what follows it, in full. Command lines hold text of the crate's choosing. */
export function rawLines({ text, flat }: LogText, from: Mark): Line[] {
  const lines: Line[] = [];
  forEachLine(text, from, text.length, (offset, end, line) => {
    const content = text.slice(offset, end).replace(/^\[(?:INFO|WARN|ERROR)\] (?:\[std(?:out|err)\] )?/, '');
    if (!text.startsWith('[INFO] running `', offset)) lines.push({ number: flat ? 1 : line, text: content });
  });
  return lines;
}

/** Cargo and the tests share standard error. After the build, cargo's part is its closing line and that line's causes. */
function sortTestStderr(stderr: Line[], quiet: boolean, output: StepOutput): void {
  let building = !quiet || stderr.some((line) => BUILD_FAILED.test(line.text));
  let previous = '';
  let closing = false;
  for (const line of stderr) {
    const { text } = line;
    closing =
      TESTS_FAILED.test(text) ||
      (closing && (isBlank(text) || text.startsWith('Caused by:') || previous.startsWith('Caused by:')));
    const fromDocker = line === stderr.at(-1) && DOCKER.test(text);
    (building || closing || fromDocker ? output.build : output.tests).push(line);
    if (FINISHED.test(text)) building = false;
    previous = text;
  }
}

function forEachLine(
  text: string,
  from: Mark,
  to: number,
  visit: (offset: number, end: number, line: number) => void,
): void {
  for (let { offset, line } = from; offset < to; line++) {
    const end = lineEnd(text, offset);
    visit(offset, end, line);
    offset = end + 1;
  }
}

function withoutLevel(record: string): string {
  return bounded(record).replace(/^\[(?:INFO|ERROR)\] /, '');
}
