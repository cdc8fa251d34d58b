/** The builder's command, with real cargo, git and rustup. */
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import {
  AFTER,
  BEFORE,
  build,
  cargoEnvironment,
  dependent,
  git,
  repositoryOf,
  rustPackage,
  user,
} from '../helpers/cargo.js';
import { cratesIo } from '../helpers/crates-io.js';
import { fileOf, filesIn, folderOf, under } from '../helpers/files.js';
import { cli, node, triage } from '../helpers/run.js';

test('top:N goes down the list until N are tested, and asks once a second', async () => {
  const left = Array.from({ length: 100 }, (_, index) => ({ name: `old${index}`, req: '^0.3' }));
  const server = await cratesIo([
    ...left,
    ...['rotten', 'first', 'second', 'third'].map((name) => ({ name, req: '>=0.9, <2' })),
  ]);
  const published = {
    rotten: rustPackage('rotten', 'oops', { dependencies: 'stack = "1"' }),
    first: user('first'),
    second: user('second', 'peek'),
    third: user('third'),
    named: user('is_named', 'peek'),
  };
  const { code, output } = await build(['top:2', 'is-named', 'absent'], {
    env: { CRATER_TRIAGE_CRATES_IO: server.url },
    published,
  });
  const { outcomes, report } = await triage([output]);
  expect([code, outcomes]).toEqual([
    0,
    { first: 'regressed', second: 'passed', is_named: 'passed', absent: 'inconclusive' },
  ]);
  expect(report.builds[0].passedOver).toEqual([
    { id: 'reg/rotten/1.0.0', reason: expect.stringContaining('neither side') },
  ]);
  expect(report.crates.find(({ id }) => id === 'absent').end.evidence.text).toContain('no matching package');
  expect(server.requests[0].headers['user-agent']).toMatch(/^crater-triage\/\S+ \(.+\)$/);
  expect(server.askedAt[1] - server.askedAt[0]).toBeGreaterThan(1000);

  const shares = await Promise.all(
    ['1/2', '2/2'].map((share) =>
      build(['top:3', '--share', share], { env: { CRATER_TRIAGE_CRATES_IO: server.url }, published }),
    ),
  );
  expect((await triage(shares.map((share) => share.output))).outcomes).toMatchObject({
    first: 'regressed',
    second: 'passed',
  });
});

test("a repository, a ref, a path dependency and an odd name are each built, and the user's files stay as they were", async () => {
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
    folderOf(under('$(touch x); "a b"', user('odd', 'pop', 'stack = "1"'))),
    '$(touch x); "a b"',
  );
  const before = [filesIn(library), filesIn(hostile)];
  const env = {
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

const ANSWERS = (value) => rustPackage('stack', `pub fn peek() -> u8 { ${value} }\n`);
const ASKS = '#[test] fn asks() { assert_eq!(stack::peek(), 1) }';

test('only a failed test gets a second round, which tells a flake from a break', async () => {
  const counter = JSON.stringify(join(folderOf(), 'ran'));
  const flaky = `#[test] fn old() { panic!() }\n#[test] fn once() { if std::fs::create_dir(${counter}).is_ok() { panic!() } }`;
  const folder = folderOf({
    ...under('flaky', rustPackage('flaky', flaky, { dependencies: 'stack = "1"' })),
    ...under('asks', rustPackage('asks', ASKS, { dependencies: 'stack = "1"' })),
    ...under('pops', user('pops')),
    ...under('fine', user('fine', 'peek')),
  });
  const { outcomes, output } = await build(
    ['--sandbox', 'off', ...readdirSync(folder).map((name) => join(folder, name))],
    { cwd: repositoryOf(BEFORE, ANSWERS(2)) },
  );
  expect(await outcomes()).toEqual({ flaky: 'flaky', asks: 'regressed', pops: 'regressed', fine: 'passed' });
  const logsOf = (name) => readdirSync(join(output, 'builds')).filter((file) => file.includes(name)).length;
  expect(['fine', 'pops', 'asks'].map(logsOf)).toEqual([1, 2, 4]);
});

test('a hang behind an example that never compiled is a regression', async () => {
  const { outcomes } = await build(['--timeout', '5', dependent(ASKS, { 'examples/e.rs': 'oops' })], {
    cwd: repositoryOf(BEFORE, ANSWERS('loop { std::thread::park() }')),
  });
  expect(await outcomes()).toEqual({ app: 'regressed' });
});

test("both sides start from the dependent's lockfile, whatever the other did to it", async () => {
  const digits = (version) => rustPackage('digits', `pub const V: &str = "${version}";`, { version });
  const stack = (requirement) => rustPackage('stack', '', { dependencies: `digits = "${requirement}"` });
  const lock = ['app', 'digits', 'stack']
    .map(
      (name) =>
        `[[package]]\nname = "${name}"\nversion = "1.0.0"\n${name === 'app' ? 'dependencies = ["digits", "stack"]' : 'source = "registry+https://github.com/rust-lang/crates.io-index"'}\n`,
    )
    .join('');
  const app = dependent(
    '#[test] fn t() { assert_eq!(digits::V, "1.0.0") }',
    { 'Cargo.lock': `version = 3\n${lock}` },
    { dependencies: 'stack = "1"\ndigits = "1"' },
  );
  const { outcomes } = await build([app], {
    cwd: repositoryOf(stack('1'), stack('1.5')),
    published: { stack: stack('1'), old: digits('1.0.0'), newer: digits('1.5.0') },
  });
  expect(await outcomes()).toEqual({ app: 'regressed' });
});

test('a feature that a new minor version removes is a break, though cargo would stay on the old one', async () => {
  const stack = (version, more) => rustPackage('stack', '', { version, more });
  const old = stack('1.0.0', '[features]\nfast = []');
  const { outcomes } = await build(
    [dependent('', {}, { dependencies: 'stack = { version = "1", features = ["fast"] }' })],
    { cwd: repositoryOf(old, stack('1.1.0', '')), published: { stack: old } },
  );
  expect(await outcomes()).toEqual({ app: 'regressed' });
});

test('denied warnings and a raised rust-version are listed, and fail nothing', async () => {
  const cwd = repositoryOf(BEFORE, {
    'Cargo.toml': String(BEFORE['Cargo.toml']).replace('edition', 'rust-version = "1.70"\nedition'),
    'src/lib.rs': '#[deprecated] pub fn pop() -> u8 { 1 }',
  });
  const app = dependent(
    '#![deny(warnings)]\n#![doc(test(attr(deny(warnings))))]\nfn unused() {}\n/// ```\n/// stack::pop();\n/// ```\npub fn run() -> u8 { stack::pop() }',
  );
  writeFileSync(
    join(app, 'Cargo.toml'),
    readFileSync(join(app, 'Cargo.toml'), 'utf8').replace('edition', 'rust-version = "1.60"\nedition'),
  );
  const { code, report } = await triage([
    (await build([app], { cwd, env: { RUSTFLAGS: '-D warnings' } })).output,
  ]);
  expect([code, report.newWarnings.map(({ message }) => message)]).toEqual([
    0,
    [expect.stringContaining('needs Rust 1.70'), expect.stringContaining('deprecated function')],
  ]);
});

test("a dependent's own cfg flags, vendored crates and patch of the library do not keep it from being tested", async () => {
  const app = dependent(
    '#[cfg(special)] pub fn run() -> u8 { private::f(); stack::pop() }',
    {
      '.cargo/config.toml':
        '[build]\nrustflags = ["--cfg", "special"]\n[source.crates-io]\nreplace-with = "v"\n[source.v]\ndirectory = "vendor"\n',
      ...under('vendor/private', {
        ...rustPackage('private', 'pub fn f() {}'),
        '.cargo-checksum.json': '{"files":{}}',
      }),
      ...under('fork', BEFORE),
    },
    { dependencies: 'stack = "1"\nprivate = "1"', more: '[patch.crates-io]\nstack = { path = "fork" }' },
  );
  expect(await (await build([app])).outcomes()).toEqual({ app: 'regressed' });
});

test('the config file chooses the member, the features, the tests and the variables', async () => {
  const source =
    '#[cfg(feature = "extra")] mod net { #[test] fn t() { assert_eq!(stack::peek(), 1) } }\n#[cfg(feature = "extra")] mod subnet { #[test] fn t() { std::env::var("GIVEN").unwrap(); } }';
  const app = folderOf({
    'Cargo.toml': '[workspace]\nmembers = ["core", "cli"]',
    ...under(
      'core',
      rustPackage('app-core', source, { dependencies: 'stack = "1"', more: '[features]\nextra = []' }),
    ),
    ...under('cli', user('cli')),
  });
  const config = fileOf(
    'c.yml',
    JSON.stringify({
      dependents: [
        {
          name: app,
          package: 'app-core',
          features: ['extra'],
          'skip-tests': ['net::*'],
          env: { GIVEN: '1' },
        },
      ],
    }),
  );
  const { outcomes, logs } = await build(['--config', config], { cwd: repositoryOf(BEFORE, ANSWERS(2)) });
  expect([await outcomes(), logs()]).toEqual([
    { logs: 'passed' },
    expect.stringContaining('test subnet::t ... ok'),
  ]);
});

test('a pull request is compared with its base, and a push with what came before', async () => {
  const cwd = repositoryOf(BEFORE, AFTER);
  const base = git(cwd, 'rev-parse', 'HEAD');
  git(cwd, 'switch', '-c', 'topic');
  git(cwd, 'commit', '-am', 'Change');
  const head = git(cwd, 'rev-parse', 'HEAD');
  git(cwd, 'switch', '--detach', base);
  git(cwd, 'merge', '--no-ff', '-m', 'Merge', 'topic');
  for (const event of [{ pull_request: { base: { sha: base }, head: { sha: head } } }, { before: base }]) {
    const output = join(folderOf(), 'out');
    const env = {
      ...cargoEnvironment({ stack: BEFORE }),
      GITHUB_EVENT_PATH: fileOf('event.json', JSON.stringify(event)),
      INPUT_OUTPUT: output,
      INPUT_DEPENDENTS: folderOf(user('app')),
    };
    await node([resolve('dist/build-action/index.js')], { cwd, env });
    expect((await triage([output])).outcomes).toEqual({ logs: 'regressed' });
  }
});

test('a change that leaves the packages as they were passes at once', async () => {
  const files = {
    ...BEFORE,
    'Cargo.toml': String(BEFORE['Cargo.toml']).replace('edition', 'include = ["src"]\nedition'),
    'notes.md': 'Old',
  };
  const { output } = await build(['top:3'], { cwd: repositoryOf(files, { 'notes.md': 'New' }) });
  expect(await cli([output])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('leaves the packages as they were'),
  });
});

test('two sides that are one commit, and a submodule that is not checked out, are errors with a remedy', async () => {
  expect((await build(['app'], { cwd: repositoryOf(BEFORE) })).stderr).toMatch(
    /no change to test\. Give an earlier commit/,
  );
  const cwd = repositoryOf(BEFORE, AFTER);
  mkdirSync(join(cwd, 'shared'));
  git(cwd, 'update-index', '--add', '--cacheinfo', `160000,${'a'.repeat(40)},shared`);
  expect((await build(['app'], { cwd })).stderr).toMatch(
    /shared is not checked out\. Run "git submodule update/,
  );
});

test("a run replaces only its own earlier logs, and after a mistake they do not pass for this run's", async () => {
  const { output, outcomes } = await build(['--share', '1/2', folderOf(user('app'))]);
  await build(['--output', output, folderOf(user('app', 'peek'))]);
  writeFileSync(join(output, 'builds/notes.md'), 'Mine');
  expect([await outcomes(), readdirSync(output)]).toEqual([{ logs: 'passed' }, ['.gitignore', 'builds']]);
  await build(['--output', output, '--timeout', 'soon', 'app']);
  expect(await cli([output])).toMatchObject({ code: 2, stderr: expect.stringContaining('did not finish') });
  await build(['--output', output, folderOf(user('app'))]);
  expect([await outcomes(), existsSync(join(output, 'builds/notes.md'))]).toEqual([
    { logs: 'regressed' },
    true,
  ]);
});

test.each(['.', 'src'])("--output %s leaves the library's own files in its copy", async (output) => {
  const cwd = repositoryOf(BEFORE, AFTER);
  await build(['--output', output, folderOf(user('app', 'peek'))], { cwd });
  expect((await triage([join(cwd, output, 'builds')])).outcomes).toEqual({ logs: 'passed' });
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
    [['app'], { PATH: '/nowhere' }, /rustc was not found\. Install Rust/],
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
  expect(stdout).toContain('`u8::is_multiple_of`');
  const commands = /```sh\n([^]*?)```/.exec(stdout)[1];
  const { stderr } = spawnSync('sh', ['-c', commands], {
    cwd: join(folder, 'clash'),
    encoding: 'utf8',
    env: cargoEnvironment(),
  });
  expect(stderr).toContain('error[E0061]');
});
