/** From the rule that matched to all that the report keeps of the failure. */
import { PROCESS_EXITED } from '../log/cargo/line-patterns.js';
import { isBlank, type Line } from '../log/line.js';
import type { Statement } from '../log/statement.js';
import type { Transcript } from '../log/transcript.js';
import { packageId } from '../model/errors.js';
import type { Run, RunError } from '../model/run.js';
import { isCompilerBug, type Cause } from '../model/taxonomy.js';
import { orNothing } from '../util/collections.js';
import { buildErrors, failedTargets, librariesBuilt } from './build-errors.js';
import { compilerBugErrors } from './compiler-bug.js';
import { excerptOf, statedAndWhy } from './evidence.js';
import { testErrors, testFields } from './failed-tests.js';
import { dependenciesNamed } from './fetch-errors.js';
import type { Match } from './rule.js';
import { structural, type StructuralRule } from './structural.js';

const BUILD_CAUSES = new Set<Cause>([
  'dependency-compile',
  'dependency-build-script',
  'system-library',
  'compile-error',
  'lint',
  'build-script',
  'link-error',
]);

export function describeFailure(match: Match, transcript: Transcript): Run {
  const { rule } = match;
  const { step, tests } = transcript;
  const ofTests = testErrors(tests);
  const { binaries, failedFast } = testFields(tests);
  const isTheTests = rule.cause === 'test-failure' && ofTests.length > 0;
  const run: Run = {
    class: rule.class,
    cause: rule.cause,
    rule: rule.id,
    step,
    errors: isTheTests ? ofTests : errorsOf(match, transcript).concat(ofTests),
    binaries,
    failedFast,
    partlyRead: transcript.partlyRead || undefined,
  };
  if (BUILD_CAUSES.has(rule.cause)) {
    run.librariesBuilt = librariesBuilt(transcript);
    run.failedTargets = failedTargets(transcript);
  } else if (rule.class === 'infra') {
    const [fetching] = dependenciesNamed(transcript);
    run.fetching = fetching && packageId(fetching);
    run.building = packageBeingBuilt(match, transcript);
  }
  return run;
}

/** Where no line decides. What the tests showed is kept all the same. */
export function describeStructure(rule: StructuralRule, { step, tests, partlyRead }: Transcript): Run {
  return {
    ...structural(rule),
    step,
    errors: orNothing(testErrors(tests)),
    ...testFields(tests),
    partlyRead: partlyRead || undefined,
  };
}

function errorsOf(match: Match, transcript: Transcript): RunError[] {
  const { rule, statement } = match;
  if (BUILD_CAUSES.has(rule.cause)) return buildErrors(match, transcript);
  if (isCompilerBug(rule)) return compilerBugErrors(match, transcript);
  const [culprit, ...others] = rule.class === 'dependency' ? dependenciesNamed(transcript) : [];
  const why = deepestCause(statement);
  const { evidence, headline } = statedAndWhy(statement, why, rule.pattern);
  return [
    {
      kind: 'other',
      evidence,
      headline,
      package: culprit,
      inDependency: culprit && true,
      excerpt: excerptOf(statement.context, why ?? statement),
    },
    ...others.map((other): RunError => ({ kind: 'other', package: other, inDependency: true })),
  ];
}

/** The bottom of the chain of causes that the statement is in, if that is further down. */
function deepestCause({ speaker, number, text, context }: Statement): Line | undefined {
  if (speaker !== 'cargo') return undefined;
  const last = context.findLastIndex(
    (line) => line.text.startsWith('Caused by:') || line.text.startsWith('--- stderr'),
  );
  const below = context.slice(last + 1).filter((line) => !isBlank(line.text));
  if (last < 0 || below.some((line) => line.number === number && line.text.includes(text))) return undefined;
  const [first, ...rest] = below;
  // A program that failed has said why itself.
  return first && PROCESS_EXITED.test(first.text)
    ? rest.find((line) => /^ *(?:error|fatal)\b/.test(line.text))
    : first;
}

/** Cargo names the package whose compiler was killed. After a timeout, the last one begun is the best guess. */
function packageBeingBuilt({ rule }: Match, { step, packages }: Transcript): string | undefined {
  if (step === 'test' || (rule.cause !== 'timeout' && rule.cause !== 'out-of-memory')) return undefined;
  const built = packages.failed[0] ?? packages.lastBegun;
  return built && packageId(built);
}
