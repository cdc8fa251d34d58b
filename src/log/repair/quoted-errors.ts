/** A tool that ran cargo and kept its output may give cargo's error in the middle of a line of its own. */
import { CARGO_ERROR } from '../cargo/line-patterns.js';
import { bounded, lineEnd, lineStart, type Line } from '../line.js';

/** An error after a colon, or inside a string. */
const QUOTED_ERROR = /(?<=: {1,8}|["'(]|\\n)error(?:\[E\d+\])?: /g;
const BEGINS_AS_CARGOS = new RegExp(`^(?:${CARGO_ERROR.source})`);
const SAYS_IT_FAILED = /fail|error|stderr|exited|Caused by/i;
/** The compiler quotes source, and cargo passes a build script's warnings on. */
const CARGOS_OWN = /^ *(?:warning|note|help): |^ *\d* +[|=] /;
const MOST_QUOTES_TRIED = 100;
const ESCAPES: Record<string, string> = { n: '\n', r: '', t: '\t' };

/** Cargo's lines, if this one quotes them. */
export function unquote({ number, text }: Line): Line[] | undefined {
  const at = text.search(QUOTED_ERROR);
  if (at < 0) return undefined;
  const [tool, quoted] = [text.slice(0, at), text.slice(at)];
  const isCargos = /\bcargo\b/i.test(tool) || BEGINS_AS_CARGOS.test(quoted);
  if (!isCargos || !SAYS_IT_FAILED.test(tool) || CARGOS_OWN.test(tool)) return undefined;
  if (!/(?:"|\\n)$/.test(tool)) return [{ number, text: quoted }];
  const [escaped = ''] = /^(?:[^"\\]|\\.)*/.exec(quoted) ?? [];
  return escaped
    .replace(/\\(.)/g, (_, letter: string) => ESCAPES[letter] ?? letter)
    .split('\n')
    .map((part) => ({ number, text: part }));
}

export function quotesCargo(text: string): boolean {
  let tried = 0;
  for (const { index } of text.matchAll(QUOTED_ERROR)) {
    const line = text.slice(lineStart(text, index), lineEnd(text, index));
    if (unquote({ number: 0, text: bounded(line) })) return true;
    if (++tried === MOST_QUOTES_TRIED) break;
  }
  return false;
}
