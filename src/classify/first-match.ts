/** Finds the first rule that any statement satisfies. */
import { registryPackageAt } from '../log/cargo/paths.js';
import type { Speaker, Statement } from '../log/statement.js';
import type { Transcript } from '../log/transcript.js';
import { STEPS, type Step } from '../model/taxonomy.js';
import { groupBy } from '../util/collections.js';
import { OS_ERROR_NUMBER, osErrorIn, platformOf } from './os-errors.js';
import type { Match, Rule } from './rule.js';
import { RULES } from './rules/table.js';

const CONTEXT_SEARCHED = 20;

const NONE: readonly Statement[] = [];

/** The rules that hold at a step, in order, once for each of their speakers. */
function attemptsAt(step: Step): { rule: Rule; speaker: Speaker; pattern?: RegExp }[] {
  return RULES.filter(({ steps }) => steps?.includes(step) !== false).flatMap((rule) =>
    rule.speakers.map((speaker) => ({ rule, speaker, pattern: rule.pattern })),
  );
}
const ATTEMPTS = new Map(STEPS.map((step) => [step, attemptsAt(step)]));

export function firstMatch(transcript: Transcript): Match | undefined {
  const bySpeaker = groupBy(transcript.statements, ({ speaker }) => speaker);
  const withOsError = transcript.statements.filter(({ text }) => OS_ERROR_NUMBER.test(text));
  const platform = withOsError.length > 0 ? platformOf(transcript) : 'linux';
  const osErrors = new Map(withOsError.map((statement) => [statement, osErrorIn(statement.text, platform)]));
  for (const { rule, speaker, pattern } of ATTEMPTS.get(transcript.step) ?? []) {
    for (const statement of bySpeaker.get(speaker) ?? NONE) {
      const osError = osErrors.size > 0 && osErrors.get(statement);
      const fits = (osError && rule.osErrors?.includes(osError)) || pattern?.test(statement.text);
      if (fits && holdsHere(rule, statement, transcript)) return { rule, statement };
    }
  }
  return undefined;
}

function holdsHere(rule: Rule, statement: Statement, { sandboxed }: Transcript): boolean {
  const { outsideCrater, about, within, fromTests } = rule;
  if ((outsideCrater && sandboxed) || !isAbout(statement, about)) return false;
  if (statement.speaker === 'test' && fromTests?.test(statement.text) === false) return false;
  return !within || statement.context.slice(0, CONTEXT_SEARCHED).some(({ text }) => within.test(text));
}

function isAbout({ about: built, diagnostic }: Statement, about: Rule['about']): boolean {
  if (about === undefined) return true;
  if (built?.own !== false) return false;
  return about === 'a dependency' || registryPackageAt(diagnostic?.place?.file) !== undefined;
}
