/** The command lines that rustwide logs: ``running `Command { std: "docker" "create" … }` ``. */
import type { Step } from '../../model/taxonomy.js';
import { endOfMatch } from '../line.js';

export type DockerAction = 'create' | 'exec' | 'inspect' | 'rm' | 'other';

export type Command =
  | { program: 'git'; readsCommit: boolean }
  | { program: 'cargo' }
  /** `step` is set when the command runs cargo in the sandbox. */
  | { program: 'docker'; action: DockerAction; step?: Step; quiet?: boolean };

// These read on from where the one before ended. A pattern that captures would take three times as long.

const RUNNING =
  /\[INFO\] running `(?:Command \{ std: )?(?:"docker" "(?=(?:create|exec|inspect|rm|start|stop)\b))?/y;
const GIT = /"git" /y;
const OTHER_DOCKER = /"docker" "\w/y;
const AFTER_CARGO = /(?<=cargo" "|=cargo )/y;
const SUBCOMMAND = /\+[^" \n]+"? "?(?=[\w-])/y;

const SUBCOMMANDS: [RegExp, Step][] = [
  [/metadata(?![\w-])/y, 'metadata'],
  [/check(?![\w-])/y, 'check'],
  [/test(?![\w-])/y, 'test'],
  [/clippy(?![\w-])/y, 'clippy'],
  [/fix(?![\w-])/y, 'fix'],
  [/doc(?![\w-])/y, 'doc'],
  [/rustdoc(?![\w-])/y, 'docs-rs'],
];

/** Nothing if the record from `offset` to `end` is not a command line. */
export function parseCommand(text: string, offset: number, end: number): Command | undefined {
  const at = endOfMatch(RUNNING, text, offset);
  if (at < 0) return undefined;
  if (text[at - 1] === '"') return dockerCommand(text.slice(at, end));
  if (text[at] !== '"') return { program: 'cargo' };
  if (endOfMatch(GIT, text, at) >= 0)
    return { program: 'git', readsCommit: text.startsWith('"git" "rev-parse"', at) };
  return endOfMatch(OTHER_DOCKER, text, at) < 0
    ? { program: 'cargo' }
    : { program: 'docker', action: 'other' };
}

/** `words` begin with one of the actions in `RUNNING`, so a letter tells which. */
function dockerCommand(words: string): Command {
  const initial = words[0];
  if (initial === 's') return { program: 'docker', action: 'other' };
  if (initial === 'i') return { program: 'docker', action: 'inspect' };
  if (initial === 'r') return { program: 'docker', action: 'rm' };
  const action = initial === 'c' ? 'create' : 'exec';
  const cargoArguments = findCargoArguments(words);
  if (cargoArguments === undefined) return { program: 'docker', action };
  const at = endOfMatch(SUBCOMMAND, cargoArguments, 0);
  const step = SUBCOMMANDS.find(([name]) => endOfMatch(name, cargoArguments, at) >= 0)?.[1] ?? 'build';
  return {
    program: 'docker',
    action,
    step: step === 'test' && cargoArguments.includes('--no-run') ? 'test-build' : step,
    quiet: cargoArguments.includes('q') && /"(?:-q|--quiet)"/.test(cargoArguments),
  };
}

/** From `+<toolchain>` on. A plus is rare, so looking for it first saves a walk over the whole line. */
function findCargoArguments(words: string): string | undefined {
  for (let plus = words.indexOf('+'); plus >= 0; plus = words.indexOf('+', plus + 1))
    if (endOfMatch(AFTER_CARGO, words, plus) >= 0) return words.slice(plus, plus + 2000);
  return undefined;
}
