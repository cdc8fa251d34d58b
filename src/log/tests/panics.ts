/** How a test or a build script says why it failed. */
import { isBlank, type Line } from '../line.js';
import { BACKTRACE } from '../cargo/line-patterns.js';

export interface Panic {
  thread?: string;
  /** The message, and its causes. */
  lines: [Line, ...Line[]];
  /** An assertion quotes the crate's own values, which prove nothing. */
  isAssertion: boolean;
}

const PANIC = /^ *thread '(.*?)'(?: \(\d+\))? panicked at (')?/;
const RETURNED_ERROR = /^ *Error: /;
const MESSAGE_END = /^ *(?:[Ss]tack backtrace:|note: |thread '|---- |failures:|test )/;
const LONGEST_MESSAGE = 12;

export function findPanics(lines: Line[]): Panic[] {
  const panics: Panic[] = [];
  for (const [index, { text }] of lines.entries()) {
    const panic = PANIC.exec(text);
    if (!panic && !RETURNED_ERROR.test(text)) continue;
    // Until Rust 1.73 the message was quoted on the same line.
    const from = panic && !panic[2] ? index + 1 : index;
    const window = lines.slice(from, from + LONGEST_MESSAGE);
    const end = window.findIndex((line, at) => from + at > index && MESSAGE_END.test(line.text));
    const [first, ...rest] = window.slice(0, end < 0 ? undefined : end).filter((line) => !isBlank(line.text));
    if (!first) continue;
    const isAssertion = /^ *assertion |panicked at 'assertion /.test(first.text);
    panics.push({ thread: panic?.[1], lines: [first, ...rest], isAssertion });
  }
  return panics;
}

export function withoutBacktrace(lines: Line[]): Line[] {
  let inBacktrace = false;
  return lines.filter(({ text }) => {
    // A numbered line is a frame only under a backtrace's heading: elsewhere it is a cause.
    inBacktrace = BACKTRACE.test(text) && (inBacktrace || !/^ *\d+: +(?! |0x)/.test(text));
    return !inBacktrace;
  });
}
