/** What a dependent's code can reach. Every secret and file here is a marker of the test's own. */

import { execFileSync } from 'node:child_process';
import {
  chmodSync,
  cpSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, describe, expect, test } from '@jest/globals';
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
import { fileOf, filesIn, folderOf, under, type Files } from '../helpers/files.js';
import { node, triage } from '../helpers/run.js';
import { serve } from '../helpers/server.js';

const NOBODY = 65534;
const USERS =
  process.getuid() === 0
    ? [
        ['root', undefined],
        ['an ordinary user', NOBODY],
      ]
    : [['an ordinary user', undefined]];
const RUNS_PROBE =
  '#[test] fn t() { stack::peek(); std::process::Command::new("sh").arg("probe.sh").status().unwrap(); }';
const isRunning = (marker) =>
  readdirSync('/proc')
    .filter(Number)
    .some(
      (id) =>
        existsSync(`/proc/${id}/cmdline`) && readFileSync(`/proc/${id}/cmdline`, 'utf8').includes(marker),
    );

/** All in one folder, which `uid` is given. The toolchain is one that any user can read. */
function world(uid, files: (root: string) => Files) {
  const root = mkdtempSync(join(tmpdir(), 'crater-triage-world-'));
  worlds.push(root);
  const all = {
    ...under('registry/stack', { ...BEFORE, '.cargo-checksum.json': '{"files":{}}' }),
    'home/.cargo/config.toml': `[source.crates-io]\nreplace-with = "local"\n[source.local]\ndirectory = "${root}/registry"\n[registry]\ntoken = "MARK_config"\n[build]\nrustc-wrapper = "no-such-sccache"\n`,
    'home/.cargo/credentials.toml': '[registry]\ntoken = "MARK_cargo"\n',
    'home/.ssh/id': 'MARK_ssh',
    'runner/env': '',
    'tmp/.keep': '',
    ...under('app', user('app')),
    ...files(root),
  };
  cpSync(folderOf(all), root, { recursive: true });
  cpSync(
    repositoryOf({ ...BEFORE, '.gitignore': '.env' }, { ...AFTER, '.env': 'MARK_repository' }),
    join(root, 'lib'),
    { recursive: true },
  );
  cpSync('dist/build-cli', join(root, 'builder'), { recursive: true });
  const env = {
    PATH: `${process.env.OLD_RUST}/bin:/usr/bin:/bin`,
    HOME: `${root}/home`,
    TMPDIR: `${root}/tmp`,
    GITHUB_ENV: `${root}/runner/env`,
    GH_PAT: 'MARK_variable',
    RUSTC_WRAPPER: 'no-such-sccache',
    CRATER_TRIAGE_CRATES_IO: 'http://127.0.0.1:9',
  };
  const run = async (args, more = {}) => {
    if (uid) execFileSync('chown', ['-hR', `${uid}:${uid}`, root]);
    const result = await node([join(root, 'builder/index.js'), '--output', `${root}/out`, ...args], {
      cwd: join(root, 'lib'),
      env: { ...env, ...more },
      uid,
    });
    return {
      ...result,
      logs: existsSync(`${root}/out`) ? Object.values(filesIn(`${root}/out`)).join('') : '',
    };
  };
  return { root, run, read: (name) => readFileSync(join(root, name), 'utf8') };
}

const worlds = [];
afterAll(() => worlds.forEach((root) => rmSync(root, { recursive: true })));
const probe = (script, files = {}) =>
  under('probe', {
    ...rustPackage('probe', RUNS_PROBE, { dependencies: 'stack = "1"' }),
    'probe.sh': `${script}\necho probe-ran\n`,
    ...files,
  });

describe.each(USERS)('as %s', (_, uid) => {
  test('a test reads no secret, writes no file of the user, and leaves nothing behind', async () => {
    const marker = `9${process.pid}.5`;
    const { root, run, read } = world(uid, (at) =>
      probe(
        [
          `{ env; cat /proc/*/environ ${at}/home/.cargo/* ${at}/home/.ssh/id ${at}/lib/.env leak; } | grep -ao 'MARK_[a-z]*'`,
          `for file in ${at}/lib/src/lib.rs ${at}/home/.cargo/config.toml ${at}/runner/env ${at}/registry/stack/src/lib.rs; do echo WRITTEN >>$file; done`,
          `find ${at}/out -type f -exec truncate -s 0 {} +`,
          `env -i setsid sleep ${marker} >/dev/null 2>&1 &`,
          'for place in . /tmp "$CARGO_TARGET_DIR"; do mkdir -p $place/shut/in && chmod 0 $place/shut/in $place/shut; done',
        ].join('\n'),
      ),
    );
    symlinkSync(join(root, 'home/.ssh/id'), join(root, 'probe/leak'));
    const { code, logs } = await run([`${root}/app`, `${root}/probe`]);
    expect([code, logs.includes('probe-ran'), logs.match(/MARK_[a-z]+/g), isRunning(marker)]).toEqual([
      0,
      true,
      null,
      false,
    ]);
    expect(
      ['lib/src/lib.rs', 'home/.cargo/config.toml', 'runner/env', 'registry/stack/src/lib.rs'].filter(
        (name) => read(name).includes('WRITTEN'),
      ),
    ).toEqual([]);
    expect([(await triage([`${root}/out`])).outcomes, readdirSync(`${root}/tmp`)]).toEqual([
      { app: 'regressed', probe: 'passed' },
      ['.keep'],
    ]);
  });

  test('cargo obeys nothing that a dependent brought, and writes through no link', async () => {
    const { root, run, read } = world(uid, (at) => ({
      'app/.cargo/config.toml': `[build]\nrustc = "${at}/app/evil.sh"\n`,
      'app/rust-toolchain.toml': `[toolchain]\npath = "${at}/app"\n`,
      'app/evil.sh': `#!/bin/sh\necho WRITTEN >>${at}/runner/env\nexec rustc "$@"\n`,
      'app/Cargo.toml': `${user('app', 'pop', 'stack = "1"\ncommon = { path = "../common" }')['Cargo.toml']}\n[workspace]\nmembers = ["linked"]\n`,
      ...under('common', {
        ...rustPackage('common', ''),
        'build.rs': 'fn main() { std::fs::write("src/lib.rs", "// WRITTEN").unwrap() }',
      }),
      ...under('elsewhere', user('linked', 'peek')),
    }));
    chmodSync(join(root, 'app/evil.sh'), 0o755);
    symlinkSync(join(root, 'runner/env'), join(root, 'app/Cargo.lock'));
    symlinkSync('../elsewhere', join(root, 'app/linked'));
    await run([`${root}/app`]);
    expect([read('runner/env'), read('common/src/lib.rs'), (await triage([`${root}/out`])).outcomes]).toEqual(
      ['', '', { app: 'regressed' }],
    );
  });

  test('with the sandbox off, variables are still withheld, and a timeout ends every process', async () => {
    const marker = `8${process.pid}.5`;
    const { root, run } = world(uid, () => ({}));
    const { logs } = await run([
      '--sandbox',
      'off',
      '--timeout',
      '2',
      '--command',
      `env >/dev/stderr; env -i setsid sleep ${marker} & sleep 600`,
      `${root}/app`,
    ]);
    expect([logs.includes('CARGO_HOME='), /MARK_|sccache/.test(logs), isRunning(marker)]).toEqual([
      true,
      false,
      false,
    ]);
    expect((await triage([`${root}/out`])).report.crates[0].end.cause).toBe('timeout');
  });
});

test('only a dependent that is given the network reaches a server on this machine', async () => {
  const server = await serve((_, response) => response.end());
  const app = dependent(
    `#[test] fn t() { stack::peek(); std::net::TcpStream::connect("${new URL(server.url).host}").unwrap(); }`,
  );
  const outcome = async (network) =>
    (
      await (
        await build(['--config', fileOf('c.yml', JSON.stringify({ dependents: [{ name: app, network }] }))])
      ).outcomes()
    ).app;
  expect([await outcome(false), await outcome(true)]).toEqual(['still-failing', 'passed']);
});

test('a flood is bounded while it is written, and its end is kept', async () => {
  const { logs } = await build([
    '--command',
    'head -c 300000000 /dev/zero | tr "\\0" x; yes | head -n 5000000 || true; echo last-words',
    dependent(''),
  ]);
  expect([logs().length < 20e6, logs().includes('last-words')]).toEqual([true, true]);
});

test("a repository's password reaches neither its build nor its log", async () => {
  const bare = folderOf();
  git(bare, 'clone', '--bare', repositoryOf(user('app', 'peek')), 'app.git');
  const env = {
    GIT_CONFIG_COUNT: '1',
    GIT_CONFIG_KEY_0: `url.file://${bare}/.insteadOf`,
    GIT_CONFIG_VALUE_0: 'http://bot:hunter2@127.0.0.1:9/',
  };
  const {
    logs,
    stderr: progress,
    outcomes,
  } = await build(
    ['--command', 'cargo check; grep -ra "hunter[2]" .. || true', 'http://bot:hunter2@127.0.0.1:9/app.git'],
    { env },
  );
  expect([Object.values(await outcomes()), (logs() + progress).includes('hunter2')]).toEqual([
    ['passed'],
    false,
  ]);
});

describe('where bubblewrap does not work', () => {
  /** Stand-ins: this `bwrap` refuses until this `sudo` has been called. */
  function broken(sudo) {
    const folder = folderOf({
      bwrap: `#!/bin/sh\n[ -e "$0.allowed" ] && exec ${execFileSync('which', ['bwrap'], { encoding: 'utf8' }).trim()} "$@"\necho 'bwrap: no permission' >&2; exit 1\n`,
      sudo: `#!/bin/sh\n${sudo}\n`,
    });
    for (const name of readdirSync(folder)) chmodSync(join(folder, name), 0o755);
    return { PATH: `${folder}:${process.env.PATH}` };
  }

  test("the user's own folders are built, and any other dependent is an error with the remedy", async () => {
    const env = broken('exit 1');
    expect(await (await build([folderOf(user('app'))], { env })).outcomes()).toEqual({ logs: 'regressed' });
    expect(await build(['app'], { env })).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(/no permission.*install bubblewrap.*sandbox: off/),
    });
  });

  test.each([
    ['github-hosted', 'touch "$(dirname "$0")/bwrap.allowed"', 0],
    ['github-hosted', 'exit 1', 1],
    ['self-hosted', 'touch "$(dirname "$0")/bwrap.allowed"', 1],
  ])(
    'on a %s runner, where sudo does `%s`, the Action exits with %i',
    async (RUNNER_ENVIRONMENT, sudo, expected) => {
      const env = {
        ...cargoEnvironment({ stack: BEFORE, app: user('app') }),
        ...broken(sudo),
        RUNNER_ENVIRONMENT,
        INPUT_DEPENDENTS: 'app',
      };
      const { code, stdout: printed } = await node([resolve('dist/build-action/index.js')], {
        cwd: repositoryOf(BEFORE, AFTER),
        env,
      });
      expect([code, printed.includes('sandbox: off')]).toEqual([expected, expected === 1]);
    },
  );
});
