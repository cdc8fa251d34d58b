/**
 * Logs are held as latin1 strings, one character a byte: that is the fastest decoding, it cannot fail, and every
 * pattern is ASCII. Text becomes real Unicode only when it is kept.
 */

/** What `--message-format=json` says of a diagnostic besides its text. */
export interface MessageFacts {
  code?: string;
  package?: AnnouncedPackage;
}

export interface AnnouncedPackage {
  name: string;
  version: string;
  /** A path or a URL; absent for the default registry. */
  source?: string;
}

export interface Line {
  number: number;
  text: string;
  facts?: MessageFacts;
}

const LONGEST_MATCHED = 4000;

/** Decodes, and so copies: in V8 a substring would keep its whole log alive. */
export function keep(text: string): string {
  return Buffer.from(text, 'latin1').toString();
}

/** The opposite of `keep`, for looking up a user's text in a log. */
export function asLogText(text: string): string {
  return Buffer.from(text).toString('latin1');
}

/** Drops the middle of a very long line, which bounds the time that any pattern can take on it. */
export function bounded(text: string): string {
  if (text.length <= LONGEST_MATCHED) return text;
  return `${text.slice(0, LONGEST_MATCHED / 2)} ... ${text.slice(-LONGEST_MATCHED / 2)}`;
}

export function lineEnd(text: string, from: number): number {
  const end = text.indexOf('\n', from);
  return end < 0 ? text.length : end;
}

export function isBlank(text: string): boolean {
  return text === '' || (text.charCodeAt(text.length - 1) <= 0x20 && text.trim() === '');
}
