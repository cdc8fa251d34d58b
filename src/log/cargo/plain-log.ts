/** Cargo's output alone, with both streams in one and perhaps several commands in a row. */
import type { Step } from '../../model/taxonomy.js';
import { isCargoMessage, readCargoMessage } from './json-messages.js';
import { bounded, isBlank, type Line } from '../line.js';
import type { LogText } from '../normalise.js';
import { emptyOutput, type StepOutput } from '../step-output.js';
import { ANNOUNCEMENT, BUILD_FAILED, FINISHED, TESTS_FAILED } from './line-patterns.js';

export interface PlainLog {
  output: StepOutput;
  /** The last build got to its end. */
  finished: boolean;
  /** Each `running N tests` has its result. */
  testsFinished: boolean;
  hasError: boolean;
  exitStatus?: number;
}

const EXIT_STATUS = /^(?:exit status: |Process completed with exit code )(\d{1,3})\.?\s*$/;
const TEST_PROGRAM = /^ *(?:Running (?!`)|Doc-tests \S)/;
const ERROR = /^(?:\S+:\d+:\d+: )?error(?:\[E\d+\])?: /;

export function parsePlainLog({ text, newlinesLost }: LogText): PlainLog {
  const reader = new PlainReader(newlinesLost);
  const lines = text.trimEnd().split('\n');
  lines.forEach((content, index) => reader.read({ number: newlinesLost ? 1 : index + 1, text: content }));
  const status = EXIT_STATUS.exec(lines.at(-1) ?? '')?.[1];
  return reader.finish(status === undefined ? undefined : Number(status));
}

class PlainReader {
  private readonly output: StepOutput;
  private phase: 'build' | 'test' | 'closing' = 'build';
  private buildStep: Step | undefined;
  private failedStep: Step | undefined;
  private finished = false;
  private openTestRuns = 0;

  constructor(newlinesLost: boolean) {
    this.output = emptyOutput('prepare', 'cargo', newlinesLost);
  }

  read({ number, text: whole }: Line): void {
    const line = { number, text: bounded(whole) };
    if (EXIT_STATUS.test(line.text)) this.output.crater = [line];
    else if (isCargoMessage(whole) && this.openTestRuns === 0) this.readMessage({ number, text: whole });
    else {
      this.followPhase(line.text);
      if (this.phase === 'test') this.output.tests.push(line);
      else this.readBuildLine(line);
    }
  }

  finish(exitStatus: number | undefined): PlainLog {
    const { output, finished, failedStep } = this;
    output.step = failedStep ?? (this.phase === 'test' ? 'test' : (this.buildStep ?? 'prepare'));
    if (output.step !== 'prepare') output.program = 'compiler';
    if (exitStatus === undefined) output.crater = [];
    return {
      output,
      finished,
      testsFinished: this.openTestRuns === 0,
      hasError: failedStep !== undefined,
      exitStatus,
    };
  }

  private followPhase(text: string): void {
    if (/^running \d+ tests?\b/.test(text)) this.openTestRuns++;
    if (text.startsWith('test result: ')) this.openTestRuns = Math.max(0, this.openTestRuns - 1);

    if (TESTS_FAILED.test(text)) {
      this.phase = 'closing';
      this.openTestRuns = 0;
    } else if (this.openTestRuns > 0 || TEST_PROGRAM.test(text)) this.phase = 'test';
    else if (ANNOUNCEMENT.test(text) || FINISHED.test(text) || BUILD_FAILED.test(text)) this.phase = 'build';
    else if (this.phase === 'test' && /^error: failed to (?:get|download|select|parse|load) /.test(text))
      this.phase = 'build';
  }

  private readBuildLine(line: Line): void {
    const { text } = line;
    this.output.build.push(line);
    if (isBlank(text)) return;
    if (FINISHED.test(text)) this.finished = true;
    else if (ANNOUNCEMENT.test(text)) {
      this.finished = false;
      // `check` and `doc` compile build scripts too, so `Compiling` alone does not make it a `build`.
      if (/^ *Checking /.test(text)) this.buildStep = 'check';
      else if (/^ *Documenting /.test(text)) this.buildStep = 'doc';
      else this.buildStep ??= 'build';
    } else if (ERROR.test(text)) {
      const compiling = BUILD_FAILED.test(text) || text.startsWith('error[');
      const step = this.phase === 'closing' ? 'test' : (this.buildStep ?? (compiling ? 'build' : 'prepare'));
      if (this.failedStep === undefined || this.failedStep === 'prepare') this.failedStep = step;
    }
  }

  private readMessage(line: Line): void {
    const { lines, buildSucceeded } = readCargoMessage(line);
    for (const rendered of lines) this.output.messages.push(rendered);
    this.buildStep ??= 'build';
    if (buildSucceeded) this.finished = true;
    if (lines.length > 0 || buildSucceeded === false) this.failedStep ??= this.buildStep;
  }
}
