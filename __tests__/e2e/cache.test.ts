/** The builder's cache may save time, and may never decide a verdict. */

import { readFileSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { BEFORE, build, cargoEnvironment, dependent, repositoryOf, rustPackage } from '../helpers/cargo.js';
import { filesIn } from '../helpers/files.js';

const digits = (value) => rustPackage('digits', `pub fn one() -> u8 { ${value} }`);
const answering = (value) => rustPackage('stack', `pub fn peek() -> u8 { ${value} }\n`);

function oneCache() {
  const cwd = repositoryOf(BEFORE);
  const env = cargoEnvironment({ stack: BEFORE, digits: digits(1) });
  const app = dependent(
    '#[test] fn t() { assert_eq!(stack::peek() + digits::one(), 2) }',
    {},
    { dependencies: 'stack = "1"\ndigits = "1"' },
  );
  const push = async (value, ...args) => {
    writeFileSync(join(cwd, 'src/lib.rs'), answering(value)['src/lib.rs']);
    const { outcomes, output, stderr: progress } = await build([app, ...args], { cwd, env });
    // A second round may be built from an empty folder on purpose.
    const log = readFileSync(join(output, 'builds/1-app-after.log'), 'utf8');
    return { outcome: (await outcomes()).app, isCached: !log.includes('Compiling digits'), progress };
  };
  return { push, env, cache: join(env.HOME, '.cache/crater-triage/crater-triage-builds') };
}

test('a harmless change, a break and its mend go through one cache', async () => {
  const { push } = oneCache();
  expect([await push('2 - 1'), await push('2'), await push('1')]).toMatchObject([
    { outcome: 'passed', isCached: false, progress: expect.stringMatching(/\[1\/1\] app\n.*passed \(\d/) },
    { outcome: 'regressed', isCached: true },
    { outcome: 'passed', isCached: true },
  ]);
});

test('a damaged cache, or one that is in use, only costs time', async () => {
  const { push, cache } = oneCache();
  await push('1');
  for (const [name, bytes] of Object.entries(filesIn(cache)))
    if (name.endsWith('.rlib')) writeFileSync(join(cache, name), bytes.fill(0, 200));
  expect(await push('1')).toMatchObject({ outcome: 'passed', isCached: false });
  writeFileSync(join(cache, 'builds/shared.json'), '{"units":');
  expect(await push('1')).toMatchObject({ outcome: 'passed', isCached: false });
  writeFileSync(join(cache, 'lock'), `${hostname()} ${process.pid}`);
  expect(await push('1')).toMatchObject({
    outcome: 'passed',
    isCached: false,
    progress: expect.stringContaining('Another run'),
  });
});

test('the same version with other contents is built again', async () => {
  const { push, env } = oneCache();
  await push('1');
  const registry = JSON.parse(
    /directory = (.*)/.exec(readFileSync(join(env.CARGO_HOME, 'config.toml'), 'utf8'))[1],
  );
  writeFileSync(join(registry, 'digits/src/lib.rs'), digits(2)['src/lib.rs']);
  expect((await push('0')).outcome).toBe('passed');
});

test('it keeps to its size', async () => {
  const { push, cache } = oneCache();
  await push('1', '--cache-size', '0');
  expect(Object.keys(filesIn(cache)).filter((name) => name.includes('digits'))).toEqual([]);
});
