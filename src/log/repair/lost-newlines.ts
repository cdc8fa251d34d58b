/** Logs that lost their newlines. Indentation is usually gone with them. */
import { anyOf } from '../../util/text.js';
import { RECORD_PREFIX } from '../crater/records.js';
import { lineEnd } from '../line.js';
import { NEXTEST } from '../tests/nextest/wording.js';

const RECORD_START = new RegExp(` ?(?=${RECORD_PREFIX.source})`, 'g');
const AFTER_CONTAINER_ID = /^(\[INFO\] \[stdout\] [0-9a-f]{64}) *(?=\S)/;
const TRAILER_START =
  /(?<!^\[ERROR\] |^\[ERROR\] caused by: )(?=overridden task result to |this task or one of its parent failed: |sandbox container could not be created: |command failed: exit |failed to (?:checkout http|remove '\/)|unable to download \S+ version )/;

const CARGO_LINE_START =
  / (?=error(?:\[E\d+\])?: (?!internal)|error: internal|warning: |(?:Compiling|Checking|Documenting) \S+ v\d|Finished [`\w]|Running (?:unittests|tests\/|target\/)|Doc-tests \S|running \d+ tests?\b|test result: |test \S{1,200} (?:- [^.]{1,200})?\.\.\. |failures:|---- \S{1,200} (?:- [^\n]{1,200}? )?stdout ----|thread '|memory allocation of \d|stack backtrace:|Caused by:|(?<!error: )process didn't exit|--- std|--> \S|\d+ \| |= (?:note|help): |note: the lint|For more information|\{"reason":|exit status: \d+ *$)|(?<=[^\s:])(?=error\[E\d+\]: |error: (?:could not|failed to|test failed))/g;
/** The second is a failure under `--quiet`. */
const TEST_LINE_START = new RegExp(
  anyOf(NEXTEST.lineStart, / (?=\S{1,200} --- FAILED)|(?<= --- FAILED) /),
  'g',
);

/** What ends a line that heads the lines under it. */
const CARGO_HEADING =
  /(--- std(?:out|err)|Caused by:|running \d+ tests?| stdout ----|panicked at \S{1,400}:\d+:\d+:) /g;
/** The linker and the C compiler write `ld: error: …` and `fatal error: …` in the middle of a line. */
const MID_LINE_ERROR = /(?<=:|\bfatal) (?:error|warning)(?!: could not compile)/y;

export function hasLostNewlines(text: string, firstRecord: number): boolean {
  const end = lineEnd(text, firstRecord);
  const second = text.indexOf('[INFO] ', firstRecord + 1);
  if (second >= 0 && second < end)
    return !text.startsWith('[INFO] [std', firstRecord) || end >= text.length - 1;
  return (
    end >= text.length - 1 && /.(?:\[(?:WARN|ERROR)\] |this task or one of its parent failed: )/.test(text)
  );
}

export function restoreRecords(text: string): string {
  const records = text.trimEnd().replace(RECORD_START, '\n').replace(/^\n/, '');
  const lastStart = records.lastIndexOf('\n') + 1;
  const last = records.slice(lastStart);
  const split = AFTER_CONTAINER_ID.test(last)
    ? last.replace(AFTER_CONTAINER_ID, '$1\n\n\n')
    : last.replace(TRAILER_START, '\n\n\n');
  return records.slice(0, lastStart) + split;
}

export function restoreCargoLines(text: string): string {
  return text
    .trim()
    .replace(CARGO_LINE_START, (space: string, at: number, whole: string) => {
      MID_LINE_ERROR.lastIndex = at;
      return MID_LINE_ERROR.test(whole) ? space : '\n';
    })
    .replace(TEST_LINE_START, '\n')
    .replace(CARGO_HEADING, '$1\n');
}
