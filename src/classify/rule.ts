import { registryPackageAt } from '../log/cargo/paths.js';
import type { Speaker, Statement } from '../log/statement.js';
import type { Transcript } from '../log/transcript.js';
import type { ClassAndCause, Step } from '../model/taxonomy.js';
import { getOrAdd, groupBy } from '../util/collections.js';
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
  /** The advice takes the compiler to be what changed, so a library's report leaves it out. */
  adviceIsForCrater?: true;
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
  for (const check of checksOf(rules, step, sandboxed)) {
    const said = bySpeaker.get(check.speaker);
    if (!said) continue;
    for (const statement of said)
      if (satisfies(statement, check, osErrors)) return { rule: check.rule, statement };
  }
  return undefined;
}

/** A rule for one of its speakers. Rules have many shapes, and V8 reads objects of one shape several times as fast. */
interface Check extends Pick<Rule, 'about' | 'pattern' | 'osErrors' | 'within' | 'fromTests'> {
  rule: Rule;
  speaker: Speaker;
}

const knownChecks = new Map<readonly Rule[], Map<string, Check[]>>();

function checksOf(rules: readonly Rule[], step: Step, sandboxed: boolean): Check[] {
  const byStep = getOrAdd(knownChecks, rules, () => new Map<string, Check[]>());
  return getOrAdd(byStep, sandboxed ? step : `plain ${step}`, () =>
    rules
      .filter(({ steps, outsideCrater }) => (steps?.includes(step) ?? true) && !(outsideCrater && sandboxed))
      .flatMap((rule) => {
        const { about, pattern, osErrors, within, fromTests } = rule;
        return rule.speakers.map((speaker) => ({
          rule,
          speaker,
          about,
          pattern,
          osErrors,
          within,
          fromTests,
        }));
      }),
  );
}

function satisfies(said: Statement, check: Check, found: Map<Statement, OsError>): boolean {
  const { about, pattern, osErrors, within, fromTests } = check;
  if (!isAbout(said, about) || (said.speaker === 'test' && fromTests?.test(said.text) === false))
    return false;
  const osError = osErrors && found.size > 0 ? found.get(said) : undefined;
  if (!(osError && osErrors?.includes(osError)) && !pattern?.test(said.text)) return false;
  return !within || said.context.slice(0, CONTEXT_SEARCHED).some(({ text }) => within.test(text));
}

function isAbout({ about: built, diagnostic }: Statement, about: Rule['about']): boolean {
  if (about === undefined) return true;
  if (built?.own !== false) return false;
  return about === 'a dependency' || registryPackageAt(diagnostic?.place?.file) !== undefined;
}
