import type { Package } from '../model/run.js';

/** A package as cargo announces it. */
export interface AnnouncedPackage extends Package {
  version: string;
  /** A path or a URL; absent for the default registry. */
  source?: string;
}

/** What `--message-format=json` says of a diagnostic besides its text. */
export interface MessageFacts {
  code?: string;
  package?: AnnouncedPackage;
}

export interface Line {
  number: number;
  text: string;
  facts?: MessageFacts;
  /** Crater keeps the two streams apart, which can prove that a line is not cargo's. */
  fromTest?: boolean;
}

/** A place in the text, at the start of a line. */
export interface Mark {
  offset: number;
  line: number;
}

/** One log, with the damage of saving and copying undone and no line moved. */
export interface LogText {
  /** Crater's records, or cargo's output alone. */
  framing: 'crater' | 'plain';
  text: string;
  /** Its first line's number in the file, which may hold several logs. */
  firstLine: number;
  /** They have been guessed, so indentation proves nothing and every line has one number. */
  newlinesLost: boolean;
}

/** Stands where a repair took a line away, so that the lines after it keep their numbers. */
export const JOINED_LINE = '\v';

const LONGEST_MATCHED = 4000;

/** Drops the middle of a very long line, which bounds the time that any pattern can take on it. */
export function bounded(text: string): string {
  if (text.length <= LONGEST_MATCHED) return text;
  return `${text.slice(0, LONGEST_MATCHED / 2)} ... ${text.slice(-LONGEST_MATCHED / 2)}`;
}

export function lineStart(text: string, at: number): number {
  return text.lastIndexOf('\n', at) + 1;
}

export function lineEnd(text: string, from: number): number {
  const end = text.indexOf('\n', from);
  return end < 0 ? text.length : end;
}

export function countLines(text: string, from: number, to: number): number {
  let lines = 0;
  for (let offset = from; offset < to; offset = lineEnd(text, offset) + 1) lines++;
  return lines;
}

/** Where a sticky pattern's match at `offset` ends, or -1. */
export function endOfMatch(pattern: RegExp, text: string, offset: number): number {
  pattern.lastIndex = offset;
  return pattern.test(text) ? pattern.lastIndex : -1;
}

export function indentOf(text: string): number {
  let indent = 0;
  while (indent < text.length && text.charCodeAt(indent) === 0x20) indent++;
  return indent;
}

export function isBlank(text: string): boolean {
  return text === '' || (text.charCodeAt(text.length - 1) <= 0x20 && text.trim() === '');
}

/** The number in the file of the log's own `line`. */
export function numberOf({ firstLine, newlinesLost }: LogText, line: number): number {
  return newlinesLost ? firstLine : firstLine + line - 1;
}

export function forEachLine(
  log: LogText,
  from: Mark,
  to: number,
  visit: (offset: number, end: number, number: number) => void,
): void {
  for (let { offset, line } = from; offset < to; line++) {
    const end = lineEnd(log.text, offset);
    if (end !== offset + 1 || log.text[offset] !== JOINED_LINE) visit(offset, end, numberOf(log, line));
    offset = end + 1;
  }
}

const PIECE_LENGTH = 256 * 1024;

/** Applies a change of single lines to some at a time. One `replace` with millions of matches takes gigabytes. */
export function inPieces(text: string, change: (lines: string) => string): string {
  if (text.length <= PIECE_LENGTH) return change(text);
  const changed: Buffer[] = [];
  for (let from = 0; from < text.length;)
    changed.push(Buffer.from(change(text.slice(from, (from = lineEnd(text, from + PIECE_LENGTH) + 1)))));
  return Buffer.concat(changed).toString();
}

export const START_OF_TEXT: Mark = { offset: 0, line: 1 };
