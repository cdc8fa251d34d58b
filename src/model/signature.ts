import { Memo } from '../util/memo.js';
import { head } from '../util/shorten.js';
import { withoutLevel } from './headline.js';

const LONGEST = 160;

/** A message with what varies from crate to crate masked, so that like errors group. */
export function mask(message: string): string {
  return MASKED.of(message.slice(0, 3 * LONGEST));
}

const MASKED = new Memo((message) => {
  const masked = withoutLevel(message)
    .replace(/^= note: /, '')
    .replace(/`[^`]*`|"[^"]*"|(?<!\w)'[^']*'(?!\w)|(?<![^\s(=])[^\s(=/]*\/\S*/g, '_')
    .replace(/\b(?:0x[0-9a-f]+|\d[\d.]*)\b/g, 'N');
  return head(masked, LONGEST).trim();
});

export function isLintName(code: string): boolean {
  return !/^E\d+$/.test(code);
}

/** A lint goes by its name alone, and any other error by its code and masked message. */
export function errorSignature(code: string | undefined, message: string): string {
  if (code === undefined) return mask(message);
  return isLintName(code) ? code : `${code}: ${mask(message)}`;
}
