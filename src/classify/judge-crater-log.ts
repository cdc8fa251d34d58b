import { parsePlainLog } from '../log/cargo/plain-log.js';
import { errorsStatedByDocsRs } from '../log/crater/docs-rs.js';
import type { Ending } from '../log/crater/ending.js';
import { nextStep, type CraterLog } from '../log/crater/frame.js';
import { emptyOutput, printedText, readLastCommand, readTrailer } from '../log/crater/output.js';
import type { LogText } from '../log/line.js';
import { hasFailedTests } from '../log/tests/phases.js';
import { transcribe } from '../log/transcript.js';
import type { Run } from '../model/run.js';
import type { Step } from '../model/taxonomy.js';
import { describeFailure, describeStructure } from './describe-failure.js';
import { firstMatch } from './first-match.js';
import { passOfLastCommand } from './proof-of-pass.js';
import type { Match } from './rule.js';
import { structural, type StructuralRule } from './structural.js';

interface Meaning {
  /** The last command is over, so its output can prove a pass. */
  commandOver: boolean;
  /** Nothing of the log is lost, so any rule that matches holds. */
  whole: boolean;
  /** The verdict when no rule does. */
  otherwise: StructuralRule;
}

const ENDINGS: Record<Ending, Meaning> = {
  removed: { commandOver: true, whole: true, otherwise: 'no-diagnostic' },
  trailer: { commandOver: true, whole: true, otherwise: 'no-diagnostic' },
  'create-failed': { commandOver: false, whole: true, otherwise: 'no-diagnostic' },
  inspected: { commandOver: true, whole: false, otherwise: 'cut-off' },
  'cut-off': { commandOver: false, whole: false, otherwise: 'cut-off' },
  truncated: { commandOver: false, whole: false, otherwise: 'truncated' },
  'truncated-with-trailer': { commandOver: false, whole: true, otherwise: 'truncated' },
  'features-listed': { commandOver: false, whole: true, otherwise: 'passed' },
  skipped: { commandOver: false, whole: true, otherwise: 'skipped' },
};

/** With no header the mode is unknown, so a step that could follow counts as due. */
const MAY_BE_DUE: Partial<Record<Step, Step>> = {
  metadata: 'metadata',
  build: 'test-build',
  'test-build': 'test',
};

export function judgeCraterLog(source: LogText, log: CraterLog): Run {
  const { last, ending, trailer } = log;
  // Docs.rs keeps its container for the next command, so its logs are whole without the removal.
  const endsAsDocsRs = ending === 'inspected' && !log.header && last.step === 'docs-rs';
  const { commandOver, whole, otherwise } = ENDINGS[endsAsDocsRs ? 'removed' : ending];
  const stated = log.header ? [] : errorsStatedByDocsRs(source);
  if (otherwise === 'passed' || otherwise === 'skipped') return structural(otherwise);
  // The sandboxed `metadata` hides its output, so only the lack of a trailer shows that it passed.
  const pass =
    commandOver && !(trailer && last.step === 'metadata') ? passOfLastCommand(source, log) : undefined;
  if (pass && !trailer && stated.length === 0) return judgePassedStep(pass, log);

  // After a pass or a truncation, the trailer is not about the last command that the log shows.
  const output =
    pass || ending === 'truncated-with-trailer'
      ? { ...emptyOutput(source, log), program: 'cargo' as const }
      : readLastCommand(source, log);
  output.supervisor = output.supervisor.concat(readTrailer(source, trailer), stated);
  const transcript = transcribe(output);
  const match = firstMatch(transcript);
  const inBuildStep = last.program === 'docker' && last.step !== 'metadata';
  if (match && (whole || (inBuildStep && standsAlone(match)))) {
    const run = describeFailure(match, transcript);
    // A copy that is cut after cargo's closing line may have lost the signal that killed the test.
    if (whole || run.cause !== 'test-failure' || run.errors?.some(({ kind }) => kind === 'test')) return run;
  }
  if (!whole && log.steps.length === 0)
    return judgeExcerpt(source) ?? describeStructure(otherwise, transcript);
  const testsFailed = transcript.tests?.binaries.some(
    ({ state, failed }) => state === 'finished' && failed.length > 0,
  );
  return describeStructure(testsFailed ? 'failed-tests' : otherwise, transcript);
}

function judgePassedStep(pass: StructuralRule, log: CraterLog): Run {
  const { header, last, ending } = log;
  const due = header ? nextStep(log) : MAY_BE_DUE[last.step];
  return due || (ending === 'inspected' && header)
    ? { ...structural('cut-off'), step: due ?? last.step }
    : structural(pass);
}

/** People paste the lines around an error, with none of crater's commands. That can show a failure, and never a pass. */
function judgeExcerpt(source: LogText): Run | undefined {
  const { output } = parsePlainLog({ ...source, text: printedText(source) });
  const transcript = transcribe({
    ...output,
    sandboxed: true,
    program: 'compiler',
    step: output.step === 'prepare' ? 'build' : output.step,
  });
  const match =
    output.step !== 'prepare' || transcript.diagnostics.length > 0 ? firstMatch(transcript) : undefined;
  if (match && match.rule.cause !== 'unrecognised') return describeFailure(match, transcript);
  return transcript.tests && hasFailedTests(transcript.tests)
    ? describeStructure('failed-tests', transcript)
    : undefined;
}

/** Whether the match holds whatever the lost end of the log said. A step that fails in the sandbox is never retried. */
function standsAlone({ rule, statement }: Match): boolean {
  if (rule.class === 'infra' || rule.cause === 'ice' || rule.cause === 'test-failure') return true;
  return statement.speaker === 'diagnostic' || statement.speaker === 'lint';
}
