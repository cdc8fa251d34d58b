/** Finds the logs in a file's text, and tells crater's from cargo's. */
import { BUILDER_HEADER } from '../model/builder-output.js';
import { anyOf } from '../util/text.js';
import { CARGO_ERROR, VERB_COLUMN } from './cargo/line-patterns.js';
import { DOCS_RS_ERRORS } from './crater/docs-rs.js';
import { FIRST_RECORD, RECORD_PREFIX } from './crater/records.js';
import { endOfMatch, lineEnd, type LogText } from './line.js';
import {
  mayHaveScatteredMarks,
  splitJobs,
  undecorate,
  unindent,
  withoutTrailingBlanks,
  withUnixNewlines,
} from './repair/decorations.js';
import { hasLostNewlines, restoreCargoLines, restoreRecords } from './repair/lost-newlines.js';
import { withoutPowerShell } from './repair/powershell.js';
import { quotesCargo } from './repair/quoted-errors.js';
import { withoutSharedPrefix } from './repair/shared-prefix.js';
import { NEXTEST } from './tests/nextest/wording.js';

export interface FoundLog extends LogText {
  /** Its job's name, where the file holds several. */
  job?: string;
}

const STARTS_WITH_RECORD = new RegExp(FIRST_RECORD.source, 'y');
const ANY_RECORD = new RegExp(RECORD_PREFIX.source, 'y');

/** The first group is the indent of a log that was quoted. */
function atLineStart(...patterns: RegExp[]): RegExp {
  return new RegExp(`(?<=^|\\n)([ \\t>]{0,64})(${anyOf(...patterns).source})`);
}

const CRATER_LOG = atLineStart(
  FIRST_RECORD,
  /crate skipped\s{0,8}$|this task or one of its parent failed|overridden task result to /,
);
const STATUSES = anyOf(
  /(?:Compiling|Checking|Documenting|Downloaded|Fresh) \S{1,200} v\d/,
  /Finished \S{1,200} (?:profile )?\[/,
  NEXTEST.begins,
  /Updating (?:crates\.io index|git repository `)|Downloading crates \.\.\.|Locking \d+ packages? to /,
);
const TESTS_RUNNING = /running \d+ tests?\s/;
const MESSAGES = anyOf(/error[:[]|\{"reason":"(?:compiler|build)-|test result: /, TESTS_RUNNING);
const CARGO_STATUS = atLineStart(STATUSES);
/** Under `--quiet`, cargo gives no status before the tests. */
const CARGO_AT_WORK = atLineStart(STATUSES, TESTS_RUNNING);
const CARGO_LINE = atLineStart(STATUSES, MESSAGES);
/** A tool may indent cargo's output under an error of its own. */
const CARGO_FAILS = atLineStart(CARGO_ERROR);
/** Cargo can fail before its first status line, and a shell can fail before cargo. */
const OTHER_SIGN = atLineStart(
  MESSAGES,
  new RegExp(DOCS_RS_ERRORS),
  /exit status: \d+\s{0,8}$|Process completed with exit code \d/,
  /[^\n]{0,200}cargo: (?:command )?not found|(?:[^\n]{1,200}: +\d+ )?Killed(?: {2}[^\n]{0,400})?\s{0,8}$/,
);

const SAMPLE = 512;
/** An editor may leave a stray NUL, so it takes more than that. */
const MOST_STRAY_NULS = 8;

/** Once cargo is at work, a build script or a test may print anything. */
export function isBinary(text: string): boolean {
  const [head = '', ...afterNuls] = text.slice(0, SAMPLE).split('\0', MOST_STRAY_NULS + 2);
  return afterNuls.length > MOST_STRAY_NULS && !CARGO_AT_WORK.test(head);
}

/** Nearly every log is as crater wrote it, and needs no repair. */
function untouchedCraterLog(text: string): LogText | undefined {
  const isUntouched =
    endOfMatch(STARTS_WITH_RECORD, text, 0) >= 0 &&
    // A copy may begin after the first line's prefix, so it takes the second to show that there is none.
    endOfMatch(ANY_RECORD, text, lineEnd(text, 0) + 1) >= 0 &&
    !mayHaveScatteredMarks(text) &&
    !hasLostNewlines(text, 0);
  return isUntouched ? { framing: 'crater', text, firstLine: 1, newlinesLost: false } : undefined;
}

/** None if the text is neither a crater log nor cargo's output. */
export function findLogs(text: string): FoundLog[] {
  const untouched = untouchedCraterLog(text);
  if (untouched) return [untouched];
  if (isBinary(text)) return [];
  const lines = withUnixNewlines(text);
  // What a dependent prints must not change how the builder's log is read.
  if (lines.startsWith(BUILDER_HEADER))
    return [{ framing: 'plain', text: undecorate(lines), firstLine: 1, newlinesLost: false }];
  return splitJobs(lines, holdsLog).flatMap(({ name, text: ofJob, firstLine }) => {
    const log = restore(ofJob);
    return log ? { ...log, firstLine, job: name } : [];
  });
}

type Restored = Omit<LogText, 'firstLine'> | undefined;

function holdsLog(text: string): boolean {
  return restore(text) !== undefined;
}

function restore(saved: string): Restored {
  const text = withoutSharedPrefix(withoutPowerShell(undecorate(saved)));
  return asCraterLog(text) ?? (text.trim().includes('\n') ? asCargoOutput(text) : asOneLineOfCargo(text));
}

function asCraterLog(text: string): Restored {
  const record = CRATER_LOG.exec(text);
  // A test may print what looks like a record, but only after cargo has spoken.
  if (!record || CARGO_AT_WORK.test(text.slice(0, record.index))) return undefined;
  const records = unindent(text, addedIndent(uncutLine(record, CRATER_LOG)));
  const newlinesLost = hasLostNewlines(records, CRATER_LOG.exec(records)?.index ?? 0);
  return { framing: 'crater', text: newlinesLost ? restoreRecords(records) : records, newlinesLost };
}

function asCargoOutput(text: string): Restored {
  const status = CARGO_STATUS.exec(text);
  const line = status ? uncutLine(status, CARGO_LINE) : (firstFailure(text) ?? OTHER_SIGN.exec(text));
  if (!line && !quotesCargo(text)) return undefined;
  return {
    framing: 'plain',
    text: unindent(withoutTrailingBlanks(text), line ? addedIndent(line) : ''),
    newlinesLost: false,
  };
}

/** An error that a build script quotes is indented too, but some line above it is not. */
function firstFailure(text: string): RegExpExecArray | null {
  const first = CARGO_FAILS.exec(text);
  return first && !/\n\S/.test(text) ? uncutLine(first, CARGO_FAILS) : first;
}

/** Any line may hold cargo's words, so this one has to begin as its output does. */
function asOneLineOfCargo(text: string): Restored {
  const begins = CARGO_STATUS.test(text) || OTHER_SIGN.test(text);
  if (!begins && !text.startsWith('warning: ')) return asCargoOutput(text);
  const lines = withoutTrailingBlanks(restoreCargoLines(text));
  return begins || CARGO_STATUS.test(lines)
    ? { framing: 'plain', text: lines, newlinesLost: true }
    : undefined;
}

/** A copy that was trimmed has lost its first line's indent, so the next line of that kind has to show it. */
function uncutLine(first: RegExpExecArray, kind: RegExp): RegExpExecArray {
  const { input, index, 1: indent } = first;
  return index > 0 || indent !== '' ? first : (kind.exec(input.slice(lineEnd(input, 0))) ?? first);
}

/** What stands before a line, less the blanks with which cargo aligns a status. */
function addedIndent({ 1: indent = '', 2: words = '' }: RegExpExecArray): string {
  const ownIndent = CARGO_STATUS.test(words) ? VERB_COLUMN - words.indexOf(' ') : 0;
  return indent.slice(0, Math.max(0, indent.length - ownIndent));
}
