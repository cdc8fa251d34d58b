/** A run's checksum covers its log's text and its verdict, since the text's own may be of the log's end alone. */
import { crc32 } from 'node:zlib';
import { decidingError, headlineOf } from './errors.js';
import type { Run } from './run.js';

const CHECKED_TAIL = 256;

/** A log that ends in a container's random id is known by that end and its length, which saves a pass over every byte. */
export function checksumsOf(
  text: string,
  run: Run,
  endsInId: boolean,
): Pick<Run, 'checksum' | 'textChecksum'> {
  let end = text.length;
  while (text[end - 1] === '\n') end--;
  const ofText = crc32(text.slice(endsInId ? Math.max(0, end - CHECKED_TAIL) : 0, end), end);
  const checksum = checksumWithVerdict(ofText, run);
  return { checksum, textChecksum: checksum === ofText >>> 1 ? undefined : ofText };
}

/** 31 bits fit in a V8 small integer. */
export function checksumWithVerdict(ofText: number, run: Run): number {
  const error = decidingError(run);
  const headline = error && headlineOf(error);
  return (headline ? crc32(run.rule + headline, ofText) : ofText) >>> 1;
}
