/** Verdicts that come from a log's structure and not from any one line. */
import type { Run } from '../model/run.js';
import type { ClassAndCause } from '../model/taxonomy.js';
import type { Advice } from './rule.js';

export const STRUCTURAL_RULES = {
  passed: { class: 'success', cause: 'none', advice: 'Every step is proved to have passed.' },
  'passed-without-test-result': {
    class: 'success',
    cause: 'none',
    advice:
      "Cargo reported no failure, but the last test program gave no result. Crater's result overrules this.",
    adviceIsForCrater: true,
  },
  'passed-by-exit-status': {
    class: 'success',
    cause: 'none',
    advice:
      "The log shows a failure, but ends in `exit status: 0`. Check that the script gives cargo's own status.",
  },
  'failed-tests': {
    class: 'genuine',
    cause: 'test-failure',
    advice: "A test failed, though cargo's closing error is not in the log.",
  },
  truncated: {
    class: 'incomplete',
    cause: 'truncated',
    advice: 'Crater cut the log at its size limit. Give its results.json too.',
    adviceIsForCrater: true,
  },
  'cut-off': {
    class: 'incomplete',
    cause: 'cut-off',
    advice:
      'The log stops early, or holds standard output alone. Fetch it again; or keep both streams, and end it with `exit status: N`.',
  },
  'no-diagnostic': {
    class: 'incomplete',
    cause: 'no-diagnostic',
    advice: 'A step stopped with no error at all, as when cargo itself is killed. {Retry}.',
  },
  'not-tested': {
    class: 'incomplete',
    cause: 'not-tested',
    advice:
      'The change was not built: the patch was unused, or the dependent could not be set up with it. If that patch is not the change, name the one that is with `library`.',
  },
  skipped: {
    class: 'incomplete',
    cause: 'skipped',
    advice: 'Crater skipped the crate.',
    adviceIsForCrater: true,
  },
} satisfies Record<string, ClassAndCause & Advice>;

export type StructuralRule = keyof typeof STRUCTURAL_RULES;

export function structural(rule: StructuralRule): Run {
  return { class: STRUCTURAL_RULES[rule].class, cause: STRUCTURAL_RULES[rule].cause, rule };
}
