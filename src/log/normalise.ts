/** Undoes what saving and copying do to a log, without moving any line. */
import { toUtf8 } from './encoding.js';
import { hasLostNewlines, restoreCargoLines, restoreRecords } from './repair/lost-newlines.js';
import { VERB_COLUMN } from './cargo/line-patterns.js';

export interface LogText {
  /** Crater's records, or cargo's output alone. */
  framing: 'crater' | 'plain';
  text: string;
  /** The same as bytes. */
  bytes: Buffer;
  /** The newlines were lost and have been guessed. */
  newlinesLost: boolean;
}

/* eslint-disable no-control-regex */
const ANSI = /\x1b(?:\[[0-?]{0,64}[ -/]{0,4}[@-~]|\][^\x07\x1b\n]{0,2048}(?:\x07|\x1b\\)|\([A-Z0-9])/g;
/* eslint-enable no-control-regex */
// Text that is copied from a web page may have these for its spaces.
const NO_BREAK_SPACE = '\xc2\xa0';
// `gh run view --log` puts the job and the step before the time.
const RUNNER_PREFIX =
  /(?<=^|\n)(?:[^\t\n]{1,200}\t[^\t\n]{1,200}\t)?(?:\xef\xbb\xbf)?\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(?:\.\d+)?Z(?: (?:##\[(?:error|warning)\])?|(?=\n))/g;
const RECORD_OF_2018 =
  /(?<=^|\n)([ \t]{0,64})[A-Z][a-z]{2} \d\d \d\d:\d\d:\d\d\.\d{3} (INFO|WARN|ERRO) ((?:ka)?blam!(?: |(?=\n)))?/g;

const FIRST_RECORD =
  /\[INFO\] (?:fetching crate |crate \S+ \S+ is already in cache|cloning repository |updating cached repository |copying local crate |extracting crate |validating manifest |running `|\[std(?:out|err)\]|(?:testing|building|checking|linting|documenting|fixing) [^\n]{1,400} against )|\[WARN\] crate skipped|\[ERROR\] (?:this task or one|error running command)/;
const CRATER_LOG = new RegExp(
  `(?<=^|\\n)([ \\t>]{0,64})(?:${FIRST_RECORD.source}|crate skipped\\s{0,8}$|this task or one of its parent failed|overridden task result to )`,
);
const CARGO_STATUS =
  /(?<=^|\n)([ \t>]{0,64})((?:Compiling|Checking|Documenting|Downloaded|Fresh) \S{1,200} v\d|Finished \S{1,200} (?:profile )?\[|Updating (?:crates\.io index|git repository `)|Downloading crates \.\.\.|Locking \d+ packages? to )/;
// Cargo can fail before its first status line. Other programs write `error:` too, so it takes cargo's own words.
const CARGO_LINE =
  /(?<=^|\n)([ \t>]{0,64})(?:error\[E\d{4}\]: |error: (?:failed to (?:get|parse|load|select|download|run|read|write|create|verify) |[Cc]ould not (?:compile|document|execute|find) |no matching package|rustc \d|package |cyclic |checksum |toolchain |the (?:lock file|'cargo'|'rustc')|cannot \w+ the lock|no such command|process didn't exit successfully: `|current package believes|multiple workspace roots|manifest path `|rustup could not|no (?:default toolchain|override and)|'cargo-clippy' is not|command failed: '|[Mm]issing manifest in|No space left|[^\n]{1,400}(?:\n[ \t>]{1,70}--> | --> \S{1,400}:\d+:\d))|\{"reason":"(?:compiler|build)-|running \d+ tests?\s|exit status: \d+\s{0,8}$|[^\n]{0,200}cargo: (?:command )?not found)/;

/** Nothing if the bytes are neither a crater log nor cargo's output. */
export function normalise(saved: Buffer): LogText | undefined {
  const bytes = toUtf8(saved);
  if (!bytes) return undefined;
  const text = bytes.toString('latin1');
  const untouched =
    FIRST_RECORD.exec(text.slice(0, 400))?.index === 0 && !text.includes('\x1b') && !text.includes('\r');
  if (untouched && !hasLostNewlines(text, 0)) return { framing: 'crater', text, bytes, newlinesLost: false };
  const restored = restore(undecorate(text));
  return restored && { ...restored, bytes: Buffer.from(restored.text, 'latin1') };
}

function undecorate(text: string): string {
  return text
    .replace(text.includes('\n') ? /\r{1,2}(?:\n|$)/g : /\r/g, '\n')
    .replace(ANSI, '')
    .replaceAll(NO_BREAK_SPACE, ' ')
    .replace(RUNNER_PREFIX, '')
    .replace(RECORD_OF_2018, (_, indent: string, level: string, stream?: string) => {
      const output = stream ? (stream.startsWith('ka') ? '[stderr] ' : '[stdout] ') : '';
      return `${indent}[${level === 'ERRO' ? 'ERROR' : level}] ${output}`;
    });
}

function restore(text: string): Omit<LogText, 'bytes'> | undefined {
  const record = CRATER_LOG.exec(text);
  const status = CARGO_STATUS.exec(text);
  // A test may print what looks like a record, but only after cargo has spoken.
  if (record && !(status && status.index < record.index)) {
    const records = unindent(text, record[1] ?? '');
    const newlinesLost = hasLostNewlines(records, CRATER_LOG.exec(records)?.index ?? 0);
    return { framing: 'crater', text: newlinesLost ? restoreRecords(records) : records, newlinesLost };
  }
  const first = status ?? CARGO_LINE.exec(text);
  if (!first) return undefined;
  if (!text.trim().includes('\n'))
    return { framing: 'plain', text: restoreCargoLines(text), newlinesLost: true };
  const [, indent = '', words] = first;
  const ownIndent = words ? VERB_COLUMN - words.indexOf(' ') : 0;
  return {
    framing: 'plain',
    text: unindent(text, indent.slice(0, Math.max(0, indent.length - ownIndent))),
    newlinesLost: false,
  };
}

function unindent(text: string, indent: string): string {
  if (indent === '') return text;
  // The indent holds only blanks and `>`, so it is safe in a pattern.
  return text.replace(new RegExp(`(?<=^|\\n)(?:${indent}|${indent.trimEnd()}(?=\\n))`, 'g'), '');
}
