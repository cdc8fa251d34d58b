/** From red to the cause, with real cargo and git. */
import { spawnSync } from 'node:child_process';
import { chmodSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from '@jest/globals';
import { AFTER, BEFORE, build, cargoEnvironment, dependent, git, repositoryOf } from '../helpers/cargo.js';
import { folderOf } from '../helpers/files.js';
import { cli, MANIFEST, triage } from '../helpers/run.js';

const CALLER = 'pub fn run() -> u8 { stack::pop() }\n';

function shell(script, cwd, env) {
  const programs = folderOf({
    'crater-triage-build': `#!/bin/sh\nexec ${process.execPath} ${resolve(MANIFEST.bin['crater-triage-build'])} "$@"\n`,
  });
  chmodSync(join(programs, 'crater-triage-build'), 0o755);
  const { status, stdout, stderr } = spawnSync('sh', ['-c', script], {
    cwd,
    env: { ...env, PATH: `${programs}:${env.PATH}` },
    encoding: 'utf8',
  });
  return { status, printed: stdout + stderr };
}

const commandIn = (report) => /crater-triage-build [^\n`]*/.exec(report)[0];

test("the command in a library's comment shows the same error, with the features that it took", async () => {
  const cwd = repositoryOf(BEFORE, AFTER);
  const app = dependent(`#[cfg(feature = "more")] ${CALLER}`, {}, { more: '[features]\nmore = []' });
  const first = await build([app, '--features', 'more', '--fail-on', 'regression'], { cwd });
  expect(first).toMatchObject({ code: 1, stdout: expect.stringContaining('pop was removed') });
  const command = commandIn((await cli([first.output, '--format', 'markdown'])).stdout);
  expect(shell(command, cwd, cargoEnvironment({ stack: BEFORE })).printed).toContain(
    'cannot find function `pop`',
  );
  expect(git(cwd, 'status', '--porcelain')).not.toContain('crater-logs');
});

test('between two toolchains, the command in a draft shows the same error, and the kept folder is fit for a reducer', async () => {
  const RUSTUP_HOME = folderOf();
  const env = { ...cargoEnvironment(), RUSTUP_HOME };
  const sysroot = spawnSync('rustc', ['--print', 'sysroot'], { encoding: 'utf8' }).stdout.trim();
  shell(
    `rustup toolchain link old ${process.env.OLD_RUST} && rustup toolchain link new ${sysroot}`,
    '.',
    env,
  );
  const source =
    'trait Own { fn is_multiple_of(self) -> bool; }\nimpl Own for u8 { fn is_multiple_of(self) -> bool { true } }\npub fn run() -> bool { 4u8.is_multiple_of() }\n';
  const [cwd, kept] = [folderOf(), join(folderOf(), 'kept')];
  const app = dependent(source, {}, { dependencies: '' });
  const { output } = await build(
    [app, '--start-toolchain', 'old', '--end-toolchain', 'new', '--keep', kept],
    { cwd, env },
  );
  const draft = (await cli([output, '--format', 'issues'])).stdout;
  for (const said of ["std's new", 'rustc -vV', 'release: 1.85']) expect(draft).toContain(said);
  expect(shell(commandIn(draft), cwd, env).printed).toContain('E0061');

  const folder = join(kept, 'app');
  expect(shell('./interesting.sh', folder, env)).toMatchObject({ status: 0 });
  // Cvise runs it in a folder that holds only its variants.
  expect(shell(join(folder, 'interesting.sh'), folderOf({ 'lib.rs': '' }), env).status).not.toBe(0);
  writeFileSync(join(folder, 'source/src/lib.rs'), 'pub fn run() -> bool { 4u8.is_multiple_of() }\n');
  expect(shell('./interesting.sh', folder, env).status).not.toBe(0);
}, 120_000);

test('a kept dependent fails until the library or its own source is mended', async () => {
  const [cwd, kept] = [repositoryOf(BEFORE, AFTER), join(folderOf(), 'kept')];
  const env = cargoEnvironment({ stack: BEFORE });
  await build([dependent(CALLER), '--keep', kept], { cwd, env });
  const reproduce = () => shell('./reproduce.sh', join(kept, 'app'), env);
  expect(reproduce()).toEqual({
    status: 101,
    printed: expect.stringContaining('cannot find function `pop`'),
  });
  writeFileSync(join(cwd, 'src/lib.rs'), BEFORE['src/lib.rs']);
  expect(reproduce().status).toBe(0);
  expect(existsSync(join(kept, '.gitignore'))).toBe(true);
});

test("--keep refuses a folder that holds another's files", async () => {
  const kept = folderOf({ 'notes.txt': 'mine' });
  expect(await build([dependent(CALLER), '--keep', kept])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(kept),
  });
  expect(readFileSync(join(kept, 'notes.txt'), 'utf8')).toBe('mine');
});

test('among 64 commits, the one that broke a dependent is found in at most eight more builds', async () => {
  const cwd = repositoryOf(BEFORE);
  git(cwd, 'checkout', '-b', 'topic');
  for (let step = 1; step <= 64; step++) {
    writeFileSync(join(cwd, 'src/lib.rs'), `${(step < 23 ? BEFORE : AFTER)['src/lib.rs']}// ${step}\n`);
    git(cwd, 'commit', '-am', `Step ${step}`);
  }
  const journal = join(folderOf(), 'builds');
  const command = `tail -1 "$(cargo metadata --format-version 1 | grep -o '"src_path":"[^"]*stack[^"]*"' | cut -d'"' -f4)" >>${journal}; cargo check`;
  const { output } = await build([dependent(CALLER), '--sandbox', 'off', '--command', command], { cwd });
  expect((await triage([output])).report.changes).toMatchObject([
    { bisected: { commit: git(cwd, 'rev-parse', 'HEAD~41'), subject: 'Step 23' } },
  ]);
  const [end, base, ...more] = readFileSync(journal, 'utf8').trim().split('\n');
  expect([end, more.includes(base)]).toEqual(['// 64', false]);
  expect(more.length).toBeLessThanOrEqual(8);
  expect(git(cwd, 'status', '--porcelain')).toBe('');
}, 120_000);
