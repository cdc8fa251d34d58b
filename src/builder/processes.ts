/** Runs programs with no secret in their environment, and leaves none of them running. */
import { spawn, spawnSync, type ChildProcess, type SpawnOptions } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { constants } from 'node:os';
import { text } from 'node:stream/consumers';
import { errorCode, UsageError } from '../util/errors.js';
import { onSignal } from '../util/process.js';

export type Environment = Record<string, string | undefined>;

export interface Place {
  cwd?: string;
  env?: Environment;
  timeoutSeconds?: number;
}

/** As `timeout` exits. */
export const TIMED_OUT = 124;

/** With the files through which a step can steer the steps after it. */
const WITHHELD =
  /TOKEN|SECRET|PASSWORD|CREDENTIAL|(?:API|ACCESS|PRIVATE)_KEY|^(?:INPUT|ACTIONS)_|^GITHUB_(?:ENV|PATH|OUTPUT|STATE|STEP_SUMMARY)$|^SSH_AUTH_SOCK$/i;
const MARK = 'CRATER_TRIAGE_BUILD';
const REMEDIES: Record<string, string> = {
  cargo: 'Install Rust, for example from https://rustup.rs',
  rustup: 'Two toolchains need it: install it from https://rustup.rs',
};

/** Gives what the program printed. If it fails, the error's message is its complaint. */
export async function runTool(program: string, args: string[], place: Place = {}): Promise<string> {
  let printed: Promise<string[]> = Promise.resolve([]);
  const status = await supervise(
    program,
    args,
    place,
    { stdio: ['ignore', 'pipe', 'pipe'] },
    ({ stdout, stderr }) => {
      if (stdout && stderr) printed = Promise.all([text(stdout), text(stderr)]);
    },
  );
  const [output = '', complaint = ''] = await printed;
  if (status === 0) return output;
  throw new Error(
    status === TIMED_OUT
      ? `${program} timed out`
      : complaint
          .slice(Math.max(0, complaint.search(/^(?:error|fatal):/m)))
          .trim()
          .slice(0, 2000),
  );
}

/** Both streams go to one file, which keeps their order. Gives the exit status. */
export function runCommand(command: string, descriptor: number, place: Place): Promise<number> {
  return supervise(command, [], place, { shell: true, stdio: ['ignore', descriptor, descriptor] });
}

async function supervise(
  program: string,
  args: string[],
  { cwd, env, timeoutSeconds }: Place,
  options: SpawnOptions,
  onSpawn?: (child: ChildProcess) => void,
): Promise<number> {
  const mark = randomUUID();
  const inherited = Object.fromEntries(Object.entries(process.env).filter(([name]) => !WITHHELD.test(name)));
  const child = spawn(program, args, {
    ...options,
    cwd,
    env: {
      ...inherited,
      GIT_TERMINAL_PROMPT: '0',
      CARGO_TERM_COLOR: 'never',
      CARGO_TERM_QUIET: 'false',
      ...env,
      [MARK]: mark,
    },
    detached: process.platform !== 'win32',
  });
  const deadline = timeoutSeconds === undefined ? undefined : AbortSignal.timeout(1000 * timeoutSeconds);
  const end = (): void => endTree(child, mark);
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

/** A test may leave its process group, as nextest's do. On Linux its environment still marks it as ours. */
function endTree({ pid, exitCode }: ChildProcess, mark: string): void {
  if (pid === undefined) return;
  if (process.platform === 'win32') {
    if (exitCode === null) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
    return;
  }
  const unlessGone = (act: () => unknown): void => {
    try {
      act();
    } catch {
      // It has ended already, or is someone else's.
    }
  };
  unlessGone(() => process.kill(-pid, 'SIGKILL'));
  for (const id of process.platform === 'linux' ? readdirSync('/proc').filter(Number) : [])
    unlessGone(
      () =>
        readFileSync(`/proc/${id}/environ`).includes(`${MARK}=${mark}`) &&
        process.kill(Number(id), 'SIGKILL'),
    );
}
