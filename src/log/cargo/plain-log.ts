/** Cargo's output alone, with both streams in one and perhaps several commands in a row. */
import { BUILDER_HEADER, COMMAND_PROMPT } from '../../model/builder-output.js';
import { ERROR_HEADLINE } from '../../model/messages.js';
import type { Step } from '../../model/taxonomy.js';
import {
  bounded,
  countLines,
  forEachLine,
  isBlank,
  START_OF_TEXT,
  type Line,
  type LogText,
} from '../line.js';
import { LineChooser } from '../long-output.js';
import { unglue } from '../repair/glued-lines.js';
import { unquote } from '../repair/quoted-errors.js';
import type { StepOutput } from '../statement.js';
import { NEXTEST } from '../tests/nextest/wording.js';
import { eventTranslator, hasFailedTests, hasUnfinishedTests, splitPhases } from '../tests/phases.js';
import { TESTS_END } from '../tests/runner.js';
import { isCargoMessage, readCargoMessage } from './json-messages.js';
import { laterFailures } from './later-failures.js';
import {
  ANNOUNCEMENT,
  BUILD_FAILED,
  CARGO_ERROR,
  FINISHED,
  SCRIPT_ERROR,
  SEMVER_BROKEN,
  TESTS_FAILED,
} from './line-patterns.js';

export interface PlainLog {
  output: StepOutput;
  /** The last build got to its end. */
  finished: boolean;
  hasError: boolean;
  exitStatus?: number;
  /** How many of cargo's commands got to their end. */
  buildsFinished: number;
  /** The number of the line where the step that failed, or the last step, begins. */
  stepBegins: number;
  unusedPatches: string[];
}

/** A script's own last line, which a test's unfinished line may come before. */
const LAST_LINE_STATUS = /(?<![(\w] ?\(|: )exit status: (\d{1,3})\s*$/;
/** Statuses that count wherever they stand. A runner and BuildKit print theirs only after a failure. */
const STATUS =
  /^(?:exit status: |Process completed with exit code |(?:#\d+ )?ERROR: .{0,2000}did not complete successfully: exit code: )([1-9]\d{0,2})\.?\s*$/;
const STOPPED =
  /^(?:(?:.{1,200}: +\d+ )?(?:Killed|Terminated)(?: {2}.*)?$|The (?:operation was canceled|runner has received a shutdown signal|job (?:running on runner .* )?has exceeded the maximum|action .* has timed out))/;
/** With both streams in one, other lines may only be quoting cargo. */
const MAY_BE_GLUED = /^test |error: /;
/** From here on, an error in the middle of a line is quoted by a build script or a test, and not by cargo's caller. */
const CARGO_HAS_SPOKEN = new RegExp(
  `^(?:${CARGO_ERROR.source}|running \\d+ test| *${NEXTEST.begins.source})`,
);
const UNUSED_PATCH = /^(?:warning: )?[Pp]atch `([\w-]+) v[^`]*` was not used in the crate graph/;

export function parsePlainLog(log: LogText): PlainLog {
  const { lines, messages, supervisor, buildSucceeded, partlyRead } = readLines(log);
  const { build, tests, endsInTests } = splitPhases(lines);
  const progress = followProgress(build, messages, buildSucceeded);
  const failedTest = tests.binaries.flatMap(({ failed }) => failed)[0]?.line.number;
  const ranTests = tests.binaries.length > 0;
  const later = laterFailures(build);
  const buildsFinished = build.filter(({ text }) => FINISHED.test(text)).length;
  // A later command that passes does not make up for tests that did not.
  const stopsAtTests = endsInTests || hasFailedTests(tests) || hasUnfinishedTests(tests);
  const step = progress.failedStep ?? (stopsAtTests ? 'test' : progress.lastStep);
  const statuses = supervisor.flatMap(
    ({ text }) => (STATUS.exec(text) ?? LAST_LINE_STATUS.exec(text))?.[1] ?? [],
  );
  return {
    output: {
      step,
      sandboxed: false,
      newlinesLost: log.newlinesLost,
      partlyRead,
      program: step === 'prepare' ? 'cargo' : 'compiler',
      messages,
      build,
      tests: step === 'test' || ranTests ? tests : undefined,
      laterFailures: later,
      supervisor,
    },
    // How a test program ended is on standard error, so a log without `Finished` from there may hide a failure.
    finished: progress.finished === true && (buildsFinished > 0 || !ranTests),
    buildsFinished,
    hasError:
      progress.failedStep !== undefined ||
      failedTest !== undefined ||
      (later.length > 0 && statuses.length === 0) ||
      supervisor.some(({ text }) => STOPPED.test(text)),
    exitStatus: statuses.length > 0 ? Number(statuses.find((status) => status !== '0') ?? 0) : undefined,
    stepBegins: step === 'test' ? progress.lastFinished : progress.stepBegins,
    unusedPatches: [...new Set(build.flatMap(({ text }) => UNUSED_PATCH.exec(text)?.[1] ?? []))].sort(),
  };
}

interface SortedLines {
  lines: Line[];
  messages: Line[];
  supervisor: Line[];
  buildSucceeded?: boolean;
  partlyRead: boolean;
}

function readLines(log: LogText): SortedLines {
  const sorted: SortedLines = { lines: [], messages: [], supervisor: [], partlyRead: false };
  const { lines, messages, supervisor } = sorted;
  const length = log.text.trimEnd().length;
  const chooser = new LineChooser(countLines(log.text, 0, length));
  const translateEvent = eventTranslator();
  // In the builder's log, any status but the last line's is a dependent's own text.
  const isBuilders = log.text.startsWith(BUILDER_HEADER);
  let inTests = false;
  let inPreamble = isBuilders;
  let mayQuote = !isBuilders;
  forEachLine(log, START_OF_TEXT, length, (offset, end, number) => {
    const whole = log.text.slice(offset, end);
    inPreamble &&= offset === 0 || whole.startsWith(COMMAND_PROMPT);
    if (inPreamble || !chooser.chooses(whole)) return;
    const ofEvent = translateEvent({ number, text: whole });
    if (ofEvent) {
      for (const line of ofEvent) lines.push(line);
      return;
    }
    const text = bounded(whole);
    inTests = /^running \d+ test/.test(text) || (inTests && !text.startsWith(TESTS_END));

    mayQuote &&= !CARGO_HAS_SPOKEN.test(text);

    const quoted = mayQuote && !isCargoMessage(whole) ? unquote({ number, text }) : undefined;
    const lastStatus = end >= length ? LAST_LINE_STATUS.exec(text) : null;
    if (quoted) {
      lines.push(...quoted);
      mayQuote = false;
    } else if (lastStatus) {
      lines.push({ number, text: text.slice(0, lastStatus.index) });
      supervisor.push({ number, text: lastStatus[0] });
    } else if (text.startsWith(BUILDER_HEADER)) return;
    // A test may print an exit status or a `Killed` of its own.
    else if (
      !isBuilders &&
      (STATUS.test(text) || STOPPED.test(text)) &&
      (!inTests || /^(?:Process|The|#)/.test(text) || length - end < 20)
    )
      supervisor.push({ number, text });
    else if (isCargoMessage(whole) && !inTests) {
      const message = readCargoMessage({ number, text: whole }, messages.length);
      for (const rendered of message.lines) messages.push(rendered);
      if (sorted.buildSucceeded !== false)
        sorted.buildSucceeded = message.buildSucceeded ?? sorted.buildSucceeded;
    } else if (MAY_BE_GLUED.test(text)) lines.push(...unglue({ number, text }));
    else lines.push({ number, text });
  });
  sorted.partlyRead = chooser.ranOut;
  return sorted;
}

interface Progress {
  /** Absent if cargo announced no build at all. */
  finished?: boolean;
  lastStep: Step;
  failedStep?: Step;
  stepBegins: number;
  lastFinished: number;
}

function followProgress(build: Line[], messages: Line[], buildSucceeded: boolean | undefined): Progress {
  const progress: Progress = {
    lastStep: 'prepare',
    stepBegins: 0,
    lastFinished: 0,
    finished: buildSucceeded,
  };
  let buildStep: Step | undefined = messages.length > 0 || buildSucceeded !== undefined ? 'build' : undefined;
  let building = false;
  for (const { text, number } of build) {
    if (isBlank(text)) continue;
    const isOver = progress.failedStep !== undefined && progress.failedStep !== 'prepare';
    if (FINISHED.test(text)) {
      progress.finished = true;
      building = false;
      if (!isOver) progress.stepBegins = progress.lastFinished = number;
    } else if (ANNOUNCEMENT.test(text)) {
      if (!building && !isOver) progress.stepBegins = number;
      progress.finished = false;
      building = true;
      // `check` and `doc` compile build scripts too, so `Compiling` alone does not make it a `build`.
      if (/^ *Checking /.test(text)) buildStep = 'check';
      else if (/^ *Documenting /.test(text)) buildStep = 'doc';
      else buildStep ??= 'build';
    } else if (
      /^ *(?:Updating|Downloading|Locking) |^ *Building \S+ v\S+ \(current\)/.test(text) &&
      progress.finished
    ) {
      // A further command has begun.
      progress.finished = false;
    } else if (SEMVER_BROKEN.test(text) && !isOver) progress.failedStep = 'check';
    else if (ERROR_HEADLINE.test(text) && !isOver) {
      const compiling = BUILD_FAILED.test(text) || SCRIPT_ERROR.test(text) || text.startsWith('error[');
      const atBuild = compiling || building || text.includes('build.warnings');
      progress.failedStep = TESTS_FAILED.test(text) ? 'test' : atBuild ? (buildStep ?? 'build') : 'prepare';
    }
  }
  progress.lastStep = buildStep ?? 'prepare';
  if (messages.length > 0 || buildSucceeded === false) progress.failedStep = progress.lastStep;
  return progress;
}
