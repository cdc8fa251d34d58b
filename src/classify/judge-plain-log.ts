import type { PlainLog } from '../log/cargo/plain-log.js';
import { transcribe } from '../log/transcript.js';
import type { Finding } from '../model/run.js';
import { testResults } from './failed-tests.js';
import { findingOf } from './finding.js';
import { firstMatch } from './rule.js';
import { RULES } from './rules.js';
import { structural } from './structural.js';

export function judgePlainLog({ output, finished, testsFinished, hasError, exitStatus }: PlainLog): Finding {
  const looksPassed = finished && testsFinished && !hasError;
  if (exitStatus === undefined ? looksPassed : exitStatus === 0) return structural('passed');

  const transcript = transcribe(output, false);
  const match = firstMatch(RULES, transcript);
  if (match) return findingOf(match, transcript);
  const tests = transcript.tests && testResults(transcript.tests);
  return { ...structural(exitStatus === undefined ? 'cut-off' : 'no-diagnostic'), step: output.step, tests };
}
