import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

/** UTF-8, unless a byte-order mark says otherwise. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, 'utf-8');
}

/** A slice keeps its whole log or path in memory, and a join makes a new string. */
export function ownCopy(text: string): string {
  return [text.slice(0, 1), text.slice(1)].join('');
}
