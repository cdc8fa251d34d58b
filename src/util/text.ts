import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

/** UTF-8, unless a byte-order mark says otherwise. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes, 'utf-8');
}

/** A slice keeps its whole log or path in memory, and a join makes a new string. */
export function ownCopy(text: string): string {
  return [text.slice(0, 1), text.slice(1)].join('');
}

/** Nothing if the text is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function head(text: string, length: number): string {
  if (text.length <= length) return text;
  return text.slice(0, isLowSurrogate(text, length) ? length - 1 : length);
}

export function shorten(text: string, length: number): string {
  return text.length <= length ? text : `${head(text, length - 1)}…`;
}

/** For error messages, whose reason tends to come last. */
export function shortenMiddle(text: string, length: number): string {
  if (text.length <= length) return text;
  const from = text.length - Math.ceil(length / 2);
  return `${head(text, Math.floor(length / 2) - 1)}…${text.slice(isLowSurrogate(text, from) ? from + 1 : from)}`;
}

function isLowSurrogate(text: string, index: number): boolean {
  return (text.charCodeAt(index) & 0xfc00) === 0xdc00;
}

/** One pattern from its wordings. */
export function anyOf(...wordings: RegExp[]): RegExp {
  return new RegExp(wordings.map(({ source }) => source).join('|'));
}

/** One of the wordings, after any indent. Without the look ahead, each would be tried again at every space. */
export function indented(...wordings: RegExp[]): RegExp {
  return new RegExp(`^ *(?! )(?:${anyOf(...wordings).source})`);
}
