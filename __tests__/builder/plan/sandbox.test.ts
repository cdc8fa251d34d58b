import { describe, expect, test } from '@jest/globals';
import { accessOf, sandboxArguments } from '../../../src/builder/plan/sandbox.js';

describe('the sandbox', () => {
  const argumentsWith = (settings = {}) =>
    sandboxArguments({
      ...accessOf(
        {
          dependent: { tree: '/scratch/app', settings },
          folder: '/scratch/app',
          cargoPatch: { registry: '/scratch/packages' },
        },
        '/scratch/build',
      ),
      own: { home: '/scratch/home', tmp: '/scratch/tmp', cargo: '/scratch/cargo' },
      cargoHome: '/home/user/.cargo',
      hiddenFolders: ['/home/user', '/usr/src/repository'],
      programFolders: ['/opt/bin', '/home/user/bin'].map((path) => ({ path, real: path })),
      settingNames: ['passwd', 'shadow'],
      emptyFolders: [],
    });
  const after = (flag, args = argumentsWith()) => args.filter((_, index) => args[index - 1] === flag);

  test('shares no namespace, session or capability, and ends with the builder', () => {
    expect(argumentsWith().join(' ')).toMatch(
      /^bwrap --unshare-all --die-with-parent --new-session --cap-drop ALL .* --remount-ro \/ --chdir \/scratch\/app --$/,
    );
  });

  test("lets only the dependent's own folders be written", () => {
    expect(after('--bind')).toEqual([
      '/scratch/tmp',
      '/scratch/home',
      '/scratch/cargo',
      '/scratch/app',
      '/scratch/build',
    ]);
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
});
