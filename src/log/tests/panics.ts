/** How a test or a build script says why it failed. */
import type { SourcePlace } from '../../model/run.js';
import { indented } from '../../util/text.js';
import { BACKTRACE } from '../cargo/line-patterns.js';
import { isInStd } from '../cargo/paths.js';
import { isBlank, type Line } from '../line.js';

/** A panic, or an error that `main` or a test returned. */
export interface Panic {
  thread?: string;
  place?: SourcePlace;
  /** The line that opens it. Until Rust 1.73 the message began there. */
  opening: Line;
  /** The message, and its causes. */
  lines: [Line, ...Line[]];
  /** An assertion quotes the crate's own values, which prove nothing. */
  isAssertion: boolean;
}

const PANIC_WORDS = /thread '(.*?)'(?: \(\d+\))? panicked at (')?/;
export const PANIC = indented(PANIC_WORDS);
const OPENING = indented(PANIC_WORDS, /Error: /);
const MESSAGE_END = /^ *(?:[Ss]tack backtrace:|note: |thread '|---- |failures:|test |FAILED$)/;
const PLACE = /(?:panicked at |', )([^'\s][^']{0,400}?):(\d+):\d+:?$/;
const CALLER = /^ +at (\S+\.rs):(\d+):\d+$/;
const UNUSED_FRAME = /^ +(?:at \/rust|\d+: +0x)/;
const LONGEST_MESSAGE = 12;

export function findPanics(lines: Line[]): Panic[] {
  const panics: Panic[] = [];
  for (let index = 0, opening; (opening = lines[index]); index++) {
    if (!OPENING.test(opening.text)) continue;
    const panic = PANIC.exec(opening.text);
    const isOnOpeningLine = !panic || (panic[2] !== undefined && panic[0].length < opening.text.length);
    const from = isOnOpeningLine ? index : index + 1;
    const window = lines.slice(from, from + LONGEST_MESSAGE);
    const end = window.findIndex((line, at) => from + at > index && MESSAGE_END.test(line.text));
    const [first, ...rest] = window.slice(0, end < 0 ? undefined : end).filter((line) => !isBlank(line.text));
    if (!first) continue;
    const { 1: file, 2: line } =
      (panic && PLACE.exec((panic[2] ? (rest.at(-1) ?? first) : opening).text)) ?? [];
    panics.push({
      thread: panic?.[1],
      place: file ? { file, line: Number(line) } : undefined,
      opening,
      lines: [first, ...rest],
      isAssertion: /^ *assertion |panicked at 'assertion /.test(first.text),
    });
  }
  return panics;
}

/** The innermost place of a backtrace that is outside the standard library. */
export function firstCaller(lines: Line[]): SourcePlace | undefined {
  for (const { text } of lines) {
    const { 1: file, 2: line } = CALLER.exec(text) ?? [];
    if (file && !isInStd(file) && !file.startsWith('/rust')) return { file, line: Number(line) };
  }
  return undefined;
}

export function withoutBacktrace(lines: Line[]): Line[] {
  let inBacktrace = false;
  return lines.filter(({ text }) => {
    // A numbered line is a frame only under a backtrace's heading: elsewhere it is a cause.
    inBacktrace = BACKTRACE.test(text) && (inBacktrace || !/^ *\d+: +(?! |0x)/.test(text));
    return !inBacktrace;
  });
}

/**
 * Crater asks for full backtraces, which are then most of a failed test's output. Below their heading, only the
 * places that `firstCaller` may give are of any use.
 */
export class FrameFilter {
  private inBacktrace = false;

  /** Asked about each line of a test's output in turn. */
  keeps(text: string): boolean {
    if (this.inBacktrace && UNUSED_FRAME.test(text)) return false;
    this.inBacktrace = text === 'stack backtrace:' || (this.inBacktrace && CALLER.test(text));
    return true;
  }
}
