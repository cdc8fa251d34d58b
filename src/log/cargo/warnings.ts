/** The warnings that later stages use: those that foretell an error, and in plain output all that have a place. */
import { WARNING_HEADLINE } from '../../model/headline.js';
import type { Warning } from '../../model/run.js';
import { orNothing } from '../../util/collections.js';
import { head } from '../../util/shorten.js';
import { bounded, lineEnd, type Line, type LogText } from '../line.js';
import { placeOf } from './diagnostics.js';
import { KnownLints } from './lints.js';

const FUTURE_PACKAGES = 'contain code that will be rejected by a future version of Rust: ';
const FUTURE_NOTE = /^ *= warning: /;
const LINT_LEVEL_NOTE = '#[warn(';
const RECORD = /^\[INFO\] \[std...\] ?/;
const MOST_WARNINGS = 200;
const MOST_LINES = 60;

export function readWarnings(log: LogText): Warning[] | undefined {
  const { text, framing } = log;
  const ofCode = framing === 'plain' ? placedWarnings(text, () => true) : craterWarnings(text);
  return orNothing([...futureIncompatiblePackages(text), ...ofCode].slice(0, MOST_WARNINGS));
}

/** This runs on every log of a full run, so it reads whole warnings only where one foretells an error. */
function craterWarnings(text: string): Warning[] {
  const lints = new Set<string>();
  for (let at = text.indexOf('#['); at >= 0 && lints.size < MOST_WARNINGS; at = text.indexOf('#[', at + 2)) {
    if (!text.startsWith(LINT_LEVEL_NOTE, at) || !text.endsWith('= note: `', at)) continue;
    const from = at + LINT_LEVEL_NOTE.length;
    lints.add(/^[\w:]*/.exec(text.slice(from, from + 100))?.[0] ?? '');
  }
  if (lints.size === 0) return [];
  const foretelling = text.includes('  = warning: ')
    ? placedWarnings(text, ({ futureIncompatible, lint }) => futureIncompatible ?? lint === 'deprecated')
    : [];
  return [
    ...[...lints].map((lint) => ({ lint })),
    ...foretelling.map((warning) => ({ ...warning, message: undefined })),
  ];
}

function placedWarnings(text: string, isWanted: (warning: Warning) => boolean): Warning[] {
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
      lint: lints.identify(lines, message, undefined, true),
      message,
      place,
      futureIncompatible: lines.some((line) => FUTURE_NOTE.test(line.text)) || undefined,
    };
    if (isWanted(warning)) warnings.set(`${place.file}:${place.line} ${message}`, warning);
  }
  return [...warnings.values()];
}

/** The lines of the warning that begins at `offset`, if one does. */
function paragraphAt(text: string, offset: number): Line[] {
  const lines: Line[] = [];
  for (let at = offset; at < text.length && lines.length < MOST_LINES;) {
    const end = lineEnd(text, at);
    const content = bounded(text.slice(at, end)).replace(RECORD, '');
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
