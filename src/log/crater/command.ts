/** The command lines that rustwide logs: ``running `Command { std: "docker" "create" … }` ``. */
import type { Step } from '../../model/taxonomy.js';
import type { Mark } from '../line.js';

export type Command =
  | { program: 'git'; readsCommit: boolean }
  | { program: 'cargo' }
  /** `step` is set when the command runs cargo in the sandbox. */
  | { program: 'docker'; action: string; step?: Step; quiet?: boolean };

/** The last command that was begun. Only it can have failed: a failure ends the attempt. */
export interface LastCommand {
  step: Step;
  program: 'git' | 'cargo' | 'docker';
  from: Mark;
  /** Where the container's removal begins. */
  to?: number;
  /** The docker action last seen: `create`, `start`, `exec`, `inspect`, `stop` or `rm`. */
  action?: string;
  /** A container is being set up, and cargo's arguments are yet to come. */
  pending?: boolean;
  quiet?: boolean;
  /** A line of its standard error begins with `e`. Few do in a pass, which then needs no search for errors. */
  mayHaveError?: boolean;
  /** Crater stopped the command, or lost its output. */
  interrupted?: boolean;
}

const COMMAND = /^\[INFO\] running `(?:Command \{ std: )?(?:"docker" "(\w+)|"(git)" ("rev-parse")?)?/;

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

/** Nothing if the record is not a command line. */
export function parseCommand(record: string): Command | undefined {
  const match = COMMAND.exec(record);
  if (!match) return undefined;
  const action = match[1];
  if (action === undefined)
    return match[2] ? { program: 'git', readsCommit: match[3] !== undefined } : { program: 'cargo' };
  if (action !== 'create' && action !== 'exec') return { program: 'docker', action };
  const cargoArguments = findCargoArguments(record);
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
