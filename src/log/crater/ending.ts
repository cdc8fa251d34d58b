/** How a crater log ends, which tells a whole log from a copy that was cut. */
import { lineEnd, type Mark } from '../line.js';
import { LastCommand } from './records.js';

export type Ending =
  /** The last command is over, and its container was removed. */
  | 'removed'
  /** It is over but the container lives on, as in the logs of docs.rs. */
  | 'inspected'
  | 'create-failed'
  | 'features-listed'
  | 'trailer'
  | 'truncated'
  /** A trailer has no size limit, so it can follow the truncation marker. */
  | 'truncated-with-trailer'
  | 'skipped'
  | 'cut-off';

const CONTAINER_ID = /^\[INFO\] \[stdout\] [0-9a-f]{64}\s*$/;
const TRAILER_START =
  /^(?:overridden task result to |this task or one of its parent failed|command failed: |sandbox container could not)/;

export function findEnding(
  text: string,
  lastRecord: Mark,
  last: LastCommand,
): { ending: Ending; trailer?: Mark } {
  const recordEnd = lastRecord.offset < 0 ? -1 : lineEnd(text, lastRecord.offset);
  const record = text.slice(Math.max(0, lastRecord.offset), Math.max(0, recordEnd));
  const rest = text.slice(recordEnd + 1);
  if (record.startsWith('[WARN] crate skipped') || /(?:^|\n)crate skipped\s{0,8}$/.test(rest))
    return { ending: 'skipped' };

  const trailer = findTrailer(text, { offset: recordEnd + 1, line: lastRecord.line + 1 }, record === '');
  if (trailer) return { ending: 'trailer', trailer };
  // The copy stops inside the next record's level.
  if (rest.startsWith('[')) return { ending: 'cut-off' };
  return { ending: endingAfter(record, text, last) };
}

function endingAfter(record: string, text: string, last: LastCommand): Ending {
  if (record.startsWith('[INFO] unstable-feature: ')) return 'features-listed';
  if (last.action === 'rm') {
    const removalFailed =
      record.startsWith('[ERROR] ') && text.includes('\n[ERROR] failed to delete container', last.to);
    return CONTAINER_ID.test(record) || removalFailed ? 'removed' : 'cut-off';
  }
  if (last.action === 'create' && /^\[INFO\] \[stderr\] (?!WARN)\S.{8}/.test(record)) return 'create-failed';
  return last.action === 'inspect' && record.trimEnd().endsWith('`') ? 'inspected' : 'cut-off';
}

/** Other text after the last record, such as a note of the person who saved the log, is no trailer. */
function findTrailer(text: string, from: Mark, noRecords: boolean): Mark | undefined {
  let blankLines = 0;
  for (let { offset, line } = from; offset < text.length; line++) {
    const end = lineEnd(text, offset);
    const content = text.slice(offset, end).trim();
    if (content !== '' && (blankLines >= 2 || TRAILER_START.test(content))) return { offset, line };
    if (content !== '' && !noRecords) return undefined;
    blankLines = content === '' ? blankLines + 1 : 0;
    offset = end + 1;
  }
  return undefined;
}
