import { head } from '../util/text.js';

const LONGEST = 160;

/** A message with what varies from crate to crate masked, so that like errors group. */
export function mask(message: string): string {
  const masked = withoutLevel(message.slice(0, 3 * LONGEST))
    .replace(/^= note: /, '')
    .replace(/`[^`]*`|"[^"]*"|(?<!\w)'[^']*'(?!\w)|(?<![^\s(=])[^\s(=/]*\/\S*/g, '_')
    .replace(/\b(?:0x[0-9a-f]+|\d[\d.]*)\b/g, 'N');
  return head(masked, LONGEST).trim();
}

export function isLintName(code: string): boolean {
  return !/^E\d+$/.test(code);
}

/** A lint goes by its name alone, and any other error by its code and masked message. */
export function errorSignature(code: string | undefined, message: string): string {
  if (code === undefined) return mask(message);
  return isLintName(code) ? code : `${code}: ${mask(message)}`;
}

function headline(level: string): RegExp {
  return new RegExp(`^(?:(\\S+):(\\d+):\\d+: )?${level}(?:\\[(\\w+)\\])?: `);
}

/** Its groups are the file, the line and the code. */
export const ERROR_HEADLINE = headline('error');

export const WARNING_HEADLINE = headline('warning');

export function withoutLevel(text: string): string {
  return text.replace(ERROR_HEADLINE, '');
}
