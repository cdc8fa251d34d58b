/** The warnings that later stages use: those that foretell an error, and in plain output all that have a place. */
import type { Warning } from '../model/run.js';
import { orNothing } from '../util/collections.js';
import { placedWarnings } from './cargo/warnings.js';
import { craterWarnings } from './crater/warnings.js';
import { bounded, lineEnd, type LogText } from './line.js';

const FUTURE_PACKAGES = 'contain code that will be rejected by a future version of Rust: ';
const MOST_WARNINGS = 200;

export function readWarnings(log: LogText): Warning[] | undefined {
  const { text, framing } = log;
  const ofCode =
    framing === 'plain' ? placedWarnings(text, MOST_WARNINGS) : craterWarnings(text).slice(0, MOST_WARNINGS);
  return orNothing([...futureIncompatiblePackages(text).slice(0, MOST_WARNINGS), ...ofCode]);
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
