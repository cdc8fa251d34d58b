/** A tool that runs cargo may put a date, a level or a name before every line. Cargo's own lines show where that ends. */
import { anyOf } from '../../util/text.js';
import { CARGO_ERROR, VERB_COLUMN } from '../cargo/line-patterns.js';
import { FIRST_RECORD } from '../crater/records.js';
import { inPieces, lineEnd, lineStart } from '../line.js';
import { NEXTEST } from '../tests/nextest/wording.js';

const STATUS = anyOf(
  /(?:Compiling|Checking|Documenting|Downloaded|Installing|Fresh) [\w-]{1,200} v\d/,
  /Finished \S{1,200} (?:profile )?\[/,
  /Updating (?:crates\.io index|git repository `)/,
  NEXTEST.begins,
);
/** Words that always begin a line of cargo's or crater's. */
const LANDMARK = wholeWords(
  FIRST_RECORD,
  STATUS,
  CARGO_ERROR,
  /running \d+ tests?(?=\s)|test result: (?:ok|FAILED)/,
);
/** For a log with none of those. Any program may say `error`, but few quote as cargo does. */
const LIKELY_LANDMARK = wholeWords(
  /error: (?:[^\n`]{0,200}`|[^\n']{0,200} '[^\n']{1,200}')|Caused by:(?=\n)/,
  /error: (?=[^\n]{0,400}\n[^\n]{0,220}--> )/,
);
/** Before a landmark, these mean that cargo, the compiler or a build script is quoting it. */
const QUOTATION = /^ *(?:(?:error|warning|note|help|Caused by):|cargo::?\w+=|\d+ +\| )|^ += /;
/** So does this, after a diagnostic's place. Before any, it is a tool's prefix, such as Poetry's. */
const BAR = /^ +\| /;

const LEVEL =
  /^(?:trace|debug?|info|notice|warn(?:ing)?|err(?:or?)?|fatal?|severe|(?:std)?(?:out|err)|output)$/i;
const FAILURE_LEVEL = /\b(?:ERR(?:OR?)?|FATAL?|SEVERE)\b|\[(?:error|fatal)\]|\blevel=(?:error|fatal)/;
const DATE_WORD = /^(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec|Mon|Tue|Wed|Thu|Fri|Sat|Sun|[AP]M)$/;
/** A number or a word in brackets, with the blanks that pad it; a word; blanks; or any other character. */
const TOKEN = /[ \t]*\d+|(?<=\[) {0,3}[A-Za-z]+ {0,3}(?=\])|[A-Za-z]+|[ \t]+|[^]/g;

const LONGEST_PREFIX = 200;
/** One for each level and each job, where several write to one log. */
const MOST_PREFIXES = 16;
const MOST_TRIED = 200;

/** The text as cargo printed it. One whose first landmark begins its line has no prefix. */
export function withoutSharedPrefix(text: string): string {
  const certain = findPrefixes(text, LANDMARK);
  const { prefixes, last } = certain.last || certain.isBare ? certain : findPrefixes(text, LIKELY_LANDMARK);
  if (!last) return text;
  const shapes = [...prefixes.map((prefix) => shapeOf(prefix)), ...prefixes.map(shapeAtAnyLevel)];
  const anyPrefix = new RegExp(`(?<=^|\\n)(?:${shapes.join('|')})`, 'g');
  const strip = (lines: string): string => lines.replace(anyPrefix, '');
  const [upToLast = '', rest = ''] = [text.slice(0, last.end), text.slice(last.end)].map((part) =>
    inPieces(part, strip),
  );
  if (FAILURE_LEVEL.test(last.prefix) || /\nerror[:[]/.test(rest)) return upToLast + rest;
  // After cargo's last word, the level may be all that shows that the tool then failed.
  const keepFailure = (line: string): string =>
    FAILURE_LEVEL.test(line.slice(0, LONGEST_PREFIX)) ? `ERROR: ${strip(line)}` : strip(line);
  return upToLast + inPieces(text.slice(last.end), (lines) => lines.replace(/[^\n]+/g, keepFailure));
}

interface Prefixes {
  prefixes: string[];
  /** The last line of cargo's that has one. */
  last?: { prefix: string; end: number };
  /** The first landmark begins its line. */
  isBare?: true;
}

function wholeWords(...wordings: RegExp[]): RegExp {
  return new RegExp(`(?<![\\w\`'"])(?:${anyOf(...wordings).source})`, 'g');
}

function findPrefixes(text: string, pattern: RegExp): Prefixes {
  const found: Prefixes = { prefixes: [] };
  const known: RegExp[] = [];
  const landmarks = new RegExp(pattern);
  let firstPlace: number | undefined;
  for (let tried = 0, landmark; (landmark = landmarks.exec(text));) {
    const start = lineStart(text, landmark.index);
    const end = (landmarks.lastIndex = lineEnd(text, landmark.index));
    const prefix = withoutAlignment(text.slice(start, landmark.index), landmark[0]);
    const isBare = prefix.trim() === '';
    if (isBare && !found.last) return { prefixes: [], isBare };
    if (isBare || prefix.length > LONGEST_PREFIX || QUOTATION.test(prefix)) continue;
    if (BAR.test(prefix) && start > (firstPlace ??= /^ *--> /m.exec(text)?.index ?? Infinity)) continue;
    if (!known.some((shape) => shape.test(prefix))) {
      if (known.length === MOST_PREFIXES || ++tried > MOST_TRIED) continue;
      if (!isOnNeighbour(prefix, text, start, end)) continue;
      found.prefixes.push(prefix);
      known.push(new RegExp(`^${shapeOf(prefix)}`));
    }
    found.last = { prefix, end };
  }
  return found;
}

/** Cargo pads a status on the left, unless the tool has trimmed its lines. */
function withoutAlignment(before: string, landmark: string): string {
  const padding = STATUS.test(landmark) ? VERB_COLUMN - landmark.indexOf(' ') : 0;
  return before.endsWith(' '.repeat(padding)) ? before.slice(0, before.length - padding) : before;
}

function isOnNeighbour(prefix: string, text: string, start: number, end: number): boolean {
  const shape = new RegExp(`^${shapeAtAnyLevel(prefix)}`);
  const previous = text.slice(lineStart(text, start - 2), Math.max(0, start - 1));
  const isOnlyLine = start === 0 && end >= text.length - 1;
  // A line with no neighbour needs a time to show that the rest is a prefix.
  if (isOnlyLine) return /\d\d:\d\d:\d\d/.test(prefix);
  return shape.test(previous) || shape.test(text.slice(end + 1, lineEnd(text, end + 1)));
}

/** A pattern for the prefix, whatever its numbers and dates. Each part can match in one way only, so it cannot backtrack. */
function shapeOf(prefix: string, varies: (word: string) => boolean = () => false): string {
  const head = prefix.trimEnd();
  const parts = (head.match(TOKEN) ?? []).map((token, index, tokens) => {
    if (tokens[index + 1] === ']' && varies(token.trim())) return ' {0,3}[A-Za-z]{1,16} {0,3}';
    if (/\d$/.test(token)) return String.raw`[ \t]{0,16}\d{1,20}(?!\d)`;
    if (token.trim() === '') return String.raw`[ \t]{1,64}(?![ \t])`;
    if (/^[A-Z]$/.test(token)) return '[A-Z]';
    if (DATE_WORD.test(token) || varies(token)) return '[A-Za-z]{1,16}(?![A-Za-z])';
    return token.replace(/[\\^$.*+?()[\]{}|/]/, String.raw`\$&`);
  });
  const blanks = prefix.length - head.length;
  // A plus in the blank's place marks the rest of a line that was written in parts.
  return parts.join('') + (blanks > 0 ? String.raw`(?:[ \t]{1,${blanks}}|\+|(?=\n|$))` : '');
}

/** A prefix of nothing but a level would then take the first word of any line. */
function shapeAtAnyLevel(prefix: string): string {
  return shapeOf(prefix, (word) => LEVEL.test(word) && /[\d[<(]/.test(prefix));
}
