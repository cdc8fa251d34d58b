/** What keeps one dependent from the user, and from the others. */
import { describe, expect, test } from '@jest/globals';
import { apiKey, buildFolderName, startWarningsKey } from '../../src/builder/plan/cache-keys.js';
import { sandboxArguments } from '../../src/builder/plan/sandbox.js';
import { buildVariables } from '../../src/builder/plan/variables.js';
import { sandboxConfig } from '../../src/builder/workspace/cargo-home.js';

describe('the sandbox', () => {
  const argumentsWith = (facts = {}) =>
    sandboxArguments({
      cwd: '/scratch/app',
      network: false,
      own: { home: '/scratch/home', tmp: '/scratch/tmp', cargo: '/scratch/cargo' },
      cargoHome: '/home/user/.cargo',
      hiddenFolders: ['/home/user', '/usr/src/repository'],
      programFolders: ['/opt/bin', '/home/user/bin'].map((path) => ({ path, real: path })),
      settingNames: ['passwd', 'shadow'],
      readable: ['/scratch/packages'],
      writable: ['/scratch/app'],
      emptyFolders: [],
      ...facts,
    });
  const after = (flag, args = argumentsWith()) => args.filter((_, index) => args[index - 1] === flag);

  test('shares no namespace, session or capability, and ends with the builder', () => {
    expect(argumentsWith().join(' ')).toMatch(
      /^bwrap --unshare-all --die-with-parent --new-session --cap-drop ALL .* --remount-ro \/ --chdir \/scratch\/app --$/,
    );
  });

  test("lets only the dependent's own folders be written", () => {
    expect(after('--bind')).toEqual(['/scratch/tmp', '/scratch/home', '/scratch/cargo', '/scratch/app']);
    expect(after('--ro-bind-try')).toContain('/scratch/packages');
  });

  test("hides the user's folders and the system's secrets", () => {
    expect(
      after('--ro-bind-try').filter((path) => /^\/(?:opt|home|etc\/(?:passwd|shadow))/.test(path)),
    ).toEqual(['/etc/passwd', '/opt/bin']);
    expect(after('--tmpfs')).toEqual(['/usr/src/repository']);
  });

  test('has the network only where it was asked for', () => {
    expect([false, true].map((network) => argumentsWith({ network }).includes('--share-net'))).toEqual([
      false,
      true,
    ]);
  });

  test("has no password in cargo's config, and no patch of a crate outside the graph", () => {
    const config = sandboxConfig(
      {
        source: { mirror: { registry: 'sparse+https://user:hunter2@mirror.example/' } },
        registries: { own: { index: 'sparse+https://user:hunter2@own.example/' } },
        patch: { 'crates-io': { used: { path: '/used' }, private: { path: '/private' } } },
      },
      ['used'],
      '/local',
    );
    expect(config).toEqual({
      source: { mirror: { 'local-registry': '/local' } },
      registries: { own: { index: 'sparse+https://own.example/' } },
      patch: { 'crates-io': { used: { path: '/used' } } },
    });
  });
});

test('a build gets the variables that compilers need, and no token', () => {
  const variables = buildVariables({
    outside: {
      CC: 'ccache clang',
      GITHUB_TOKEN: 'secret',
      HTTPS_PROXY: 'https://proxy.example',
      RUSTFLAGS: '-g',
    },
    toolchain: { env: {} } as never,
    settings: { name: 'app', env: { MODE: 'test' } },
    ownFlags: [],
    buildFolder: '/build',
  });
  expect(variables).toMatchObject({ CC: 'clang', MODE: 'test', RUSTFLAGS: '--cap-lints=warn -g' });
  expect(JSON.stringify(variables)).not.toMatch(/secret|proxy/);
});

test.each([
  ['nothing', {}, [], true],
  ['"env"', { env: { MODE: 'a' } }, [], false],
  ['the network', { network: true }, [], false],
  ["its cargo config's [env]", {}, [{ MODE: 'a' }], false],
])('a dependent that has %s of its own shares a build folder: %#', (_, settings, variables, shares) => {
  expect(buildFolderName({ id: 'app', settings: { name: 'app', ...settings }, variables }) === 'shared').toBe(
    shares,
  );
});

test.each([
  ['warnings', startWarningsKey, ['base', 'dependent', 'settings', 'commands', 'toolchain', 'rustflags']],
  ['API', apiKey, ['name', 'sources', 'flags', 'toolchain', 'rustflags']],
])("each fact changes the key of the base's %s", (_, key, parts) => {
  const facts = Object.fromEntries(parts.map((part) => [part, 'a']));
  const keys = [facts, ...parts.map((part) => ({ ...facts, [part]: 'b' }))].map((one) => key(one as never));
  expect(new Set(keys).size).toBe(parts.length + 1);
});
