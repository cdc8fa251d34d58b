import { readAnnotations, type Annotations } from '../log/cargo/annotations.js';
import { headlineOf } from '../model/errors.js';
import { withoutLevel } from '../model/headline.js';
import type { RunError } from '../model/run.js';
import { getOrAdd } from '../util/collections.js';

/** What an error says about the change behind it. */
export interface Naming {
  /** Equal for errors of one change. */
  key: string;
  /** Text from logs stands between backticks, and only there. */
  title: string;
  /** The item's own name, where one key stands for a family of them. */
  item?: string;
}

/** An error with its message, which is its headline without the level and the code. */
export interface Worded extends RunError {
  message: string;
}

export function worded(error: RunError): Worded {
  return { ...error, message: withoutLevel(headlineOf(error) ?? '') };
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

/** Gives errors the notes that only their excerpt holds. A dependency's error comes again in each of its dependents. */
export class Annotator {
  private readonly byExcerpt = new Map<string, Annotations>();

  annotate(error: RunError): void {
    const { kind, excerpt, inDependency } = error;
    if ((kind !== 'compile' && kind !== 'lint') || excerpt === undefined || (error.spans ?? error.notes))
      return;
    const read = (): Annotations => readAnnotations(excerpt.split('\n').slice(1));
    const { spans, notes } = inDependency ? getOrAdd(this.byExcerpt, excerpt, read) : read();
    error.spans = spans;
    error.notes = notes;
  }
}
