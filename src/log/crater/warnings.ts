/** Of a crater log's warnings, the lints that fired and the places where an error is foretold. */
import { mask, WARNING_HEADLINE } from '../../model/messages.js';
import type { Warning } from '../../model/run.js';
import { head } from '../../util/text.js';
import { foretelling } from '../cargo/foretelling.js';
import { lineEnd } from '../line.js';

const LINT_LEVEL_NOTE = '= note: `#[warn(';
const PLACE_BELOW = /[^\n]*\n\[INFO\] \[std...\] +--> (\S+):(\d+):\d+\n/y;
const MOST_NOTES = 20_000;
const LONGEST_WARNING = 8000;

/** A folder of a full run has this read for half its logs, so it looks only at the notes that close a warning. */
export function craterWarnings(text: string): Warning[] {
  const lints = new Set<string>();
  const lintOfWording = new Map<string, string | undefined>();
  const foretold = new Map<string, Warning>();
  const foretell = (headlineAt: number, warning: Warning): void => {
    PLACE_BELOW.lastIndex = headlineAt;
    const [, file, line = ''] = PLACE_BELOW.exec(text) ?? [];
    if (file)
      foretold.set(`${file}:${line} ${warning.lint ?? ''}`, {
        ...warning,
        place: { file, line: Number(line) },
      });
  };
  const each = (words: string, visit: (at: number) => unknown): void => {
    for (
      let at = text.indexOf(words), left = MOST_NOTES;
      at >= 0 && left-- > 0;
      at = text.indexOf(words, at + 1)
    )
      visit(at);
  };
  each('= ', (at) => {
    if (text.startsWith(LINT_LEVEL_NOTE, at))
      lints.add(/^[\w:]*/.exec(text.slice(at + LINT_LEVEL_NOTE.length, at + 100))?.[0] ?? '');
    else if (text.startsWith('= warning: ', at)) {
      const from = Math.max(0, at - LONGEST_WARNING);
      const headlineAt = from + text.slice(from, at).lastIndexOf('] warning');
      // Rustc names a lint only the first time that it fires.
      const headline = text.slice(headlineAt + '] '.length, lineEnd(text, headlineAt));
      const wording = mask(headline);
      const [rest = ''] = text.slice(at, at + LONGEST_WARNING).split('] warning', 1);
      const lint = /= note: `#\[warn\(([\w:]+)/.exec(rest)?.[1] ?? lintOfWording.get(wording);
      lintOfWording.set(wording, lint);
      const foreseen = foretelling(text.slice(headlineAt, at + rest.length));
      if (foreseen.futureIncompatible)
        foretell(headlineAt, {
          lint,
          message: head(headline.replace(WARNING_HEADLINE, ''), 240),
          ...foreseen,
        });
    }
  });
  if (lints.has('deprecated'))
    each('] warning: use of deprecated ', (at) => foretell(at, { lint: 'deprecated' }));
  return [...[...lints].map((lint) => ({ lint })), ...foretold.values()];
}
