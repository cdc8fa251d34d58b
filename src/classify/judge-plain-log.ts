import type { PlainLog } from '../log/cargo/plain-log.js';
import { hasFailedTests, hasUnfinishedTests } from '../log/tests/phases.js';
import { transcribe, type Transcript } from '../log/transcript.js';
import { TIMED_OUT } from '../model/builder-output.js';
import type { Run } from '../model/run.js';
import { orNothing } from '../util/collections.js';
import { describeFailure, describeStructure } from './describe-failure.js';
import { firstMatch } from './first-match.js';
import { structural } from './structural.js';

/** `isBuilders`: the builder wrote it, so it ends in the command's true exit status unless it was cut. */
export function judgePlainLog(log: PlainLog, isBuilders: boolean, keepsEveryPlace = false): Run {
  const transcript = { ...transcribe(log.output), keepsEveryPlace };
  const run = verdictOf(log, transcript, isBuilders);
  const { tests, packages } = transcript;
  // What a pass ran shows whether the other side's log stops early.
  const binaries =
    run.binaries ?? orNothing((tests?.binaries ?? []).map(({ name }) => ({ name, finished: true as const })));
  return {
    ...run,
    binaries,
    buildsFinished: log.buildsFinished,
    noExitStatus: log.exitStatus === undefined || undefined,
    localPackages: orNothing(
      packages.local.map(({ name, source = '', version }) => ({ name, folder: source, version })),
    ),
    unusedPatches: orNothing(log.unusedPatches),
  };
}

function verdictOf(
  { finished, hasError, exitStatus }: PlainLog,
  transcript: Transcript,
  isBuilders: boolean,
): Run {
  const { tests } = transcript;
  if (exitStatus === 0) return structural(hasError && !isBuilders ? 'passed-by-exit-status' : 'passed');
  const looksWhole = finished && !hasError && !(tests && hasUnfinishedTests(tests));
  if (exitStatus === undefined && looksWhole) return structural(isBuilders ? 'cut-off' : 'passed');

  // The builder runs the tests that compiled, so an error in another target must not hide their hang.
  const testsHung = isBuilders && exitStatus === TIMED_OUT && tests !== undefined;
  const match = firstMatch(
    testsHung
      ? { ...transcript, statements: transcript.statements.filter(({ speaker }) => speaker === 'supervisor') }
      : transcript,
  );
  const testsFailed = tests !== undefined && hasFailedTests(tests);
  if (match && !(testsFailed && (match.rule.class === 'incomplete' || match.rule.cause === 'unrecognised')))
    return describeFailure(match, transcript);
  return describeStructure(
    testsFailed ? 'failed-tests' : exitStatus === undefined ? 'cut-off' : 'no-diagnostic',
    transcript,
  );
}
