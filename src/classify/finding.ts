/** From the rule that matched to all that the report keeps of the failure. */
import { keep } from '../log/line.js';
import type { Transcript } from '../log/transcript.js';
import type { Finding } from '../model/run.js';
import { mask } from '../model/signature.js';
import { isCompilerBug, isReal, type Cause } from '../model/taxonomy.js';
import { orNothing } from '../util/collections.js';
import { describeBuildErrors } from './build-errors.js';
import { describeCompilerBug } from './compiler-bug.js';
import { evidenceOf, excerptOf } from './evidence.js';
import { describeFailedTests, testResults } from './failed-tests.js';
import { dependenciesNamed } from './fetch-errors.js';
import type { Match } from './rule.js';

const BUILD_CAUSES = new Set<Cause>([
  'dependency-compile',
  'dependency-build-script',
  'system-library',
  'compile-error',
  'lint',
  'build-script',
  'link-error',
]);

export function findingOf(match: Match, transcript: Transcript): Finding {
  const { rule, statement } = match;
  const { step, tests } = transcript;
  const finding: Finding = {
    class: rule.class,
    cause: rule.cause,
    rule: rule.id,
    step,
    tests: tests && testResults(tests),
  };
  if (BUILD_CAUSES.has(rule.cause)) return Object.assign(finding, describeBuildErrors(match, transcript));

  finding.evidence = evidenceOf(statement, rule.pattern);
  finding.excerpt = excerptOf(statement.context, statement);
  Object.assign(finding, detailsOf(match, transcript));
  if (isReal(rule)) finding.signature ??= mask(finding.evidence.text);
  return finding;
}

function detailsOf(match: Match, transcript: Transcript): Partial<Finding> {
  const { rule } = match;
  if (isCompilerBug(rule)) return describeCompilerBug(match, transcript);
  if (rule.cause === 'test-failure') return describeFailedTests(transcript);
  if (rule.class === 'dependency') return { culprits: orNothing(dependenciesNamed(transcript)) };
  if (rule.class === 'infra')
    return { fetching: dependenciesNamed(transcript)[0], building: packageBeingBuilt(match, transcript) };
  return {};
}

/** Cargo names the package whose compiler was killed. After a timeout, the last one begun is the best guess. */
function packageBeingBuilt({ rule }: Match, { step, packages }: Transcript): string | undefined {
  if (step === 'test' || (rule.cause !== 'timeout' && rule.cause !== 'out-of-memory')) return undefined;
  const id = (packages.failed[0] ?? packages.lastBegun)?.id;
  return id && keep(id);
}
