/** A record's prefix. Its kind is told by a character or two, which is several times faster than comparing it whole. */

export const RECORD_PREFIX = /\[(?:INFO|WARN|ERROR)\] /;
export const OUTPUT_COLUMN = '[INFO] [stderr] '.length;
const MESSAGE_COLUMN = '[INFO] '.length;
/** Where `stderr` differs from `stdout`. */
const STREAM_COLUMN = '[INFO] [std'.length;
const BRACKET = '['.charCodeAt(0);
const LETTER_I = 'I'.charCodeAt(0);
const LETTER_O = 'o'.charCodeAt(0);

export function mayBeRecord(text: string, offset: number): boolean {
  return text.charCodeAt(offset) === BRACKET;
}

/** A line that a command printed. */
export function isOutput(text: string, offset: number): boolean {
  return text.charCodeAt(offset + MESSAGE_COLUMN) === BRACKET && text.charCodeAt(offset + 1) === LETTER_I;
}

/** Of a line that `isOutput`. */
export function isStdout(text: string, offset: number): boolean {
  return text.charCodeAt(offset + STREAM_COLUMN) === LETTER_O;
}
