/** The output of a crater log's last command. */
import { BUILD_FAILED, DOCKER, FINISHED, TESTS_FAILED } from '../cargo/line-patterns.js';
import {
  bounded,
  countLines,
  forEachLine,
  inPieces,
  isBlank,
  lineEnd,
  numberOf,
  type Line,
  type LogText,
  type Mark,
} from '../line.js';
import { LineChooser } from '../long-output.js';
import { unglue } from '../repair/glued-lines.js';
import type { StepOutput } from '../statement.js';
import { ALIGNED_AS_CARGO, BINARY_BEGINS, TESTS_BEGIN } from '../tests/libtest/runner.js';
import { FrameFilter } from '../tests/panics.js';
import { splitPhases } from '../tests/phases.js';
import { TESTS_END } from '../tests/runner.js';
import type { CraterLog } from './frame.js';
import { isOutput, isStdout, OUTPUT_COLUMN, RECORD_PREFIX } from './records.js';

const CRATERS_OWN_TEXT = new RegExp(
  String.raw`(?<=^|\n)(?:\[INFO\] \[std(?:out|err)\] ?|${RECORD_PREFIX.source}[^\n]*)`,
  'g',
);

export function readLastCommand(source: LogText, log: CraterLog): StepOutput {
  const { text } = source;
  const { last } = log;
  const output = emptyOutput(source, log);
  const stdout: Line[] = [];
  const stderr: Line[] = [];
  const to = last.to ?? log.trailer?.offset ?? text.length;
  const chooser = new LineChooser(last.offsets.length);
  const frames = last.step === 'test' ? new FrameFilter() : undefined;
  for (let index = 0, offset; (offset = last.offsets[index] ?? to) < to; index++) {
    const isPrinted = isOutput(text, offset);
    const printed = text.slice(isPrinted ? offset + OUTPUT_COLUMN : offset, lineEnd(text, offset));
    if (!chooser.chooses(printed)) continue;
    const number = numberOf(source, last.lineNumbers[index] ?? 0);
    if (!isPrinted) output.supervisor.push({ number, text: withoutLevel(printed) });
    else if (!isStdout(text, offset)) stderr.push({ number, text: bounded(printed) });
    else if (!frames || frames.keeps(printed)) stdout.push({ number, text: bounded(printed) });
  }
  output.partlyRead = chooser.ranOut;
  if (last.step !== 'test') return Object.assign(output, { messages: stdout, build: stderr });
  // If docker itself failed, it had the last word, even in the middle of a test binary's output.
  const fromDocker = DOCKER.test(stderr.at(-1)?.text ?? '') ? stderr.splice(-1) : [];
  const { build, tests } = splitPhases(interleave(stdout, markTestLines(stderr, last.quiet)));
  return { ...output, build: build.concat(fromDocker), tests };
}

export function emptyOutput({ newlinesLost }: LogText, { last }: CraterLog): StepOutput {
  const inSandbox = last.program === 'docker' && !last.pending && last.action !== 'create';
  const program = inSandbox ? 'compiler' : last.program;
  return {
    step: last.step,
    sandboxed: true,
    newlinesLost,
    partlyRead: false,
    program,
    messages: [],
    build: [],
    supervisor: [],
  };
}

export function readTrailer(source: LogText, trailer: Mark | undefined): Line[] {
  if (!trailer) return [];
  const { text } = source;
  const lines: Line[] = [];
  const chooser = new LineChooser(countLines(text, trailer.offset, text.length));
  forEachLine(source, trailer, text.length, (offset, end, number) => {
    const printed = withoutLevel(text.slice(offset, end));
    if (chooser.chooses(printed)) lines.push({ number, text: printed });
  });
  return lines;
}

/** What the commands printed, with every record of crater's own left blank. */
export function printedText({ text }: LogText): string {
  return inPieces(text, (piece) => piece.replace(CRATERS_OWN_TEXT, ''));
}

/** Cargo and the tests share standard error. After the build, cargo's part is its announcements and its closing error. */
function markTestLines(stderr: Line[], quiet: boolean): Line[] {
  let building = !quiet || stderr.some((line) => BUILD_FAILED.test(line.text));
  let previous = '';
  let closing = false;
  const lines: Line[] = [];
  for (const line of stderr) lines.push(...unglue(line));
  const hasIndentation = lines.some(({ text }) => ALIGNED_AS_CARGO.test(text));
  const announces = (text: string): boolean =>
    BINARY_BEGINS.test(text) && (!hasIndentation || ALIGNED_AS_CARGO.test(text));
  for (const line of lines) {
    const { text } = line;
    closing =
      TESTS_FAILED.test(text) ||
      (closing && (isBlank(text) || text.startsWith('Caused by:') || previous.startsWith('Caused by:')));
    if (!building && !closing && !announces(text)) line.fromTest = true;
    // The harness gives its result on standard output, so one here is a test's own, and is set apart.
    if (line.fromTest && text.startsWith(TESTS_END)) line.text = ` ${text}`;
    if (FINISHED.test(text)) building = false;
    previous = text;
  }
  return lines;
}

/** The two streams are read apart, so their order is lost. This puts each binary's results after its announcement. */
function interleave(stdout: Line[], stderr: Line[]): Line[] {
  const [before = [], ...announced] = splitBefore(
    stderr,
    ({ text, fromTest }) => !fromTest && BINARY_BEGINS.test(text),
  );
  for (const line of stdout) line.fromTest = true;
  if (announced.length === 0) {
    const closing = before.findIndex(({ text, fromTest }) => fromTest ?? TESTS_FAILED.test(text));
    const built =
      closing < 0 ? before.findLastIndex(({ text }) => FINISHED.test(text)) + 1 || before.length : closing;
    return [...before.slice(0, built), ...stdout, ...before.slice(built)];
  }
  const [, ...results] = splitBefore(stdout, ({ text }) => TESTS_BEGIN.test(text));
  const printed: Line[][] = announced.map(() => []);
  if (results.length === announced.length) results.forEach((lines, index) => (printed[index] = lines));
  else {
    // Some binary printed no results, or two. The order of the records is then the best guess.
    let index = 0;
    for (const line of stdout) {
      if (results.length === 0 || TESTS_BEGIN.test(line.text))
        while ((announced[index + 1]?.[0]?.number ?? Infinity) <= line.number) index++;
      printed[index]?.push(line);
    }
  }
  return before.concat(
    ...announced.map((lines, index) => lines.slice(0, 1).concat(printed[index] ?? [], lines.slice(1))),
  );
}

/** The first part is what comes before the first line that begins one, and may be empty. */
function splitBefore(lines: Line[], begins: (line: Line) => boolean): Line[][] {
  const parts: Line[][] = [[]];
  for (const line of lines) {
    if (begins(line)) parts.push([]);
    parts.at(-1)?.push(line);
  }
  return parts;
}

function withoutLevel(record: string): string {
  return bounded(record).replace(/^\[(?:INFO|ERROR)\] /, '');
}
