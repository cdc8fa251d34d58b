import { nextStep, type CraterLog } from '../log/crater/frame.js';
import { readLastCommand, readTrailer } from '../log/crater/output.js';
import type { LogText } from '../log/normalise.js';
import { hasUnfinishedTests, lastCommandPassed } from './proof-of-pass.js';
import { emptyOutput } from '../log/step-output.js';
import { transcribe } from '../log/transcript.js';
import type { Finding } from '../model/run.js';
import type { Step } from '../model/taxonomy.js';
import { testResults } from './failed-tests.js';
import { findingOf } from './finding.js';
import { firstMatch, type Match } from './rule.js';
import { RULES } from './rules.js';
import { structural } from './structural.js';

/** With no header the mode is unknown, so a step that could follow counts as due. */
const MAY_BE_DUE: Partial<Record<Step, Step>> = {
  metadata: 'metadata',
  build: 'test-build',
  'test-build': 'test',
};

export function judgeCraterLog(text: LogText, log: CraterLog): Finding {
  if (log.ending === 'skipped') return structural('skipped');
  const { last, ending, trailer } = log;
  const over =
    ending === 'removed' || ending === 'inspected' || ending === 'features-listed' || trailer !== undefined;
  // The sandboxed `metadata` hides its output, so only the lack of a trailer shows that it passed.
  const passed =
    over &&
    !(trailer && last.step === 'metadata') &&
    (ending === 'features-listed' || lastCommandPassed(text.text, last));
  if (passed && !trailer) return judgePassedStep(text, log);

  // After a pass or a truncation, the trailer is not about the last command that the log shows.
  const output =
    trailer && (passed || ending === 'truncated')
      ? emptyOutput(last.step, 'cargo', text.newlinesLost)
      : readLastCommand(text, log);
  output.crater = output.crater.concat(readTrailer(text, trailer));
  const transcript = transcribe(output, true);
  const match = firstMatch(RULES, transcript);
  const whole = trailer !== undefined || ending === 'removed' || ending === 'create-failed';
  if (match && (whole || (last.program === 'docker' && last.step !== 'metadata' && standsAlone(match)))) {
    const finding = findingOf(match, transcript);
    if (whole || finding.cause !== 'test-failure' || finding.tests?.failed.length) return finding;
  }
  const rule = ending === 'truncated' ? 'truncated' : whole ? 'no-diagnostic' : 'cut-off';
  return { ...structural(rule), step: last.step, tests: transcript.tests && testResults(transcript.tests) };
}

function judgePassedStep({ text }: LogText, log: CraterLog): Finding {
  const { header, last, ending } = log;
  if (ending === 'features-listed') return structural('passed');
  const due = header ? nextStep(log) : MAY_BE_DUE[last.step];
  if (due || (ending === 'inspected' && header)) return { ...structural('cut-off'), step: due ?? last.step };
  const unfinished = last.step === 'test' && hasUnfinishedTests(text, last);
  return structural(unfinished ? 'passed-without-test-result' : 'passed');
}

/** Whether the match holds whatever the lost end of the log said. A step that fails in the sandbox is never retried. */
function standsAlone({ rule, statement }: Match): boolean {
  if (rule.class === 'infra' || rule.cause === 'ice' || rule.cause === 'test-failure') return true;
  return statement.speaker === 'diagnostic' || statement.speaker === 'lint';
}
