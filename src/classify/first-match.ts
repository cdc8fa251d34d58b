/** Finds the first rule that any statement satisfies. */
import { registryPackageAt } from '../log/cargo/paths.js';
import type { Statement } from '../log/statement.js';
import type { Transcript } from '../log/transcript.js';
import { groupBy } from '../util/collections.js';
import { Memo } from '../util/memo.js';
import { osErrorIn, OS_ERROR_NUMBER, platformOf, type Platform } from './os-errors.js';
import type { Match, Rule } from './rule.js';
import { RULES } from './rules/table.js';

const CONTEXT_SEARCHED = 20;

/** A rule for one of its speakers. Rules have many shapes, and V8 reads objects of one shape several times as fast. */
const CHECKS = RULES.flatMap((rule) => rule.speakers.map((speaker) => ({ rule, speaker }))).map(
  ({ rule, speaker }, rank) => ({ rule, speaker, rank, pattern: rule.pattern, osErrors: rule.osErrors }),
);

/** A crate's two runs tend to fail in the same words, and so do a broken dependency's dependents. */
const BY_SPEAKER = new Map(
  [...groupBy(CHECKS, ({ speaker }) => speaker)].map(([speaker, checks]) => {
    // `isWorded` has an entry for each check that has been tried on the line.
    const lines = new Memo((text) => ({ hasOsError: OS_ERROR_NUMBER.test(text), isWorded: [] as boolean[] }));
    return [speaker, { checks, lines }];
  }),
);

export function firstMatch(transcript: Transcript): Match | undefined {
  let best: Match | undefined;
  let bestRank = Infinity;
  let platform: Platform | undefined;
  for (const statement of transcript.statements) {
    const { speaker, text } = statement;
    const known = BY_SPEAKER.get(speaker);
    if (!known) continue;
    const { hasOsError, isWorded } = known.lines.of(text);
    const osError = hasOsError && osErrorIn(text, (platform ??= platformOf(transcript)));
    for (let index = 0, check; (check = known.checks[index]) && check.rank < bestRank; index++) {
      const { rule, rank, pattern, osErrors } = check;
      const fits =
        (isWorded[index] ??= pattern?.test(text) ?? false) || (osError && osErrors?.includes(osError));
      if (!fits || !holdsHere(rule, statement, transcript)) continue;
      best = { rule, statement };
      bestRank = rank;
    }
  }
  return best;
}

function holdsHere(rule: Rule, said: Statement, { step, sandboxed }: Transcript): boolean {
  const { steps, outsideCrater, about, within, fromTests } = rule;
  if (steps?.includes(step) === false || (outsideCrater && sandboxed) || !isAbout(said, about)) return false;
  if (said.speaker === 'test' && fromTests?.test(said.text) === false) return false;
  return !within || said.context.slice(0, CONTEXT_SEARCHED).some(({ text }) => within.test(text));
}

function isAbout({ about: built, diagnostic }: Statement, about: Rule['about']): boolean {
  if (about === undefined) return true;
  if (built?.own !== false) return false;
  return about === 'a dependency' || registryPackageAt(diagnostic?.place?.file) !== undefined;
}
