/** Tells a log that was given twice from two different logs. */
import { crc32 } from 'node:zlib';
import { decidingError, headlineOf } from '../model/errors.js';
import type { Run } from '../model/run.js';

const CHECKED_TAIL = 256;

/**
 * Of the cleaned text and its verdict. A log that ends in a container's random id is known by that end and its
 * length, which saves a pass over every byte. 31 bits fit in a V8 small integer.
 */
export function checksumOf(text: string, run: Run, endsInId: boolean): number {
  let end = text.length;
  while (text[end - 1] === '\n') end--;
  const ofText = crc32(text.slice(endsInId ? Math.max(0, end - CHECKED_TAIL) : 0, end), end);
  const error = decidingError(run);
  const headline = error && headlineOf(error);
  return (headline ? crc32(run.rule + headline, ofText) : ofText) >>> 1;
}
