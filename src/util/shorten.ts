/** Cuts never split a surrogate pair. */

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
