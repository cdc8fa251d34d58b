/** Why the verdict is not `pass`, in words. */

import { BUILDING } from '../classify/rule.js';
import { isLeftBehind } from '../compare/gate.js';
import type { Reason, Report } from '../model/report.js';
import type { Run } from '../model/run.js';
import { isMadeByBuilder } from '../model/subject.js';
import { count, figure } from '../util/words.js';
import { isUncompared } from './lone-runs.js';

export function describeReason(
  { kind, amount = 0 }: Reason,
  { subject, totals, crates, problems }: Report,
): string {
  const { regressed, failed, inconclusive, skipped } = totals.crates;
  const isLibrary = subject.kind === 'library';
  const noun = isLibrary ? 'dependent' : 'crate';
  const tried = crates.length - skipped - crates.filter(isLeftBehind).length;
  const tested = tried - inconclusive;
  const whole = isLibrary
    ? count(tested, tested < crates.length ? 'tested dependent' : noun)
    : count(crates.length, noun);
  const sentences: Record<Reason['kind'], string> = {
    broken:
      regressed === 0
        ? `${figure(failed)} of ${whole} failed`
        : `${figure(regressed)} of ${whole} regressed${failed > 0 ? `, and ${figure(failed)} more failed` : ''}`,
    'dead-toolchain': `not one ${isLibrary ? 'build with the change' : 'run of the end toolchain'} could be judged`,
    'bad-input': `${count(problems.length, 'problem')} with the input`,
    'suspected-hang': `a hang${isLibrary ? '' : ' in the compiler'} is suspected`,
    'nothing-judged': 'nothing could be judged',
    'some-untested': `only ${figure(tested)} of ${count(tried, noun)} could be tested`,
    'too-many-unjudged': `${figure(inconclusive)} of ${count(tried, noun)} could not be judged, over the limit of ${amount}%`,
    'nothing-compiled': crates.some(({ start, end }) => [start, end].some(beganToCompile))
      ? 'no run passed, and none failed in the compiler or in a test'
      : `no ${noun} got as far as being compiled`,
    'hidden-tests': `in ${count(amount, noun)}, a test that already failed hides the others (${isMadeByBuilder(subject) ? 'name it in "skip-tests"' : 'use --no-fail-fast, and keep both streams'})`,
    'unseen-regressions': `no whole logs were given for ${count(amount, noun)} that crater calls regressed`,
    'not-searched': 'the search for dependents was cut short',
    'no-end': isLibrary ? 'nothing was built with the change' : 'an experiment has no end run',
  };
  return sentences[kind];
}

function beganToCompile(run: Run | null): boolean {
  return Boolean(run?.buildsFinished) || BUILDING.some((step) => step === run?.step);
}

/** Those that the headline does not give. */
export function furtherReasons(report: Report, except?: Reason['kind']): string[] {
  if (isUncompared(report)) return [];
  return report.reasons
    .slice(1)
    .flatMap((reason) => (reason.kind === except ? [] : describeReason(reason, report)));
}
