import { expect, test } from '@jest/globals';
import { apiKey, buildFolderName, startWarningsKey } from '../../../src/builder/plan/cache-keys.js';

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
