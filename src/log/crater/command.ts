/** The command lines that rustwide logs: ``running `Command { std: "docker" "create" … }` ``. */
import type { Step } from '../../model/taxonomy.js';
import { endOfMatch, type Mark } from '../line.js';
import { isStdout, OUTPUT_COLUMN } from './records.js';

const LETTER_E = 'e'.charCodeAt(0);
const LETTER_W = 'w'.charCodeAt(0);

export type DockerAction = 'create' | 'exec' | 'inspect' | 'rm' | 'other';

export type Command =
  | { program: 'git'; readsCommit: boolean }
  | { program: 'cargo' }
  /** `step` is set when the command runs cargo in the sandbox. */
  | { program: 'docker'; action: DockerAction; step?: Step; quiet?: boolean };

/** The last command that was begun. Only it can have failed: a failure ends the attempt. */
export class LastCommand {
  /** Where the container's removal begins. */
  to?: number;
  /** The one last seen. */
  action?: DockerAction;
  /** A container is being set up, and cargo's arguments are yet to come. */
  pending = false;
  quiet = false;
  /** Crater stopped the command, or lost its output. */
  interrupted = false;
  /** Of its lines and crater's alerts. The compiler's warnings are most of a build and prove nothing, so they are left out. */
  readonly offsets: number[] = [];
  readonly lineNumbers: number[] = [];
  private inWarning = false;

  constructor(
    readonly step: Step,
    readonly program: 'git' | 'cargo' | 'docker',
    readonly from: Mark,
  ) {}

  addOutput(text: string, offset: number, line: number): void {
    if (isStdout(text, offset) && this.step !== 'test') {
      const from = offset + OUTPUT_COLUMN;
      const first = text.charCodeAt(from);
      if (first === LETTER_W) this.inWarning ||= text.startsWith('warning', from);
      else if (first === LETTER_E && text.startsWith('error', from)) this.inWarning = false;
      if (this.inWarning) return;
    }
    this.add(offset, line);
  }

  add(offset: number, line: number): void {
    this.offsets.push(offset);
    this.lineNumbers.push(line);
  }
}

/** Each is `y`, and reads on from where the one before ended. Capturing would take three times as long. */
const RUNNING = /\[INFO\] running `(?:Command \{ std: )?(?:"docker" "(?=(?:create|exec|inspect|rm|start|stop)\b))?/y;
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
  if (text[at - 1] === '"') return dockerCommand(text[at], text.slice(at, end));
  if (text[at] !== '"') return { program: 'cargo' };
  if (endOfMatch(GIT, text, at) >= 0) return { program: 'git', readsCommit: text.startsWith('"git" "rev-parse"', at) };
  return endOfMatch(OTHER_DOCKER, text, at) < 0 ? { program: 'cargo' } : { program: 'docker', action: 'other' };
}

function dockerCommand(initial: string | undefined, words: string): Command {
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
