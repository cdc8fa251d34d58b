/** The warnings that later stages use: those that foretell an error, and in plain output all that have a place. */
import { WARNING_HEADLINE } from '../../model/headline.js';
import type { Warning } from '../../model/run.js';
import { orNothing } from '../../util/collections.js';
import { head } from '../../util/shorten.js';
import { bounded, lineEnd, type Line, type LogText } from '../line.js';
import { isNote, placeOf } from './diagnostics.js';
import { KnownLints } from './lints.js';

const FUTURE_PACKAGES = 'contain code that will be rejected by a future version of Rust: ';
const FUTURE_NOTE = /^ *= warning: /;
const LINT_LEVEL_NOTE = '= note: `#[warn(';
const PLACE_BELOW = /[^\n]*\n\[INFO\] \[std...\] +--> (\S+):(\d+):\d+\n/y;
const MOST_WARNINGS = 200;
const MOST_NOTES = 20_000;
const LONGEST_WARNING = 8000;
const MOST_LINES = 60;

export function readWarnings(log: LogText): Warning[] | undefined {
  const { text, framing } = log;
  const ofCode = framing === 'plain' ? placedWarnings(text) : craterWarnings(text);
  return orNothing([...futureIncompatiblePackages(text), ...ofCode].slice(0, MOST_WARNINGS));
}

/** A folder of a full run has this read for half its logs, so it looks only at the notes that close a warning. */
function craterWarnings(text: string): Warning[] {
  const lints = new Set<string>();
  const foretelling = new Map<string, Warning>();
  const foretell = (headlineAt: number, warning: Warning): void => {
    PLACE_BELOW.lastIndex = headlineAt;
    const [, file, line = ''] = PLACE_BELOW.exec(text) ?? [];
    if (file) foretelling.set(`${file}:${line}`, { ...warning, place: { file, line: Number(line) } });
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
      foretell(from + text.slice(from, at).lastIndexOf('] warning'), { futureIncompatible: true });
    }
  });
  if (lints.has('deprecated'))
    each('] warning: use of deprecated ', (at) => foretell(at, { lint: 'deprecated' }));
  return [...[...lints].map((lint) => ({ lint })), ...foretelling.values()];
}

function placedWarnings(text: string): Warning[] {
  const lints = new KnownLints();
  const warnings = new Map<string, Warning>();
  for (let at = text.indexOf('warning'); at >= 0 && warnings.size < MOST_WARNINGS;) {
    const lines = paragraphAt(text, text.lastIndexOf('\n', at) + 1);
    at = text.indexOf('warning', lineEnd(text, at));
    const [first] = lines;
    const place = first && placeOf({ kind: 'warning', head: first, lines }, WARNING_HEADLINE);
    if (!place) continue;
    const message = head(first.text.replace(WARNING_HEADLINE, ''), 240);
    const warning: Warning = {
      lint: lints.identify({ lines, notes: lines.filter(isNote), message }, () => true),
      message,
      place,
      futureIncompatible: lines.some((line) => FUTURE_NOTE.test(line.text)) || undefined,
    };
    warnings.set(`${place.file}:${place.line} ${message}`, warning);
  }
  return [...warnings.values()];
}

/** The lines of the warning that begins at `offset`, if one does. */
function paragraphAt(text: string, offset: number): Line[] {
  const lines: Line[] = [];
  for (let at = offset; at < text.length && lines.length < MOST_LINES;) {
    const end = lineEnd(text, at);
    const content = bounded(text.slice(at, end));
    if (content === '' || WARNING_HEADLINE.test(content) !== (at === offset)) break;
    lines.push({ number: 0, text: content });
    at = end + 1;
  }
  return lines;
}

function futureIncompatiblePackages(text: string): Warning[] {
  const at = text.indexOf(FUTURE_PACKAGES);
  if (at < 0) return [];
  const list = bounded(text.slice(at + FUTURE_PACKAGES.length, lineEnd(text, at)));
  return [...list.matchAll(/(?<![\w-])([\w-]+) v(\d[^\s,]*)/g)].map(([, name = '', version]) => ({
    futureIncompatible: true,
    package: { name, version },
  }));
}
