/** Removes what terminals, editors and CI systems add to a log's lines. */
import { stripVTControlCharacters } from 'node:util';
import { inPieces } from '../line.js';

/** At each line's start. `^` alone holds after a carriage return too, and the look behind alone is several times slower. */
function onEachLine({ source }: RegExp): RegExp {
  return new RegExp(`^(?<![^\\n])(?:${source})`, 'gm');
}

/** `gh run view --log` puts the job and the step before the time. */
const RUNNER_PREFIX = onEachLine(
  /(?:[^\t\n]{1,200}\t[^\t\n]{1,200}\t)?\ufeff?\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(?:\.\d+)?Z(?: |(?=\n))/,
);
const RUNNER_LEVEL = onEachLine(/##\[(?:error|warning)\]/);
/** Files that were joined each keep their byte-order mark. */
const INNER_BOM = /(?<=\n)\ufeff/g;
const JOB_LINE = onEachLine(/([^\t\n]{1,200})\t[^\t\n]{1,200}\t\ufeff?\d{4}-\d\d-\d\dT\d\d:/);
/** BuildKit gives its step's number and the seconds since that began. */
const BUILDKIT_PREFIX = onEachLine(/#\d{1,4} \d{1,5}\.\d{1,3}(?: |(?=\n))/);
/** After a failure it repeats the step's last lines. */
const BUILDKIT_REPEAT = onEachLine(/\d{1,5}\.\d{1,3} [^\n]*/);
/** On a terminal, cargo and nextest return to the start of a progress bar and write over it. */
const OVERWRITTEN_BARS = onEachLine(
  /(?:(?: {1,13}(?:(?:[A-Z][a-z]+ )?\[[ =>\d]|Downloading \d+ crate)[^\n\r]{0,1000}| {0,1000})\r){1,100000}/,
);
const RECORD_OF_2018 = onEachLine(
  /([ \t]{0,64})[A-Z][a-z]{2} \d\d \d\d:\d\d:\d\d\.\d{3} (INFO|WARN|ERRO) ((?:ka)?blam!(?: |(?=\n)))?/,
);
/** An escape and what may belong to it. Node's pattern is given no more at once, since it backtracks. */
// eslint-disable-next-line no-control-regex
const MAY_BE_ESCAPE = /\x1b[^\n\x1b]{0,255}(?:\x1b\\)?/g;

function replaced(text: string, pattern: RegExp, by: (...match: string[]) => string = () => ''): string {
  if (text.search(pattern) < 0) return text;
  return inPieces(text, (lines) => lines.replace(pattern, by));
}

/** These may stand on any one line, where a prefix stands on them all. A search for each is faster than a pattern. */
const SCATTERED_MARKS = ['\x1b', '\r', '\u00a0', '\ufeff', '##['];

export function mayHaveScatteredMarks(text: string): boolean {
  return SCATTERED_MARKS.some((mark) => text.includes(mark));
}

export function withoutColours(text: string): string {
  return replaced(text, MAY_BE_ESCAPE, (part) => stripVTControlCharacters(part));
}

export function withUnixNewlines(text: string): string {
  return text.includes('\n') ? replaced(text, /\r{1,2}(?:\n|$)/g, () => '\n') : text.split('\r').join('\n');
}

export function withoutTrailingBlanks(text: string): string {
  return replaced(text, /(?<![ \t])[ \t]+(?=\n|$)/g);
}

export function undecorate(text: string): string {
  // Text that is copied from a web page may have no-break spaces.
  const spaced = replaced(withoutColours(text), /\u00a0/g, () => ' ');
  const bare = [INNER_BOM, RUNNER_PREFIX, RUNNER_LEVEL, OVERWRITTEN_BARS].reduce(
    (rest, mark) => replaced(rest, mark),
    spaced,
  );
  const built = replaced(bare, BUILDKIT_PREFIX);
  return replaced(
    built.length < bare.length ? replaced(built, BUILDKIT_REPEAT) : built,
    RECORD_OF_2018,
    (_, indent = '', level = '', stream) => {
      const output = stream ? (stream.startsWith('ka') ? '[stderr] ' : '[stdout] ') : '';
      return `${indent}[${level === 'ERRO' ? 'ERROR' : level}] ${output}`;
    },
  );
}

export interface Job {
  name?: string;
  text: string;
  firstLine: number;
}

/** The jobs of `gh run view --log`; or the whole text, if it has no more than one. */
export function splitJobs(text: string, isLog: (text: string) => boolean): Job[] {
  const starts: { name: string; offset: number }[] = [];
  if (text.includes('\t'))
    for (const { 1: name = '', index } of text.matchAll(JOB_LINE))
      if (name !== starts.at(-1)?.name) starts.push({ name, offset: index });
  // After a log has begun without them, such lines are a table that a test printed.
  if (starts.length < 2 || isLog(text.slice(0, starts[0]?.offset))) return [{ text, firstLine: 1 }];

  const jobs = new Map<string, Job>();
  let line = 1;
  starts.forEach(({ name, offset }, index) => {
    const part = text.slice(index === 0 ? 0 : offset, starts[index + 1]?.offset);
    const job = jobs.get(name);
    if (job) job.text += part;
    else jobs.set(name, { name, text: part, firstLine: line });
    for (let at = part.indexOf('\n'); at >= 0; at = part.indexOf('\n', at + 1)) line++;
  });
  return [...jobs.values()];
}

export function unindent(text: string, indent: string): string {
  if (indent === '') return text;
  // The indent holds only blanks and `>`, so it is safe in a pattern.
  return replaced(text, new RegExp(`(?<=^|\\n)(?:${indent}|${indent.trimEnd()}(?=\\n))`, 'g'));
}
