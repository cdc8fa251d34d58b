/** The small pieces of a log that a report keeps. */
import { isBlank, type Line } from '../log/line.js';
import type { Evidence, RunError } from '../model/run.js';
import { head, indented, shortenMiddle } from '../util/text.js';
import { count } from '../util/words.js';

const LONGEST_EVIDENCE = 240;
const EXCERPT_LINES = 40;
/** Where an excerpt is cut, this many lines are kept before the one that matters, or at the end. */
const LINES_AROUND = 8;
const EXCERPT_WIDTH = 200;
const BUILD_SCRIPT_CHATTER = indented(/cargo::?(?!warning|error)|\w[\w-]* = (?:None|Some\()|--- stdout/);

/** Always a true part of the line: its start, or else the part from where `pattern` matches. */
export function evidenceOf({ number, text }: Line, pattern?: RegExp): Evidence {
  const line = text.trim();
  const match = line.length > LONGEST_EVIDENCE ? pattern?.exec(line) : undefined;
  const from = match && match.index + match[0].length > LONGEST_EVIDENCE ? match.index : 0;
  return { line: number, text: head(line.slice(from), LONGEST_EVIDENCE) };
}

/** An error is known by the line that states it, and shown by the line that says why. */
export function statedAndWhy(
  stated: Line,
  why: Line | undefined,
  pattern?: RegExp,
): Pick<RunError, 'evidence' | 'headline'> {
  const headline = evidenceOf(stated, pattern);
  const evidence = why ? evidenceOf(why, pattern) : headline;
  return { evidence, headline: evidence.text === headline.text ? undefined : headline.text };
}

export function fitsAnExcerpt(context: Line[]): boolean {
  return context.length <= EXCERPT_LINES && context.every(({ text }) => text.length <= EXCERPT_WIDTH);
}

/** All of `context` if it is short. Else its start, the lines around `focus`, and a mark at each cut. */
export function excerptOf(context: Line[], focus?: Line): string | undefined {
  const lines = context.filter(({ text }) => !isBlank(text) && !BUILD_SCRIPT_CHATTER.test(text));
  if (lines.length < 2) return undefined;
  const fitted = (from: number, to: number): string[] =>
    lines.slice(from, to).map(({ text }) => shortenMiddle(text, EXCERPT_WIDTH));
  if (lines.length <= EXCERPT_LINES) return fitted(0, EXCERPT_LINES).join('\n');

  const cut = (amount: number): string[] => (amount > 0 ? [`[… ${count(amount, 'line')} cut]`] : []);
  const opening = EXCERPT_LINES - 2 * LINES_AROUND;
  const at = focus
    ? lines.findIndex(({ number, text }) => number === focus.number && text.includes(focus.text))
    : -1;
  const from = at < opening ? lines.length - 2 * LINES_AROUND : Math.max(opening, at - LINES_AROUND);
  const to = from + 2 * LINES_AROUND;
  return [...fitted(0, opening), ...cut(from - opening), ...fitted(from, to), ...cut(lines.length - to)].join(
    '\n',
  );
}
