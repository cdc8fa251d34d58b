/** Runs the CLI and the Action in this process, or their built bundles as child processes, as a shell and a runner do. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { afterEach, jest } from '@jest/globals';
import { parse } from 'yaml';
import { runCli } from '../../src/cli/run.js';
import { folderOf } from './files.js';

process.env.CRATER_TRIAGE_WAIT_SCALE = '0.1';
afterEach(() => void (process.env.CRATER_TRIAGE_WAIT_SCALE = '0.1'));

/** For a test that waits out a whole timeout. The others leave a busy machine more time to answer. */
export function shortenWaits() {
  process.env.CRATER_TRIAGE_WAIT_SCALE = '0.02';
}

export const ACTION = parse(readFileSync('action.yml', 'utf8'));
export const MANIFEST = JSON.parse(readFileSync('package.json', 'utf8'));
const ROOT = process.cwd();
export const TOKEN = 'token-for-the-api-only';
export const HEAD = '1'.repeat(40);

interface Options {
  cwd?: string;
  env?: Record<string, string>;
  stdin?: string | Buffer;
  /** The user to run as. */
  uid?: number;
}

export async function node(args: string[], { cwd, env, uid, stdin = '' }: Options) {
  const child = spawn(process.execPath, args, {
    cwd,
    uid,
    gid: uid,
    env: { CRATER_TRIAGE_WAIT_SCALE: process.env.CRATER_TRIAGE_WAIT_SCALE, ...env },
  });
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr'])
    child[stream].setEncoding('utf8').on('data', (text) => (output[stream] += text));
  child.stdin.on('error', () => undefined).end(stdin);
  const [code] = await once(child, 'close');
  return { code, ...output };
}

/** Pass as `options` to run the bundle. */
export const BUNDLED = {};

/** In this process, unless `options` asks for more of a process than its working directory. */
export async function cli(args: string[], options?: Options) {
  if (options && Object.keys(options).join() !== 'cwd')
    return node([resolve(MANIFEST.bin['crater-triage']), ...args], options);
  const printed = { stdout: '', stderr: '' };
  const into = (stream) => async (pieces) => void (printed[stream] += [...pieces].join(''));
  process.chdir(options?.cwd ?? ROOT);
  try {
    return { code: await runCli(args, { out: into('stdout'), error: into('stderr') }), ...printed };
  } finally {
    process.chdir(ROOT);
  }
}

/** The CLI's JSON report, and its crates' outcomes by name. */
export async function triage(args: string[], options?: Options) {
  const result = await cli([...args, '--format', 'json'], options);
  const report = JSON.parse(result.stdout);
  return { ...result, report, outcomes: outcomesOf(report) };
}

export function outcomesOf(report): Record<string, string> {
  return Object.fromEntries(
    report.crates.map(({ id, outcome }) => [id.replace(/^reg\/(.*)\/1\.0\.0$/, '$1'), outcome]),
  );
}

interface ActionOptions extends Options {
  server?: { url: string };
  event?: string;
  payload?: object;
  isBundled?: boolean;
}

let earlierAction: Promise<unknown> = Promise.resolve();

/** The toolkit takes all from the process, so they run one at a time. */
async function actionHere(env: Record<string, string>) {
  const [{ summary }, { context }, { runAction }] = [
    await import('@actions/core'),
    await import('@actions/github'),
    await import('../../src/github/run.js'),
  ];
  const outside = process.env;
  const printed = { stdout: '', stderr: '' };
  const spies = (['stdout', 'stderr'] as const).map((stream) =>
    jest.spyOn(process[stream], 'write').mockImplementation((text) => Boolean((printed[stream] += text))),
  );
  process.env = { CRATER_TRIAGE_WAIT_SCALE: outside.CRATER_TRIAGE_WAIT_SCALE, ...env };
  Object.assign(context, Reflect.construct(context.constructor, []));
  Object.assign(summary, { _filePath: undefined });
  try {
    await runAction();
    return { code: process.exitCode ?? 0, ...printed };
  } finally {
    Object.assign(process, { env: outside, exitCode: undefined });
    for (const spy of spies) spy.mockRestore();
  }
}

export async function action(inputs: Record<string, string>, options: ActionOptions = {}) {
  const {
    server,
    event = 'pull_request',
    payload = { pull_request: { number: 7, head: { sha: HEAD } } },
  } = options;
  const temp = folderOf({
    output: '',
    summary: '',
    'event.json': JSON.stringify({ repository: { id: 1 }, ...payload }),
  });
  const defaults = Object.entries<{ default?: string }>(ACTION.inputs).map(([name, input]) => [
    name,
    input.default ?? '',
  ]);
  const values = {
    ...Object.fromEntries(defaults),
    token: server ? TOKEN : '',
    ...(server ? {} : { comment: 'never' }),
    ...inputs,
  };
  const env = {
    ...Object.fromEntries(
      Object.entries(values).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value]),
    ),
    // With no server, nothing listens there.
    GITHUB_API_URL: server?.url ?? 'http://127.0.0.1:9',
    GITHUB_GRAPHQL_URL: `${server?.url ?? 'http://127.0.0.1:9'}/graphql`,
    GITHUB_SERVER_URL: 'https://github.example',
    GITHUB_REPOSITORY: 'acme/compiler',
    GITHUB_RUN_ID: '42',
    GITHUB_SHA: '9'.repeat(40),
    GITHUB_EVENT_NAME: event,
    GITHUB_EVENT_PATH: join(temp, 'event.json'),
    GITHUB_OUTPUT: join(temp, 'output'),
    GITHUB_STEP_SUMMARY: join(temp, 'summary'),
    RUNNER_TEMP: temp,
    ...options.env,
  };
  const result = await (options.isBundled || options.cwd
    ? node([resolve(ACTION.runs.main)], { cwd: options.cwd, env })
    : (earlierAction = earlierAction.then(() => actionHere(env))));
  const written = readFileSync(join(temp, 'output'), 'utf8').matchAll(/^(.+)<<(.+)\n([^]*?)\n\2$/gm);
  const outputs = Object.fromEntries([...written].map(([, name, , value]) => [name, value]));
  const commands = runnerCommands(result.stdout + result.stderr);
  const messages = (level) => commands.filter(({ name }) => name === level).map(({ message }) => message);
  return {
    ...result,
    temp,
    outputs,
    commands,
    errors: messages('error'),
    warnings: messages('warning'),
    notices: messages('notice'),
    summary: readFileSync(join(temp, 'summary'), 'utf8'),
    report: outputs['report-json'] && JSON.parse(readFileSync(outputs['report-json'], 'utf8')),
  };
}

/** Every command that a GitHub runner would find in this output, in either of its forms. */
export function runnerCommands(output: string) {
  return output.split(/\r\n|\r|\n/).flatMap((line) => {
    const [, name, properties = '', data = ''] =
      /^\s*::(\S+?)(?: (.*?))?::(.*)$/s.exec(line) ?? /##\[([\w-]+)(.*?)\](.*)/s.exec(line) ?? [];
    return name ? [{ name, properties, message: data.replaceAll('%0A', '\n').replaceAll('%25', '%') }] : [];
  });
}
