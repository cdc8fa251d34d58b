import type { Speaker, Statement } from '../log/statement.js';
import type { ClassAndCause, Step } from '../model/taxonomy.js';
import type { OsError } from './os-errors.js';

export interface Advice {
  /** What happened, and what to do. Each report has its own words for `{crate}`, `{retry}` and `{Retry}`. */
  advice: string;
  /** It is about crater, or takes the compiler to be what changed. So a library's report leaves it out. */
  adviceIsForCrater?: true;
  /** A further sentence, which holds in a crater run alone. */
  craterNote?: string;
}

export type Rule = ClassAndCause &
  Advice & {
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
  };

/** A rule from the config file. */
export type CustomRule = ClassAndCause & { id: string; contains: string[] };

export interface Match {
  rule: Rule;
  statement: Statement;
}

export const BUILDING: Step[] = ['check', 'clippy', 'fix', 'build', 'test-build', 'test', 'doc', 'docs-rs'];
export const ANY_LINE = /^/;
