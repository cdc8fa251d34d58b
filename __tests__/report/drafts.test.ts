import { expect, test } from '@jest/globals';
import { folderOf } from '../helpers/files.js';
import { dependencyError, reportTree, RUNS, testRun } from '../helpers/logs.js';
import { cli } from '../helpers/run.js';

const { pass, error } = RUNS;

async function report(format, crates, { end = '1.99.0-beta.1', action = undefined } = {}) {
  const withToolchains = Object.entries<object[]>(crates).map(([name, runs]) => [
    name,
    runs.map((run, side) => ({ ...run, toolchain: ['1.98.0', end][side] })),
  ]);
  const logs = folderOf(reportTree(Object.fromEntries(withToolchains), { action }));
  return (await cli([logs, '--format', format])).stdout;
}

test('a draft bisects a numbered beta, with its target and its component', async () => {
  const draft = await report(
    'issues',
    { 'a-1.0.0': [pass, { ...error, at: 'clippy' }] },
    { end: '1.99.0-beta.1+target=i686-unknown-linux-gnu', action: 'linting' },
  );
  expect(draft).toContain(
    'cargo bisect-rustc --start 1.98.0 --component clippy --target i686-unknown-linux-gnu --',
  );
  expect(draft).toContain('regression-from-stable-to-beta');
});

test('a draft says which part worked, of a crate that failed at the start too', async () => {
  const tests = (failed, passed) => ({ at: 'test', output: testRun(failed, passed) });
  const draft = await report(
    'issues',
    { 'a-1.0.0': [tests({ old: 'no' }, ['adds']), tests({ old: 'no', adds: 'wrong sum' }, [])] },
    { action: 'testing' },
  );
  expect(draft).toContain('its test `adds` passed');
  expect(draft).toMatch(/bisect-rustc .* --exact adds\n/);
  expect(draft).not.toContain('Worked on');
});

test('a version that the same change breaks is no fix', async () => {
  const through = (version) => [pass, { at: 'check', output: dependencyError('rowset', version) }];
  const crates = { 'a-1.0.0': through('0.2.3'), 'rowset-0.2.9': [pass, pass] };
  expect(await report('markdown', crates)).toContain('cargo update -p rowset');
  expect(await report('markdown', { ...crates, 'b-1.0.0': through('0.2.9') })).not.toContain('cargo update');
});
