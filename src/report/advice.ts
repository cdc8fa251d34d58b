/** What to do about a run, by its rule or by its crate's gap. */

import type { Advice } from '../classify/rule.js';
import { RULES } from '../classify/rules/table.js';
import { STRUCTURAL_RULES } from '../classify/structural.js';
import { CRATER_RESULT_RULE } from '../crater/result.js';
import { isMadeByBuilder, type Subject } from '../model/subject.js';
import type { Gap } from '../model/taxonomy.js';
import { capitalised, vocabularyOf } from './vocabulary.js';

const OF_GAPS: Partial<Record<Gap, string>> = {
  'stopped-early':
    'The later log has no exit status, and lacks tests or commands that the earlier one has. End each log with `exit status: N`.',
  'pass-in-doubt':
    "The log shows a failure or an unfinished test, though it ends as a pass. Check that the script gives cargo's own status, and not that of a pipe.",
  'left-behind':
    'A change that was merged earlier broke it. It shows only new errors until it catches up, or until `patch` in the config file mends it.',
  'nothing-compiled':
    'It was broken before the change, so it shows nothing. Mend it, or take it off the list.',
  'hidden-by-old-failure':
    'It failed before the change too, in a way that hides the rest. Use `--no-fail-fast` and `--keep-going`, and keep both streams.',
};

export const ADVICE = new Map<string, Advice>([
  ...RULES.map((rule) => [rule.id, rule] as const),
  ...Object.entries(STRUCTURAL_RULES),
  ...Object.entries(OF_GAPS).map(([gap, advice]) => [gap, { advice }] as const),
  [
    CRATER_RESULT_RULE,
    { advice: "No log shows how the run ended, so crater's own result decides.", adviceIsForCrater: true },
  ],
]);

/** The builder has done already what the general advice asks for. */
const FOR_THE_BUILDER: Partial<Record<string, string>> = {
  'not-tested': 'The change was not built. Its log says why, and what to change.',
  'hidden-by-old-failure':
    'A test program dies on both sides, so the tests after it never ran. Name the test that kills it in `skip-tests`.',
};

export function adviceFor(rule: string | undefined, subject: Subject): string | undefined {
  const { advice, adviceIsForCrater, craterNote } = ADVICE.get(rule ?? '') ?? {};
  if (advice === undefined || (adviceIsForCrater && subject.kind === 'library')) return undefined;
  const { crate, retry } = vocabularyOf({ subject });
  const own = isMadeByBuilder(subject) ? FOR_THE_BUILDER[rule ?? ''] : undefined;
  const filled = (own ?? advice)
    .replaceAll('{crate}', crate)
    .replace('{retry}', retry)
    .replace('{Retry}', capitalised(retry));
  return craterNote !== undefined && subject.kind === 'crater' ? `${filled} ${craterNote}` : filled;
}
