/** The builder's command, with real cargo, git and rustup. */
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { builder, cargoEnvironment, git, repositoryOf, rustPackage } from '../helpers/cargo.js';
import { cratesIo } from '../helpers/crates-io.js';
import { filesIn, folderOf, under } from '../helpers/files.js';
import { cli, triage } from '../helpers/run.js';

const BEFORE = rustPackage('stack', 'pub fn pop() -> u8 { 1 }\npub fn peek() -> u8 { 1 }\n');
const AFTER = rustPackage('stack', 'pub fn peek() -> u8 { 1 }\n', { version: '2.0.0' });
const user = (name, call = 'pop', dependencies = 'stack = "1"') =>
  rustPackage(name, `pub fn run() -> u8 { stack::${call}() }\n`, { dependencies });

async function build(args: string[], { cwd = repositoryOf(BEFORE, AFTER), env = {} } = {}) {
  const output = join(folderOf(), 'out');
  const result = await builder(['--command', 'cargo check', '--output', output, ...args], {
    cwd,
    env: { ...cargoEnvironment({ stack: BEFORE }), ...env },
  });
  return { ...result, output, outcomes: async () => (await triage([output])).outcomes };
}

test('dependents from crates.io: the most downloaded that would use the change, asked for once a second', async () => {
  const left = Array.from({ length: 100 }, (_, index) => ({
    name: `old${index}`,
    version: '1.0.0',
    req: '^0.3',
  }));
  const server = await cratesIo([
    { name: 'maybe', version: '1.0.0', req: '^1', optional: true },
    ...left,
    { name: 'first', version: '1.0.0', req: '>=0.9, <2', files: user('first') },
    { name: 'second', version: '1.0.0', req: '^1.0', files: user('second', 'peek') },
    { name: 'third', version: '1.0.0', req: '^1' },
    { name: 'named', version: '1.0.0', files: user('named', 'peek') },
  ]);
  const { code, output } = await build(['top:2', 'named', 'absent', 'gone@1.0.0'], {
    env: { CRATER_TRIAGE_CRATES_IO: server.url },
  });
  const { outcomes, report } = await triage([output]);
  expect([code, outcomes]).toEqual([
    0,
    { first: 'regressed', second: 'passed', named: 'passed', absent: 'inconclusive', gone: 'inconclusive' },
  ]);
  expect(report.crates.find(({ id }) => id === 'absent').end.evidence.text).toContain('no such crate');
  expect(report.crates.find(({ id }) => id === 'reg/first/1.0.0').end.source).toBe(
    `${server.url}/crates/first/1.0.0`,
  );
  expect(server.requests[0].headers['user-agent']).toMatch(/^crater-triage\/\S+ \(.+\)$/);
  expect(
    Math.min(...server.askedAt.slice(1).map((time, index) => time - server.askedAt[index])),
  ).toBeGreaterThan(900);
});

test("a repository, a ref, a path dependency and an old version are each built, and the user's files stay as they were", async () => {
  const library = repositoryOf(
    {
      ...BEFORE,
      ...under('examples/inside', {
        ...rustPackage('inside', 'pub use stack::pop;', {
          dependencies: 'stack = { path = "../.." }',
          more: '[workspace]',
        }),
      }),
    },
    AFTER,
  );
  const server = folderOf();
  const repository = repositoryOf(user('app', 'peek'));
  git(repository, 'tag', 'old');
  execFileSync('sed', ['-i', 's/peek/pop/', join(repository, 'src/lib.rs')]);
  git(repository, 'commit', '-am', 'Pop');
  git(server, 'clone', repository, 'org/app');
  const hostile = join(
    folderOf(under('$(touch x); "a b"', user('odd', 'pop', 'stack = "0.4"'))),
    '$(touch x); "a b"',
  );
  const before = [filesIn(library), filesIn(hostile)];
  const env = {
    ...cargoEnvironment({
      stack: BEFORE,
      old: { ...BEFORE, 'Cargo.toml': String(BEFORE['Cargo.toml']).replace('1.0.0', '0.4.7') },
    }),
    GITHUB_SERVER_URL: server,
  };
  const { outcomes } = await build(['org/app', `file://${repository}@old`, 'examples/inside', hostile], {
    cwd: library,
    env,
  });
  expect(await outcomes()).toEqual({
    'gh/org/app': 'regressed',
    logs: 'passed',
    inside: 'regressed',
    '$(touch x); "a b"': 'regressed',
  });
  expect([filesIn(library), filesIn(hostile)]).toEqual(before);
});

test('a workspace is tested whole, through a version bump that its members share', async () => {
  const workspace = (version, source) => ({
    'Cargo.toml': `[workspace]\nmembers = ["stack", "core"]\n[workspace.package]\nversion = "${version}"\n`,
    'stack/Cargo.toml': `[package]\nname = "stack"\nversion.workspace = true\n[dependencies]\nstack-core = { path = "../core", version = "=${version}" }\n`,
    'stack/src/lib.rs': 'extern crate stack_core;\npub use stack_core::*;\n',
    'core/Cargo.toml': '[package]\nname = "stack-core"\nversion.workspace = true\n',
    'core/src/lib.rs': source,
  });
  const cwd = repositoryOf(
    workspace('1.0.0', 'pub fn pop() -> u8 { 1 }\n'),
    workspace('2.0.0', '\npub fn pop(_: u8) -> u8 { 1 }\n'),
  );
  // It is not published, so only the dependent's requirement says what it takes.
  const { output } = await build([folderOf(user('app'))], { cwd, env: cargoEnvironment() });
  const { report } = await triage([output]);
  expect(report.changes).toMatchObject([
    { title: expect.stringContaining('`pop`'), place: { file: 'core/src/lib.rs', line: 2 } },
  ]);
});

test('shares merge, and a lost one is noticed', async () => {
  const folder = folderOf({ ...under('a', user('a', 'peek')), ...under('b', user('b')) });
  const [one, two] = await Promise.all(
    ['1/2', '2/2'].map((share) => build(['--share', share, join(folder, 'a'), join(folder, 'b')])),
  );
  expect((await triage([one.output, two.output])).outcomes).toEqual({ a: 'passed', b: 'regressed' });
  expect(await triage([one.output])).toMatchObject({ code: 2, outcomes: { a: 'passed', b: 'inconclusive' } });
});

test('a timeout ends every process, no secret is passed on, and nothing is left behind', async () => {
  const scratch = folderOf();
  const pid = join(folderOf(), 'pid');
  const command = `env; setsid sh -c 'echo $$ >${pid}; exec sleep 600' & sleep 600`;
  const { output, code } = await build(['--timeout', '2', '--command', command, folderOf(user('app'))], {
    env: { GITHUB_TOKEN: 'hunter2', INPUT_X: 'hunter2', TMPDIR: scratch },
  });
  expect((await triage([output])).report.crates[0].end.cause).toBe('timeout');
  const state = join('/proc', readFileSync(pid, 'utf8').trim(), 'stat');
  expect(existsSync(state) ? readFileSync(state, 'utf8') : ') Z ').toContain(') Z ');
  expect(Object.values(filesIn(output)).join('')).not.toContain('hunter2');
  expect([code, readdirSync(scratch)]).toEqual([0, []]);
});

test('a run replaces the earlier logs, and a mistake leaves them', async () => {
  const { output, outcomes } = await build([folderOf(user('app'))]);
  await build(['--output', output, '--base', 'nowhere', 'app']);
  expect(await outcomes()).toEqual({ logs: 'regressed' });
  await build(['--output', output, folderOf(user('app', 'peek'))]);
  expect(await outcomes()).toEqual({ logs: 'passed' });
});

test('a base that a shallow checkout lacks is fetched', async () => {
  const origin = repositoryOf(BEFORE, AFTER);
  git(origin, 'switch', '-c', 'topic');
  git(origin, 'commit', '-am', 'Change');
  const cwd = folderOf();
  git(cwd, 'clone', '--depth=1', `file://${origin}`, '.');
  expect(await (await build(['--base', 'main', folderOf(user('app'))], { cwd })).outcomes()).toEqual({
    logs: 'regressed',
  });
});

describe('one line says what is wrong, and the remedy', () => {
  test.each<[string[], object, RegExp]>([
    [['--base', 'nowhere', 'app'], {}, /"nowhere" is not in the repository.*Name a commit/],
    [['app'], { PATH: '/nowhere' }, /cargo was not found\. Install Rust/],
    [['# none'], {}, /no dependents to build\. List some/],
    [['--share', '3/2'], {}, /--share cannot be "3\/2"/],
    [['a b'], {}, /"a b" is no dependent/],
    [
      ['--start-toolchain', 'nonesuch', '--end-toolchain', 'other'],
      { RUSTUP_HOME: folderOf() },
      /"nonesuch" could not be installed/,
    ],
  ])('%j', async (args, env, message) => {
    const { code, stderr } = await build(args, { env });
    expect([code, stderr.replace(/^Installing .*\n/, '')]).toEqual([
      2,
      expect.stringMatching(/^error: .*\n$/),
    ]);
    expect(stderr).toMatch(message);
  });
});

test("two real toolchains are compared, and a draft's commands show the error again", async () => {
  const rustup = { RUSTUP_HOME: folderOf() };
  const sysroot = execFileSync('rustc', ['--print', 'sysroot'], { encoding: 'utf8' }).trim();
  if (!process.env.OLD_RUST)
    throw new Error('Set OLD_RUST to the folder of a Rust toolchain before 1.87, as .ci/run does.');
  for (const [name, folder] of Object.entries({ older: process.env.OLD_RUST, newer: sysroot }))
    execFileSync('rustup', ['toolchain', 'link', name, folder], { env: { ...process.env, ...rustup } });
  // Rust 1.87 gave the integers a method of this name.
  const clash =
    'pub trait Even { fn is_multiple_of(&self) -> bool { true } }\nimpl Even for u8 {}\npub fn run() -> bool { 4u8.is_multiple_of() }\n';
  const folder = folderOf({
    ...under('clash', rustPackage('clash', clash)),
    ...under('fine', rustPackage('fine', '')),
  });
  const { output, outcomes } = await build(
    ['--start-toolchain', 'older', '--end-toolchain', 'newer', 'clash', 'fine'],
    { cwd: folder, env: rustup },
  );
  expect(await outcomes()).toEqual({ clash: 'regressed', fine: 'passed' });
  const { stdout } = await cli([output, '--format', 'issues']);
  expect(stdout).toContain('## Regression: E0061 calling `is_multiple_of`');
  const commands = /```sh\n([^]*?)```/.exec(stdout)[1];
  const { stderr } = spawnSync('sh', ['-c', commands], {
    cwd: join(folder, 'clash'),
    encoding: 'utf8',
    env: cargoEnvironment(),
  });
  expect(stderr).toContain('error[E0061]');
});
