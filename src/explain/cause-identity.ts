/** Which of the JSON report's `causes` an error belongs to, and what that cause is called. */
import { hash } from 'node:crypto';
import { displayName } from '../crater/crate-id.js';
import { causeInWords } from '../model/cause-names.js';
import { isLintName } from '../model/signature.js';
import { isCompilerBug, type Cause } from '../model/taxonomy.js';
import { count, packageInWords, quote } from '../util/words.js';
import type { UnnamedFault } from './faults.js';

export const DEPENDENCY_VERBS: Partial<Record<Cause, string>> = {
  'dependency-compile': 'does not compile',
  'dependency-build-script': 'fails in its build script',
  'system-library': 'needs a missing system library',
  missing: 'cannot be found',
  yanked: 'is yanked',
  unresolvable: 'cannot be resolved',
  'toolchain-too-old': 'needs a newer Rust',
};

/** Equal for errors of one cause. */
export function causeKey(fault: UnnamedFault, crateId: string): string {
  const { cause, culprit, code, signature } = fault;
  if (cause === 'test-failure') return `test:${crateId}`;
  // An ICE's place tells it from others. A crash has only its signal, so what was being built counts too.
  if (cause === 'compiler-crash' && culprit) return `${cause}:${signature ?? ''}:${culprit}`;
  if (culprit && !isCompilerBug(fault)) return `dependency:${culprit}`;
  return `${cause}:${(cause === 'lint' ? code : undefined) ?? signature ?? code ?? 'unknown'}`;
}

/** The key itself where it is a plain name, and else its start with a digest. */
export function causeId(key: string): string {
  if (/^[\w:@/.+-]{1,120}$/.test(key)) return key;
  const start = /^[\w-]+(?::E\d+)?/.exec(key)?.[0] ?? 'cause';
  return `${start}:${hash('sha256', key).slice(0, 12)}`;
}

export function causeTitle(fault: UnnamedFault, crateId: string, failedTests: number): string {
  const { cause, culprit, code, signature } = fault;
  const { test } = fault.error;
  if (cause === 'test-failure') {
    const others = failedTests > 1 ? ` and ${count(failedTests - 1, 'other')} fail` : ' fails';
    return `${test ? `test ${quote(test)}${others}` : 'a test fails'} in ${quote(displayName(crateId))}`;
  }
  if (cause === 'ice')
    return signature ? `ICE ${/:\d+$/.test(signature) ? 'at ' : ''}${quote(signature)}` : 'ICE';
  const detail = signature ? ` ${quote(signature)}` : code ? ` ${quote(code)}` : '';
  if (cause === 'compiler-crash')
    return `compiler crash${detail}${culprit ? ` building ${packageInWords(culprit)}` : ''}`;
  if (culprit) return `${packageInWords(culprit)} ${DEPENDENCY_VERBS[cause] ?? 'fails'}`;
  if (cause === 'lint' && code && isLintName(code)) return `lint ${quote(code)}`;
  return (cause === 'compile-error' ? 'error' : causeInWords(cause)) + detail;
}
