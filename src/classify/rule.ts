import { registryPackageAt } from '../log/cargo/paths.js';
import type { Speaker, Statement } from '../log/statement.js';
import type { Transcript } from '../log/transcript.js';
import type { ClassAndCause, Step } from '../model/taxonomy.js';
import { groupBy } from '../util/collections.js';
import { osErrorsIn, type OsError } from './os-errors.js';

export type Rule = ClassAndCause & {
  id: string;
  /** Any step, if left out. */
  steps?: readonly Step[];
  speakers: readonly Speaker[];
  /** Whose build the line must be about. Anyone's, if left out. */
  about?: 'a dependency' | 'a registry dependency';
  /** It does not hold in crater's sandbox. */
  outsideCrater?: true;
  /** Some line of the same error must match this too. */
  within?: RegExp;
  /** A line matches by its wording, or by the number of an OS error. */
  pattern?: RegExp;
  osErrors?: readonly OsError[];
  /** A test may quote anything, so a line of its own must match this too. */
  fromTests?: RegExp;
  /** One sentence: what happened, and what to do. */
  advice: string;
};

/** A rule from the config file. */
export type CustomRule = ClassAndCause & { id: string; contains: string[] };

export interface Match {
  rule: Rule;
  statement: Statement;
}

export const BUILDING: Step[] = ['check', 'clippy', 'fix', 'build', 'test-build', 'test', 'doc', 'docs-rs'];
export const ANY_LINE = /^/;
const CONTEXT_SEARCHED = 20;

/** The first rule that any statement satisfies. */
export function firstMatch(rules: readonly Rule[], transcript: Transcript): Match | undefined {
  const { step, statements, sandboxed } = transcript;
  const bySpeaker = groupBy(statements, ({ speaker }) => speaker);
  const osErrors = osErrorsIn(transcript);
  const satisfies = (
    said: Statement,
    { about, pattern, osErrors: wanted, within, fromTests }: Rule,
  ): boolean => {
    if (!isAbout(said, about) || (said.speaker === 'test' && fromTests?.test(said.text) === false))
      return false;
    const osError = wanted && osErrors.get(said);
    if (!(osError && wanted.includes(osError)) && !pattern?.test(said.text)) return false;
    return !within || said.context.slice(0, CONTEXT_SEARCHED).some(({ text }) => within.test(text));
  };
  for (const rule of rules) {
    if ((rule.steps && !rule.steps.includes(step)) || (rule.outsideCrater && sandboxed)) continue;
    for (const speaker of rule.speakers) {
      const statement = bySpeaker.get(speaker)?.find((said) => satisfies(said, rule));
      if (statement) return { rule, statement };
    }
  }
  return undefined;
}

function isAbout({ about: built, diagnostic }: Statement, about: Rule['about']): boolean {
  if (about === undefined) return true;
  if (built?.own !== false) return false;
  return about === 'a dependency' || registryPackageAt(diagnostic?.place?.file) !== undefined;
}

/** One pattern from its wordings. */
export function anyOf(...wordings: RegExp[]): RegExp {
  return new RegExp(wordings.map(({ source }) => source).join('|'));
}
