/** The command lines that rustwide logs: ``running `Command { std: "docker" "create" … }` ``. */
import type { Step } from '../model/taxonomy.js';

export type Command =
  | { program: 'git'; readsCommit: boolean }
  | { program: 'cargo' }
  /** `step` is set when the command runs cargo in the sandbox. */
  | { program: 'docker'; action: string; step?: Step; quiet?: boolean };

export const COMMAND_PREFIX = '[INFO] running `';
const WRAPPER = 'Command { std: ';
const DOCKER = '"docker" "';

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

export function parseCommand(record: string): Command {
  const at = COMMAND_PREFIX.length + (record.startsWith(WRAPPER, COMMAND_PREFIX.length) ? WRAPPER.length : 0);
  if (record.startsWith('"git"', at))
    return { program: 'git', readsCommit: record.startsWith('"git" "rev-parse"', at) };
  if (!record.startsWith(DOCKER, at)) return { program: 'cargo' };

  const action = record.slice(at + DOCKER.length, record.indexOf('"', at + DOCKER.length));
  if (action !== 'create' && action !== 'exec') return { program: 'docker', action };
  const cargoArguments = findCargoArguments(record);
  if (cargoArguments === undefined) return { program: 'docker', action };
  const step = SUBCOMMAND_STEPS.get(CARGO_ARGUMENTS.exec(cargoArguments)?.[1] ?? '') ?? 'build';
  return {
    program: 'docker',
    action,
    step: step === 'test' && cargoArguments.includes('--no-run') ? 'test-build' : step,
    quiet: cargoArguments.includes('"-q"') || cargoArguments.includes('"--quiet"'),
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
