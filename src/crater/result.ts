/** Crater's own results (`build-fail:oom`) and comparisons (`regressed`). The vocabulary keeps growing. */
import { errorWithCode } from '../model/errors.js';
import { isLintName } from '../model/messages.js';
import type { Run, RunError } from '../model/run.js';
import type { Cause, RunClass } from '../model/taxonomy.js';
import { orNothing, sortedUnique } from '../util/collections.js';
import { asPackage } from './crate-id.js';

export const COMPARISONS = [
  'regressed',
  'fixed',
  'spurious-regressed',
  'spurious-fixed',
  'build-fail',
  'test-fail',
  'test-skipped',
  'test-pass',
  'broken',
  'prepare-fail',
  'error',
  'skipped',
  'unknown',
];

/** The rule of a run that crater's result decided. */
export const CRATER_RESULT_RULE = 'crater-result';

const SPURIOUS_REASONS = new Map<string, Cause>([
  ['oom', 'out-of-memory'],
  ['timeout', 'timeout'],
  ['no-space', 'disk-full'],
  ['docker', 'docker'],
  ['network-access', 'network'],
]);

/** Turns the spellings of 2018 (`SameBuildFail`, `TestPass`) into today's. */
export function modernSpelling(word: string): string {
  if (!/^[A-Z]/.test(word)) return word;
  return word
    .replace(/^Same/, '')
    .replace(/\B[A-Z]/g, '-$&')
    .toLowerCase();
}

export function isPass(resultOrComparison: string | undefined): boolean {
  return resultOrComparison === 'test-pass' || resultOrComparison === 'test-skipped';
}

/** Most of a run passes on both sides. Those crates are counted from results.json, and their logs are not downloaded. */
export function hasLogsWorthReading(comparison: string): boolean {
  return !isPass(comparison) && comparison !== 'skipped';
}

/** A run that is listed, before its log is found. */
export function runKnownOnlyBy(result: string): Run {
  return {
    ...(runFromResult(result) ?? { class: 'incomplete', cause: 'cut-off', rule: CRATER_RESULT_RULE }),
    crater: result,
  };
}

/** What the result alone says, if it names a pass, a spurious reason or a failed step. */
export function runFromResult(result: string): Run | undefined {
  const rule = CRATER_RESULT_RULE;
  if (isPass(result)) return { class: 'success', cause: 'none', rule };
  const [, kind, reason = 'unknown', list = ''] = /^([^:]*)(?::([^(]*)(?:\((.*)\))?)?/s.exec(result) ?? [];
  const items = sortedUnique(list.split(', ').filter(Boolean));
  const step = kind === 'test-fail' ? 'test' : undefined;
  const spurious = SPURIOUS_REASONS.get(reason);
  if (spurious) return { class: 'infra', cause: spurious, rule, step };
  if (kind === 'test-fail') return { class: 'genuine', cause: 'test-failure', rule, step };
  if (kind !== 'build-fail') return undefined;
  if (reason === 'depends-on') {
    const culprits = items.map((id) => asPackage(id) ?? { name: id.split('/').slice(1, 3).join('/') });
    const errors = culprits.map((culprit): RunError => ({
      kind: 'compile',
      package: culprit,
      inDependency: true,
    }));
    return { class: 'dependency', cause: 'dependency-compile', rule, errors: orNothing(errors) };
  }
  if (reason === 'compiler-error') {
    const cause = items.every(isLintName) ? 'lint' : 'compile-error';
    return {
      class: 'genuine',
      cause,
      rule,
      errors: orNothing(items.map(errorWithCode)),
    };
  }
  return { class: 'genuine', cause: reason === 'ice' ? 'ice' : 'unrecognised', rule };
}

/** The class that a result claims. `error` and the like claim none. */
export function classOfResult(result: string): RunClass | undefined {
  if (isPass(result)) return 'success';
  if (result === 'broken:cargo-toml') return 'genuine';
  if (result.startsWith('broken:') && result !== 'broken:unknown') return 'dependency';
  return runFromResult(result)?.class;
}
