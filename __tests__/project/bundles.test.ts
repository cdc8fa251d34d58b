import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { DEMO, fileOf } from '../helpers/files.js';
import { cli, MANIFEST, node } from '../helpers/run.js';

test.each([
  ['cli', 1],
  ['action', 1],
  ['build-cli', 2],
  ['build-action', 1],
])('%s ends by itself, since a forced exit can hang', async (bundle, code) => {
  const args = ['--trace-exit', `dist/${bundle}/index.js`, bundle === 'cli' ? DEMO : '--no-such-flag'];
  const result = await node(args, {});
  expect(result.stderr).not.toContain('Exited the environment');
  expect(result.code).toBe(code);
});

test('something left open neither keeps the process alive, nor changes its code or its output', async () => {
  const holder = fileOf('holder.cjs', 'setInterval(() => {}, 1000);');
  expect(await cli([DEMO], { env: { NODE_OPTIONS: `--require ${holder}` } })).toEqual(await cli([DEMO]));
});

test('every package that is bundled has its licence beside it', () => {
  const licences = ['action', 'build-action']
    .map((bundle) => readFileSync(`dist/${bundle}/licenses.txt`, 'utf8'))
    .join('\n\n');
  for (const name of Object.keys(MANIFEST.dependencies))
    expect(licences).toMatch(new RegExp(`^${name}\\n.+\\n(?:.*\\n){0,6}.*Copyright`, 'm'));
});
