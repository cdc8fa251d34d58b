/** The command lines that rustwide logs: ``running `Command { std: "docker" "create" … }` ``. */
import type { Step } from '../../model/taxonomy.js';
import { endOfMatch, type Mark } from '../line.js';
import { isStdout, OUTPUT_COLUMN } from './records.js';

const LETTER_E = 'e'.charCodeAt(0);
const LETTER_W = 'w'.charCodeAt(0);

export type Command =
  | { program: 'git'; readsCommit: boolean }
  | { program: 'cargo' }
  /** `step` is set when the command runs cargo in the sandbox. */
  | { program: 'docker'; action: string; step?: Step; quiet?: boolean };

/** The last command that was begun. Only it can have failed: a failure ends the attempt. */
export class LastCommand {
  /** Where the container's removal begins. */
  to?: number;
  /** The docker action last seen: `create`, `start`, `exec`, `inspect`, `stop` or `rm`. */
  action?: string;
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

const RUNNING = /\[INFO\] running `(?:Command \{ std: )?/y;
const DOCKER = '"docker" "';
const WORD = /\w+/y;
const CARGO: Command = { program: 'cargo' };

const SUBCOMMAND_STEPS = new Map<string, Step>([
  ['metadata', 'metadata'],
  ['check', 'check'],
  ['clippy', 'clippy'],
  ['fix', 'fix'],
  ['build', 'build'],
  ['test', 'test'],
  ['doc', 'doc'],
  ['rustdoc', 'docs-rs'],
]);

const CARGO_ARGUMENTS = /^\+[^" ]+"? "?([\w-]+)/;

/** Nothing if the record from `offset` to `end` is not a command line. */
export function parseCommand(text: string, offset: number, end: number): Command | undefined {
  const at = endOfMatch(RUNNING, text, offset);
  if (at < 0) return undefined;
  if (text[at] !== '"') return CARGO;
  if (text.startsWith('"git" ', at))
    return { program: 'git', readsCommit: text.startsWith('"git" "rev-parse"', at) };
  const actionEnd = text.startsWith(DOCKER, at) ? endOfMatch(WORD, text, at + DOCKER.length) : -1;
  if (actionEnd < 0) return CARGO;
  const action = text.slice(at + DOCKER.length, actionEnd);
  if (action !== 'create' && action !== 'exec') return { program: 'docker', action };
  const cargoArguments = findCargoArguments(text.slice(offset, end));
  if (cargoArguments === undefined) return { program: 'docker', action };
  const step = SUBCOMMAND_STEPS.get(CARGO_ARGUMENTS.exec(cargoArguments)?.[1] ?? '') ?? 'build';
  return {
    program: 'docker',
    action,
    step: step === 'test' && cargoArguments.includes('--no-run') ? 'test-build' : step,
    quiet: /"(?:-q|--quiet)"/.test(cargoArguments),
  };
}

/** From `+<toolchain>` on. A plus is rare, so looking for it first saves a walk over the whole line. */
function findCargoArguments(record: string): string | undefined {
  for (let plus = record.indexOf('+'); plus >= 0; plus = record.indexOf('+', plus + 1)) {
    if (record.endsWith('cargo" "', plus) || record.endsWith('=cargo ', plus))
      return record.slice(plus, plus + 2000);
  }
  return undefined;
}
