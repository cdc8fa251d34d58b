/** The command lines that rustwide logs: ``running `Command { std: "docker" "create" … }` ``. */
import type { Step } from '../../model/taxonomy.js';
import { endOfMatch } from '../line.js';

export type DockerAction = 'create' | 'exec' | 'inspect' | 'rm' | 'other';

export type Command =
  | { program: 'git'; readsCommit: boolean }
  | { program: 'cargo' }
  /** `step` is set when the command runs cargo in the sandbox. */
  | { program: 'docker'; action: DockerAction; step?: Step; quiet: boolean };

// These read on from where the one before ended. Capturing takes three times as long, so only the rarest does.

const RUNNING =
  /\[INFO\] running `(?:Command \{ std: )?(?:"docker" "(?=(?:create|exec|inspect|rm|start|stop)\b))?/y;
const GIT = /"git" /y;
const OTHER_DOCKER = /"docker" "\w/y;
/** `+<toolchain>`, and the subcommand. */
const CARGO_ARGUMENTS = /(?<=cargo" "|=cargo )\+(?:[^" \n]+"? "?([\w-]+))?/y;
const LONGEST_ARGUMENTS = 2000;
const QUOTE = '"'.charCodeAt(0);

/** Nothing if the record from `offset` to `end` is not a command line. */
export function parseCommand(text: string, offset: number, end: number): Command | undefined {
  const at = endOfMatch(RUNNING, text, offset);
  if (at < 0) return undefined;
  if (text.charCodeAt(at - 1) === QUOTE) return dockerCommand(text, at, end);
  if (text.charCodeAt(at) !== QUOTE) return { program: 'cargo' };
  if (endOfMatch(GIT, text, at) >= 0)
    return { program: 'git', readsCommit: text.startsWith('"git" "rev-parse"', at) };
  return endOfMatch(OTHER_DOCKER, text, at) < 0 ? { program: 'cargo' } : docker('other');
}

function docker(action: DockerAction, step?: Step, quiet = false): Command {
  return { program: 'docker', action, step, quiet };
}

/** One of the actions in `RUNNING` begins at `at`, so a letter tells which. */
function dockerCommand(text: string, at: number, end: number): Command {
  const initial = text[at];
  if (initial === 's') return docker('other');
  if (initial === 'i') return docker('inspect');
  if (initial === 'r') return docker('rm');
  const action = initial === 'c' ? 'create' : 'exec';
  const words = text.slice(at, end);
  // A plus is rare, so looking for it first saves a walk over the whole line.
  for (let plus = words.indexOf('+'); plus >= 0; plus = words.indexOf('+', plus + 1)) {
    CARGO_ARGUMENTS.lastIndex = plus;
    const match = CARGO_ARGUMENTS.exec(words);
    if (!match) continue;
    const cargoArguments = words.slice(plus, plus + LONGEST_ARGUMENTS);
    const quiet = cargoArguments.includes('q') && /"(?:-q|--quiet)"/.test(cargoArguments);
    return docker(action, stepOf(match[1], cargoArguments), quiet);
  }
  return docker(action);
}

function stepOf(subcommand: string | undefined, cargoArguments: string): Step {
  switch (subcommand) {
    case 'metadata':
    case 'check':
    case 'clippy':
    case 'fix':
    case 'doc':
      return subcommand;
    case 'test':
      return cargoArguments.includes('--no-run') ? 'test-build' : 'test';
    case 'rustdoc':
      return 'docs-rs';
    default:
      return 'build';
  }
}
