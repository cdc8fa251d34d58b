import type { Speaker, Statement } from '../log/statement.js';
import type { Transcript } from '../log/transcript.js';
import type { ClassAndCause, Step } from '../model/taxonomy.js';
import { groupBy } from '../util/collections.js';

export type Rule = ClassAndCause & {
  id: string;
  /** Any step, if left out. */
  steps?: readonly Step[];
  speakers: readonly Speaker[];
  /** Whose build the line must be about. Anyone's, if left out. */
  about?: 'a dependency' | 'a registry dependency';
  pattern: RegExp;
  /** One sentence: what happened, and what to do. */
  advice: string;
};

/** A rule from the config file. */
export type CustomRule = ClassAndCause & { id: string; contains: string[] };

export interface Match {
  rule: Rule;
  statement: Statement;
}

/** The first rule that any statement satisfies. */
export function firstMatch(rules: readonly Rule[], { step, statements }: Transcript): Match | undefined {
  const bySpeaker = groupBy(statements, ({ speaker }) => speaker);
  for (const rule of rules) {
    if (rule.steps && !rule.steps.includes(step)) continue;
    for (const speaker of rule.speakers) {
      const statement = bySpeaker
        .get(speaker)
        ?.find((said) => isAbout(said, rule.about) && rule.pattern.test(said.text));
      if (statement) return { rule, statement };
    }
  }
  return undefined;
}

function isAbout({ culprit, diagnostic }: Statement, about: Rule['about']): boolean {
  if (about === undefined) return true;
  if (culprit === undefined) return false;
  return about === 'a dependency' || /[\\/]registry[\\/]src[\\/]/.test(diagnostic?.file ?? '');
}

/** One pattern from its wordings. */
export function anyOf(...wordings: RegExp[]): RegExp {
  return new RegExp(wordings.map(({ source }) => source).join('|'));
}
