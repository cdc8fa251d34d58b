/** Runs programs, and leaves none of them running. */

import { spawn, spawnSync, type ChildProcess, type StdioOptions } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { closeSync, constants as files, openSync, readdirSync, readFileSync, readlinkSync } from 'node:fs';
import { Socket } from 'node:net';
import { constants } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { TIMED_OUT } from '../../model/builder-output.js';
import { errorCode, UsageError } from '../../util/errors.js';
import { onSignal } from '../../util/process.js';

export type Environment = Record<string, string | undefined>;

export interface ProcessOptions {
  cwd?: string;
  env?: Environment;
  timeoutSeconds?: number;
}

/** A tool ran, and said no. */
export class ToolFailure extends Error {
  constructor(
    readonly output: string,
    readonly status: number,
  ) {
    super(
      output
        .slice(Math.max(0, output.search(/^(?:error|fatal):/m)))
        .trim()
        .slice(0, 2000),
    );
  }
}

const MARK = 'CRATER_TRIAGE_BUILD';
const INSTALL_RUST = 'Install Rust, for example from https://rustup.rs';
const REMEDIES: Record<string, string> = {
  cargo: INSTALL_RUST,
  rustc: INSTALL_RUST,
  rustup: 'A named toolchain needs it: install it from https://rustup.rs',
};

/** For git and cargo where they run none of a dependent's code, so they get the user's variables. Gives what was printed. */
export async function runTool(
  program: string,
  args: string[],
  options: ProcessOptions = {},
): Promise<string> {
  const env = {
    ...process.env,
    GIT_TERMINAL_PROMPT: '0',
    CARGO_TERM_COLOR: 'never',
    CARGO_TERM_QUIET: 'false',
    ...options.env,
  };
  let printed: Promise<string[]> = Promise.resolve([]);
  const status = await supervise(
    [program, ...args],
    { ...options, env },
    ['ignore', 'pipe', 'pipe'],
    ({ stdout, stderr }) => {
      if (stdout && stderr) printed = Promise.all([text(stdout), text(stderr)]);
    },
  );
  const [output = '', complaint = ''] = await printed;
  if (status === 0) return output;
  throw new ToolFailure(status === TIMED_OUT ? `${program} timed out` : withoutPasswords(complaint), status);
}

export function withoutPasswords(output: string): string {
  return output.replace(/(?<=:\/\/)[^/\s]*@/g, '');
}

/** The user of an SSH address is no secret, and is part of what names it. */
export function withoutWebPasswords(text: string): string {
  return text.replace(/(?<=(?:https?|socks\w*):\/\/)[^/\s]*@/g, '');
}

/** For a `catch` that handles a tool's refusal, and nothing else. */
export function failureOf(error: unknown): ToolFailure {
  if (error instanceof ToolFailure) return error;
  throw error;
}

export function ignoreRefusal(error: unknown): undefined {
  failureOf(error);
  return undefined;
}

/** For a dependent's code, which gets `options.env` and nothing more. Gives the exit status. */
export async function runBuild(
  command: string[],
  options: ProcessOptions,
  scratch: string,
  onOutput: (chunk: Buffer) => void,
): Promise<number> {
  const mark = randomUUID();
  const marked = { ...options, env: { ...options.env, [MARK]: mark } };
  if (process.platform === 'win32')
    return supervise(command, marked, ['ignore', 'pipe', 'pipe'], ({ stdout, stderr }) =>
      [stdout, stderr].map((stream) => stream?.on('data', onOutput)),
    );

  // One pipe keeps the two streams in order. Node's own are sockets, which `/dev/stderr` cannot open.
  const pipe = join(scratch, mark);
  await runTool('mkfifo', [pipe]);
  const reader = new Socket({ fd: openSync(pipe, files.O_RDONLY | files.O_NONBLOCK), writable: false });
  const writer = openSync(pipe, 'w');
  const closed = once(reader.on('data', onOutput), 'close');
  const endStrays = (): void => endProcessesOf(`${MARK}=${mark}`, pipe);
  const stopListening = onSignal(endStrays);
  try {
    return await supervise(command, marked, ['ignore', writer, writer]);
  } finally {
    closeSync(writer);
    stopListening();
    endStrays();
    // Where a stray could not be found, it may hold the pipe open for ever.
    const patience = setTimeout(() => reader.destroy(), 5000);
    await closed;
    clearTimeout(patience);
  }
}

async function supervise(
  [program = '', ...args]: string[],
  { cwd, env, timeoutSeconds }: ProcessOptions,
  stdio: StdioOptions,
  onSpawn?: (child: ChildProcess) => void,
): Promise<number> {
  const child = spawn(program, args, { cwd, env, stdio, detached: process.platform !== 'win32' });
  const deadline =
    timeoutSeconds === undefined
      ? undefined
      : AbortSignal.timeout(Math.max(1, Math.round(1000 * timeoutSeconds)));
  const end = (): void => endGroup(child);
  deadline?.addEventListener('abort', end);
  const stopListening = onSignal(end);
  try {
    if (child.pid !== undefined) onSpawn?.(child);
    const [code, signal] = (await once(child, 'exit')) as [number | null, NodeJS.Signals];
    return deadline?.aborted ? TIMED_OUT : (code ?? 128 + constants.signals[signal]);
  } catch (error) {
    if (errorCode(error) !== 'ENOENT') throw error;
    throw new UsageError(
      `${program} was not found. ${REMEDIES[program] ?? 'Install it'}, and put it on PATH.`,
    );
  } finally {
    deadline?.removeEventListener('abort', end);
    stopListening();
    end();
  }
}

function endGroup({ pid, exitCode }: ChildProcess): void {
  if (pid === undefined) return;
  if (process.platform !== 'win32') unlessGone(() => process.kill(-pid, 'SIGKILL'));
  else if (exitCode === null) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
}

/** With no sandbox, a test can leave its process group. On Linux its environment or its output still marks it as ours. */
function endProcessesOf(variable: string, pipe: string): void {
  for (const id of process.platform === 'linux' ? readdirSync('/proc').filter(Number) : []) {
    const isOurs = (): boolean =>
      readFileSync(`/proc/${id}/environ`).includes(variable) ||
      ['1', '2'].some((stream) => readlinkSync(`/proc/${id}/fd/${stream}`) === pipe);
    unlessGone(() => isOurs() && process.kill(Number(id), 'SIGKILL'));
  }
}

function unlessGone(act: () => unknown): void {
  try {
    act();
  } catch {
    // It has ended already, or is someone else's.
  }
}
