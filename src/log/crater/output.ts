/** The output of a crater log's last command. */
import { OUTPUT_COLUMN, type CraterLog, type Mark } from './frame.js';
import { bounded, isBlank, lineEnd, type Line } from '../line.js';
import type { LogText } from '../normalise.js';
import { emptyOutput, type StepOutput } from '../step-output.js';
import { BUILD_FAILED, DOCKER, FINISHED, TESTS_FAILED } from '../cargo/line-patterns.js';

export function readLastCommand(source: LogText, log: CraterLog): StepOutput {
  const { text, newlinesLost } = source;
  const { last } = log;
  const inSandbox = last.program === 'docker' && !last.pending && last.action !== 'create';
  const output = emptyOutput(last.step, inSandbox ? 'compiler' : last.program, newlinesLost);
  const stdout: Line[] = [];
  const stderr: Line[] = [];
  const hasMessages = last.step !== 'test';
  let inWarning = false;
  forEachLine(source, last.from, last.to ?? log.trailer?.offset ?? text.length, (offset, end, number) => {
    const stream = streamAt(text, offset);
    const from = offset + OUTPUT_COLUMN;
    if (stream === 'stdout' && hasMessages) {
      // Warnings are most of a failed build's output, and prove nothing.
      const first = text[from];
      if (first === 'w' || first === 'e')
        inWarning = text.startsWith('warning', from) || (inWarning && !text.startsWith('error', from));
      if (inWarning) return;
    }
    if (stream)
      (stream === 'stdout' ? stdout : stderr).push({ number, text: bounded(text.slice(from, end)) });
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

export function readTrailer(source: LogText, trailer: Mark | undefined): Line[] {
  const { text } = source;
  const lines: Line[] = [];
  if (!trailer) return lines;
  forEachLine(source, trailer, text.length, (offset, end, number) => {
    lines.push({ number, text: withoutLevel(text.slice(offset, end)) });
  });
  return lines;
}

/** Every line of the last command and what follows it, in full. Command lines hold text of the crate's choosing. */
export function rawLines(source: LogText, from: Mark): Line[] {
  const { text } = source;
  const lines: Line[] = [];
  forEachLine(source, from, text.length, (offset, end, number) => {
    const content = text.slice(offset, end).replace(/^\[(?:INFO|WARN|ERROR)\] (?:\[std(?:out|err)\] )?/, '');
    if (!text.startsWith('[INFO] running `', offset)) lines.push({ number, text: content });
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

/** By two characters of `[INFO] [stdout]`, which is several times faster than comparing them all. */
function streamAt(text: string, offset: number): 'stdout' | 'stderr' | undefined {
  if (text[offset + 1] !== 'I' || text[offset + 7] !== '[') return undefined;
  return text[offset + 11] === 'o' ? 'stdout' : 'stderr';
}

/** A log that lost its newlines has one line, wherever they were guessed to be. */
function forEachLine(
  { text, newlinesLost }: LogText,
  from: Mark,
  to: number,
  visit: (offset: number, end: number, number: number) => void,
): void {
  for (let { offset, line } = from; offset < to; line++) {
    const end = lineEnd(text, offset);
    visit(offset, end, newlinesLost ? 1 : line);
    offset = end + 1;
  }
}

function withoutLevel(record: string): string {
  return bounded(record).replace(/^\[(?:INFO|ERROR)\] /, '');
}
