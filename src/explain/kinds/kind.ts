import { hash } from 'node:crypto';
import type { ApiChange } from '../../model/api-change.js';
import type { UnnamedError } from '../../model/crate-error.js';
import type { ChangeName } from '../../model/report.js';
import type { RunError, SourcePlace } from '../../model/run.js';
import { shortenMiddle } from '../../util/text.js';
import { quote } from '../../util/words.js';

export interface Naming extends Omit<ChangeName, 'id' | 'kind'> {
  /** Its parts are equal for errors of one change. The id is made from them, and stored accept lines hold that. */
  key: string[];
}

/** Gives a place in the library's repository, if the path is in the library. */
export type Locate = (place: SourcePlace | undefined) => SourcePlace | undefined;

export interface ChangeKind {
  /** fixtures/examples/change-kinds.txt must have an example under it. */
  id: string;
  /** Any error, if left out. */
  when?: (error: UnnamedError) => boolean;
  /** Whether a library must be under test, or must not. */
  library?: boolean;
  /** It takes a library's item from the error alone, so it gives way where the API is known. */
  guesses?: true;
  /** Nothing if the error is not of this kind. Several, where one import names several items. */
  name: (error: UnnamedError, locate: Locate, changes?: ApiChange[]) => Naming | Naming[] | undefined;
}

const LONGEST_QUOTED = 120;

/** Its end often holds the remedy, so the middle gives way. */
export function quoteBriefly(text: string): string {
  return quote(shortenMiddle(text, LONGEST_QUOTED));
}

/** A doctest that does not compile counts too. */
export function isFromCompiler({ kind, spans }: RunError): boolean {
  return kind === 'compile' || spans !== undefined;
}

/** The first match in the error's notes, in their order. */
export function inNotes({ notes = [] }: RunError, pattern: RegExp): RegExpExecArray | undefined {
  for (const { text } of notes) {
    const match = pattern.exec(text);
    if (match) return match;
  }
  return undefined;
}

/** A doctest that a lint stops is a failed test, and the lint is in its notes. */
export function lintOf(error: RunError): string | undefined {
  if (error.kind === 'lint') return error.code;
  return error.kind === 'test'
    ? inNotes(error, /`#\[(?:deny|forbid)\(([\w:]+)\)\]` (?:\(part of|implied|on by)/)?.[1]
    : undefined;
}

/** The key itself where it reads as a name, and else its first words with a digest. */
export function changeId(parts: string[]): string {
  const key = parts.join(':');
  if (/^[\w:@/.+-]{1,80}$/.test(key)) return key;
  const words = key
    .replace(/[^\w:]+/g, '-')
    .slice(0, 40)
    .replace(/[-:]+$/, '');
  return `${words}:${hash('sha256', key).slice(0, 10)}`;
}
