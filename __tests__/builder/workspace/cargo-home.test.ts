import { expect, test } from '@jest/globals';
import { sandboxConfig } from '../../../src/builder/workspace/cargo-home.js';

test("the sandbox has no password in cargo's config, and no patch of a crate outside the graph", () => {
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
