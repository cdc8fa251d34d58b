/** Finds the first rule that any statement satisfies. */
import { registryPackageAt } from '../log/cargo/paths.js';
import type { Speaker, Statement } from '../log/statement.js';
import type { Transcript } from '../log/transcript.js';
import { groupBy } from '../util/collections.js';
import { Memo } from '../util/memo.js';
import { osErrorIn, OS_ERROR_NUMBER, platformOf, type Platform } from './os-errors.js';
import type { Match, Rule } from './rule.js';
import { RULES } from './rules/table.js';

const CONTEXT_SEARCHED = 20;

/** A rule for one of its speakers. Rules have many shapes, and V8 reads objects of one shape several times as fast. */
interface Check extends Omit<Rule, 'id' | 'class' | 'cause' | 'speakers' | 'advice'> {
  rule: Rule;
  /** The lowest wins. */
  rank: number;
}

interface Candidate {
  check: Check;
  /** The line has the rule's wording. If not, only the number of an OS error can satisfy it. */
  isWorded: boolean;
}

const CHECKS = groupBy(
  RULES.flatMap((rule) => rule.speakers.map((speaker) => ({ rule, speaker }))).map(
    ({ rule, speaker }, rank) => {
      const { steps, outsideCrater, about, pattern, osErrors, within } = rule;
      const fromTests = speaker === 'test' ? rule.fromTests : undefined;
      return { rule, speaker, rank, steps, outsideCrater, about, pattern, osErrors, within, fromTests };
    },
  ),
  ({ speaker }) => speaker,
);

/** A crate's two runs tend to fail in the same words, and so do a broken dependency's dependents. */
const CANDIDATES = new Map<Speaker, Memo<Candidate[]>>(
  [...CHECKS].map(([speaker, checks]) => [speaker, new Memo((text) => candidatesFor(text, checks))]),
);

export function firstMatch(transcript: Transcript): Match | undefined {
  let best: (Match & { rank: number }) | undefined;
  let platform: Platform | undefined;
  const hasOsError = ({ text }: Statement, { osErrors }: Check): boolean => {
    const found = osErrorIn(text, (platform ??= platformOf(transcript)));
    return osErrors?.some((osError) => osError === found) ?? false;
  };
  for (const statement of transcript.statements) {
    for (const { check, isWorded } of CANDIDATES.get(statement.speaker)?.of(statement.text) ?? []) {
      const { rule, rank } = check;
      if (best && rank >= best.rank) break;
      if (holdsHere(check, statement, transcript) && (isWorded || hasOsError(statement, check)))
        best = { rule, statement, rank };
    }
  }
  return best;
}

/** The checks that the line alone does not rule out, in order. */
function candidatesFor(text: string, checks: Check[]): Candidate[] {
  const hasNumber = OS_ERROR_NUMBER.test(text);
  const candidates: Candidate[] = [];
  for (const check of checks) {
    if (check.fromTests?.test(text) === false) continue;
    const isWorded = check.pattern?.test(text) ?? false;
    if (isWorded || (hasNumber && check.osErrors)) candidates.push({ check, isWorded });
  }
  return candidates;
}

function holdsHere(check: Check, said: Statement, { step, sandboxed }: Transcript): boolean {
  const { steps, outsideCrater, about, within } = check;
  if (steps?.includes(step) === false || (outsideCrater && sandboxed) || !isAbout(said, about)) return false;
  return !within || said.context.slice(0, CONTEXT_SEARCHED).some(({ text }) => within.test(text));
}

function isAbout({ about: built, diagnostic }: Statement, about: Rule['about']): boolean {
  if (about === undefined) return true;
  if (built?.own !== false) return false;
  return about === 'a dependency' || registryPackageAt(diagnostic?.place?.file) !== undefined;
}
