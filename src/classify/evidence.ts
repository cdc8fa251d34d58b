/** The small pieces of a log that a report keeps. */
import { isBlank, keep, type Line } from '../log/line.js';
import type { Evidence } from '../model/run.js';
import { head, shortenMiddle } from '../util/shorten.js';

const LONGEST_EVIDENCE = 240;
const EXCERPT_LINES = 12;
const EXCERPT_WIDTH = 160;
const BUILD_SCRIPT_CHATTER = /^ *(?:cargo::?(?!warning|error)|\w[\w-]* = (?:None|Some\()|--- stdout)/;

/** Always a true part of the line: its start, or else the part from where `pattern` matches. */
export function evidenceOf({ number, text }: Line, pattern?: RegExp): Evidence {
  const line = text.trim();
  const match = line.length > LONGEST_EVIDENCE ? pattern?.exec(line) : undefined;
  const from = match && match.index + match[0].length > LONGEST_EVIDENCE ? match.index : 0;
  return { line: number, text: head(keep(line.slice(from, from + 2 * LONGEST_EVIDENCE)), LONGEST_EVIDENCE) };
}

/** The start of `context`, or its first line and those around `focus` when that comes later. */
export function excerptOf(context: Line[], focus?: Line): string | undefined {
  const lines = context.filter(({ text }) => !isBlank(text) && !BUILD_SCRIPT_CHATTER.test(text));
  if (lines.length < 2) return undefined;
  const at = focus
    ? lines.findIndex(({ number, text }) => number === focus.number && text.includes(focus.text))
    : 0;
  const texts = lines.map(({ text }) => text);
  const shown =
    at < EXCERPT_LINES
      ? texts.slice(0, EXCERPT_LINES)
      : [texts[0] ?? '', '...', ...texts.slice(at - 6, at + 4)];
  const fitted = shown.map((text) =>
    text.length > EXCERPT_WIDTH ? shortenMiddle(keep(text), EXCERPT_WIDTH) : undefined,
  );
  if (fitted.every((text) => text === undefined)) return keep(shown.join('\n'));
  return shown.map((text, index) => fitted[index] ?? keep(text)).join('\n');
}
