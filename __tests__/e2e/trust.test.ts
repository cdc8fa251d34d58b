/** A crate that plain cargo builds is built, and nothing that fails anyway hides a break. */
import { json } from '../helpers/server.js';
import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { AFTER, BEFORE, build, dependent, git, repositoryOf, rustPackage, user } from '../helpers/cargo.js';
import { cratesIo } from '../helpers/crates-io.js';
import { fileOf, folderOf, under } from '../helpers/files.js';
import { cli, triage } from '../helpers/run.js';

const CALL = 'pub fn run() -> u8 { stack::pop() }\n';
const HARMLESS = { 'src/lib.rs': `${BEFORE['src/lib.rs']}// Harmless\n` };
const manifest = (rest) => ({ 'Cargo.toml': `[package]\nname = "app"\nversion = "1.0.0"\n${rest}\n` });

test.each([
  [
    'the library behind a feature, in edition 2015',
    `#[cfg(feature = "stack")] extern crate stack;\n#[cfg(feature = "stack")] ${CALL}`,
    manifest('[dependencies]\nstack = { version = "1", optional = true }'),
  ],
  [
    'a target with required features',
    '',
    {
      ...manifest(
        'edition = "2021"\n[dependencies]\nstack = "1"\n[features]\ncli = []\n[[bin]]\nname = "tool"\nrequired-features = ["cli"]',
      ),
      'src/bin/tool.rs': 'fn main() { stack::pop(); }',
    },
  ],
  ['a benchmark that needs nightly', CALL, { 'benches/speed.rs': '#![feature(test)]\n' }],
  [
    'a dev-dependency that was never published',
    CALL,
    manifest('edition = "2021"\n[dependencies]\nstack = "1"\n[dev-dependencies]\nunpublished = "1"'),
  ],
])(
  'a dependent with %s passes a harmless change, and is broken by a removal',
  async (_, source, files) => {
    const app = dependent(source, files);
    const outcomeOf = async (after) =>
      (await (await build([app], { cwd: repositoryOf(BEFORE, after) })).outcomes()).app;
    expect([await outcomeOf(HARMLESS), await outcomeOf(AFTER)]).toEqual(['passed', 'regressed']);
  },
  60_000,
);

test('a new error does not hide behind an old one with the same message', async () => {
  const wider = { 'src/lib.rs': 'pub fn pop() -> u16 { 1 }\npub fn peek() -> u8 { 1 }\n' };
  const app = dependent(`pub fn old() -> u8 { 1u16 }\n${CALL}`);
  expect(await (await build([app], { cwd: repositoryOf(BEFORE, wider) })).outcomes()).toEqual({
    app: 'regressed',
  });
});

test("a change of a file's mode is a change", async () => {
  const cwd = repositoryOf({ ...BEFORE, 'tool.sh': '' });
  chmodSync(join(cwd, 'tool.sh'), 0o755);
  expect(await (await build([dependent(CALL)], { cwd })).outcomes()).toEqual({ app: 'passed' });
});

test('a repository with no commit is told so', async () => {
  const cwd = folderOf(BEFORE);
  git(cwd, 'init');
  expect(await build([dependent(CALL)], { cwd })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('no commit yet'),
  });
});

test('a dependent that a merged break left behind blocks nothing, and a patch brings it back', async () => {
  const merged = { ...BEFORE, 'src/lib.rs': AFTER['src/lib.rs'] };
  const cwd = repositoryOf(merged, { 'src/lib.rs': `${merged['src/lib.rs']}// Harmless\n` });
  const app = dependent(CALL);
  const { report } = await triage([(await build([app], { cwd })).output]);
  expect(report).toMatchObject({ verdict: 'pass', crates: [{ gap: 'left-behind' }] });
  const patch = fileOf(
    'app.diff',
    `--- a/src/lib.rs\n+++ b/src/lib.rs\n@@ -1 +1 @@\n-${CALL}+${CALL.replace('pop', 'peek')}`,
  );
  const config = fileOf('config.yml', JSON.stringify({ dependents: [{ name: app, patch }] }));
  expect(await (await build(['--config', config], { cwd })).outcomes()).toEqual({ app: 'passed' });
});

test("one dependent's variables do not reach the next through a shared build script", async () => {
  const shared = {
    ...rustPackage('shared', 'pub const MODE: &str = env!("SEEN");'),
    'build.rs':
      'fn main() { println!("cargo:rerun-if-changed=build.rs\\ncargo:rustc-env=SEEN={}", std::env::var("MODE").unwrap_or_default()); }',
  };
  const expecting = (name, mode) =>
    under(
      name,
      rustPackage(name, `#[test] fn sees() { assert_eq!(shared::MODE, "${mode}") }`, {
        dependencies: 'stack = "1"\nshared = "1"',
      }),
    );
  const folder = folderOf({
    ...expecting('first', 'odd'),
    'first/.cargo/config.toml': '[env]\nMODE = "odd"\n',
    ...expecting('second', ''),
  });
  const { outcomes } = await build([join(folder, 'first'), join(folder, 'second')], {
    cwd: repositoryOf(BEFORE, HARMLESS),
    published: { shared },
  });
  expect(await outcomes()).toEqual({ first: 'passed', second: 'passed' });
});

test('likely:N finds the victim below the top, in one job or in shares, and a search that is cut short is no pass', async () => {
  const published = Object.fromEntries(
    Array.from({ length: 101 }, (_, rank) => [
      `user${rank}`,
      user(`user${rank}`, rank === 100 ? 'pop' : 'peek'),
    ]),
  );
  const server = await cratesIo(Object.keys(published).map((name) => ({ name, req: '^1' })));
  const outputOf = async (...args) =>
    (
      await build(['top:1', 'likely:2', '--cache', 'off', ...args], {
        published,
        env: { CRATER_TRIAGE_CRATES_IO: server.url },
      })
    ).output;
  server.fail(/versions/, (response) => json(response, 200, { versions: [] }));
  const [whole, ...shares] = [
    await outputOf(),
    await outputOf('--share', '1/2'),
    await outputOf('--share', '2/2'),
  ];
  for (const inputs of [[whole], shares])
    expect((await triage(inputs)).outcomes).toEqual({ user0: 'passed', user100: 'regressed' });
  expect((await cli([whole, '--format', 'markdown'])).stdout).toContain('mentions `pop`');

  let asked = 0;
  server.fail(/reverse/, (response, answer) => (asked++ === 0 ? answer(response) : json(response, 403, {})));
  expect((await triage([await outputOf()])).report).toMatchObject({
    verdict: 'inconclusive',
    reasons: ['the search for dependents was cut short'],
  });
}, 300_000);
