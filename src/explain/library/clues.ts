/** What rustc says in one error, in the forms that ties are made from. */

import { lastSegment, type ApiChange } from '../../model/api-change.js';
import { messageIn } from '../../model/errors.js';
import type { RunError, SourcePlace } from '../../model/run.js';
import type { Locate } from '../kinds/kind.js';
import { marked } from '../kinds/rust-names.js';

export interface Clues {
  message: string;
  /** The message, the labels and the notes. Suggestions are left out, since they name whatever is spelt alike. */
  text: string;
  /** The words of `text`; of what is underlined; and of the lines that hold that. */
  said: Set<string>;
  underlined: Set<string>;
  quoted: Set<string>;
  /** The primary span's line, up to the end of what is underlined, and whole. */
  upToTheMark: string;
  line: string;
  /** In the library's repository. */
  places: SourcePlace[];
}

export function wordsOf(text: string): Set<string> {
  return new Set(text.match(/\w+/g));
}

export function cluesOf(error: RunError, locate: Locate): Clues {
  const { spans = [], notes = [], related = [], excerpt = '' } = error;
  const [primary] = spans;
  const message = messageIn(error);
  const gate = /the item is gated behind the `.+` feature/.exec(excerpt)?.[0];
  const text = [
    message,
    error.evidence?.text,
    gate,
    ...spans.map(({ label }) => label),
    ...notes.map((note) => note.text),
  ].join('\n');
  return {
    message,
    // A failure to resolve is all in its excerpt.
    text: error.kind === 'other' ? `${text}\n${excerpt}` : text,
    said: wordsOf(text),
    underlined: wordsOf(spans.map(marked).join(' ')),
    quoted: wordsOf(spans.map(({ source }) => source).join(' ')),
    upToTheMark: primary?.source.slice(0, primary.to) ?? '',
    line: primary?.source ?? '',
    places: [...notes.map(({ place }) => place), ...related].flatMap((place) => locate(place) ?? []),
  };
}

/** Those that score highest, if any scores at all. */
export function best<T>(items: T[], score: (item: T) => number): T[] {
  const top = Math.max(0, ...items.map(score));
  return top > 0 ? items.filter((item) => score(item) === top) : [];
}

/** The first, if they are all one change. In doubt an error is tied to none. */
export function theOne(
  changes: ApiChange[],
  sameness: (change: ApiChange) => unknown = (change) => change.family ?? change,
): ApiChange[] {
  return new Set(changes.map(sameness)).size === 1 ? changes.slice(0, 1) : [];
}

export function namesOf({ path, paths = [path] }: ApiChange): string[] {
  return paths.map(lastSegment);
}

/** A type may be re-exported under another name. */
export function ownersOf({ owner, paths = [] }: ApiChange): string[] {
  return owner === undefined ? [] : [owner, ...paths.flatMap((path) => path.split('::').at(-2) ?? [])];
}

export function hasAny(words: Set<string>, wanted: string[] = []): boolean {
  return wanted.some((word) => words.has(word));
}

/** A note of the error points into the changed item. */
export function isAt({ place, lines }: ApiChange, { places }: Clues): boolean {
  return (
    lines !== undefined &&
    places.some(({ file, line }) => file === place?.file && line >= lines[0] && line <= lines[1])
  );
}
