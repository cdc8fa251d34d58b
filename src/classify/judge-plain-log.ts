import type { PlainLog } from '../log/cargo/plain-log.js';
import { hasFailedTests, hasUnfinishedTests } from '../log/tests/phases.js';
import { transcribe, type Transcript } from '../log/transcript.js';
import type { Run } from '../model/run.js';
import { orNothing } from '../util/collections.js';
import { describeFailure, describeStructure } from './describe-failure.js';
import { firstMatch } from './first-match.js';
import { structural } from './structural.js';

export function judgePlainLog(log: PlainLog): Run {
  const transcript = transcribe(log.output);
  return {
    ...verdictOf(log, transcript),
    localPackages: orNothing(
      transcript.packages.local.map(({ name, source = '' }) => ({ name, folder: source })),
    ),
    unusedPatches: orNothing(log.unusedPatches),
  };
}

function verdictOf({ finished, hasError, exitStatus }: PlainLog, transcript: Transcript): Run {
  const { tests } = transcript;
  if (exitStatus === 0) return structural(hasError ? 'passed-by-exit-status' : 'passed');
  if (exitStatus === undefined && finished && !hasError && !(tests && hasUnfinishedTests(tests)))
    return structural('passed');

  const match = firstMatch(transcript);
  const testsFailed = tests !== undefined && hasFailedTests(tests);
  if (match && !(testsFailed && (match.rule.class === 'incomplete' || match.rule.cause === 'unrecognised')))
    return describeFailure(match, transcript);
  return describeStructure(
    testsFailed ? 'failed-tests' : exitStatus === undefined ? 'cut-off' : 'no-diagnostic',
    transcript,
  );
}
