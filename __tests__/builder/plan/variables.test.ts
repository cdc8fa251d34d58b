import { expect, test } from '@jest/globals';
import { buildVariables } from '../../../src/builder/plan/variables.js';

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
