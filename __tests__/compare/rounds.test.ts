import { describe, expect, test } from '@jest/globals';
import { fileOf, folderOf } from '../helpers/files.js';
import {
  configJson,
  END,
  manyCrates,
  reportTree,
  resultsJson,
  RUNS,
  START,
  testRun,
} from '../helpers/logs.js';
import { textOf, toHtml } from '../helpers/markdown.js';
import { cli, triage } from '../helpers/run.js';

const { pass, error, diskFull, timeout } = RUNS;
const failsTest = { at: 'test', output: testRun({ 'clock::ticks': 'too slow' }) };
const inBuild = (run) => ({ ...run, at: 'build' });
const round = (experiment, crates, files = {}, shared = {}) =>
  folderOf({ ...reportTree(crates, { experiment, action: 'testing', ...shared }), ...files });
const output = async (format, ...inputs) => (await cli([...inputs, '--format', format])).stdout;
const commandIn = (markdown) => textOf(/<code>(@craterbot [^]*?)<\/code>/.exec(toHtml(markdown))?.[1] ?? '');

test('a whole triage', async () => {
  const first = round('pr-1', {
    'broken-1.0.0': [pass, inBuild(error)],
    'timing-1.0.0': [pass, failsTest],
    'unlucky-1.0.0': [pass, inBuild(diskFull)],
    'org/hidden': [inBuild(timeout), inBuild(error)],
    'fine-1.0.0': [pass, pass],
  });
  const one = await triage([first]);
  expect(one.code).toBe(1);
  expect(await output('retry-list', first)).toBe('broken\norg/hidden\ntiming\nunlucky\n');
  expect(commandIn(await output('markdown', first))).toBe(
    `@craterbot run mode=build-and-test start=${START} end=${END} cap-lints=forbid crates=list:broken,org/hidden,timing,unlucky`,
  );

  const saved = fileOf('round-1.json', one.stdout);
  const second = round('pr-1-1', {
    'broken-1.0.0': [pass, inBuild(error)],
    'timing-1.0.0': [pass, pass],
    'unlucky-1.1.0': [pass, pass],
    'org/hidden': [inBuild(error), inBuild(error)],
  });
  const two = await triage([second, saved]);
  expect([two.code, two.outcomes]).toEqual([
    1,
    {
      broken: 'regressed',
      timing: 'flaky',
      'reg/unlucky/1.1.0': 'passed',
      'gh/org/hidden': 'still-failing',
      fine: 'passed',
    },
  ]);
  expect(two.stdout).toBe((await triage([first, second])).stdout);
  expect(await output('retry-list', saved, second)).toBe('');
  expect(await output('markdown', saved, second)).toContain('1 regression confirmed, 1 flaky, 0 still open');

  const config = ['--config', fileOf('c.yml', `accept:\n  ${two.report.changes[0].accept}\n`)];
  const accepted = await triage([saved, second, ...config]);
  expect([accepted.code, accepted.report.verdict, accepted.outcomes.broken]).toEqual([0, 'pass', 'accepted']);

  const third = round('pr-1-2', { 'broken-1.0.0': [pass, inBuild(RUNS.otherError)] });
  const three = await triage([third, fileOf('round-2.json', accepted.stdout), ...config]);
  expect([three.code, three.outcomes.broken, three.outcomes.timing]).toEqual([1, 'regressed', 'flaky']);
});

describe('over two rounds', () => {
  const broken = inBuild(error);
  const full = inBuild(diskFull);

  test.each([
    ['a pass does not undo a regression', [pass, broken], [pass, pass], { outcome: 'regressed' }, 'a\n'],
    ['nor does a full disk confirm it', [pass, broken], [pass, full], { outcome: 'regressed' }, 'a\n'],
    ['a regression that shows late is open', [pass, full], [pass, broken], { outcome: 'regressed' }, 'a\n'],
    ['a test that fails twice is confirmed', [pass, failsTest], [pass, failsTest], { confirmed: true }, ''],
    [
      'a test that fails in the second alone is flaky',
      [pass, pass],
      [pass, failsTest],
      { outcome: 'flaky' },
      '',
    ],
    [
      'so is one that then fails on both sides',
      [pass, failsTest],
      [failsTest, failsTest],
      { outcome: 'flaky' },
      '',
    ],
    [
      'one cause twice is persistent',
      [pass, full],
      [pass, full],
      { outcome: 'inconclusive', persistent: true },
      '',
    ],
    ['two causes are not', [pass, full], [pass, inBuild(timeout)], { outcome: 'inconclusive' }, 'a\n'],
  ])('%s', async (_, before, after, expected, retry) => {
    const inputs = [round('pr-1', { 'a-1.0.0': before }), round('pr-1-1', { 'a-1.0.0': after })];
    expect((await triage(inputs)).report.crates).toMatchObject([expected]);
    expect(await output('retry-list', ...inputs)).toBe(retry);
  });

  test('a test that passes at another version or commit is not flaky', async () => {
    const { report } = await triage([
      round('pr-1', { 'a-1.0.0': [pass, failsTest], 'org/b': [pass, failsTest] }),
      round('pr-1-1', { 'a-1.0.1': [pass, pass], 'org/b': [pass, pass] }, {}, { commit: 'd'.repeat(40) }),
    ]);
    expect(report.crates.map(({ outcome }) => outcome)).toEqual(['regressed', 'regressed']);
  });

  test('the order is that of their creation, else of their numbers', async () => {
    const dated = (name, day) => ({
      'config.json': configJson({ name, mode: 'build-and-test', created_at: `2026-01-0${day}T00:00:00Z` }),
    });
    const latest = async (tenth, second) =>
      (
        await triage([
          round('pr-1-10', { 'a-1.0.0': [pass, pass] }, tenth),
          round('pr-1-2', { 'a-1.0.0': [broken, broken] }, second),
        ])
      ).outcomes.a;
    expect(await latest({}, {})).toBe('passed');
    expect(await latest(dated('pr-1-10', 1), dated('pr-1-2', 2))).toBe('still-failing');
  });

  test('experiments in another mode are no rounds', async () => {
    const crates = { 'a-1.0.0': [pass, pass] };
    const { report } = await triage([
      round('pr-1', crates),
      round('pr-1-1', crates, {}, { action: 'checking' }),
    ]);
    expect(report.crates.map(({ experiment }) => experiment)).toEqual(['pr-1', 'pr-1-1']);
  });
});

describe('the retry list', () => {
  test('has the crates that crater calls broken or error, or hides behind a failed start', async () => {
    const crates = { 'a-1.0.0': [pass, diskFull], 'b-1.0.0': [timeout, error], 'd-1.0.0': [error, error] };
    const results = resultsJson([
      ['a', 'broken', 'test-pass', 'broken:missing-deps'],
      ['b', 'build-fail', 'build-fail:timeout', 'build-fail:unknown'],
      ['c', 'error', 'error', 'error'],
      ['d', 'build-fail', 'build-fail:unknown', 'build-fail:unknown'],
      ['e', 'skipped'],
    ]);
    expect(await output('retry-list', folderOf({ ...reportTree(crates), 'results.json': results }))).toBe(
      'a\nb\nc\n',
    );
  });

  test('when too long for the comment is pointed to, not cut', async () => {
    const logs = round('pr-1', manyCrates(400, [pass, inBuild(diskFull)], 'a-rather-long-name'));
    expect(commandIn(await output('markdown', logs))).toMatch(/ crates=<URL>$/);
    expect((await output('retry-list', logs)).split('\n')).toHaveLength(401);
  });

  test('has a command that quotes a toolchain with spaces, and starts no line', async () => {
    const toolchain = `${END}+rustflags=-D warnings`;
    const markdown = await output(
      'markdown',
      round('pr-1', { 'a-1.0.0': [pass, { ...inBuild(error), toolchain }] }),
    );
    expect(commandIn(markdown)).toContain(` end="${toolchain}" `);
    expect(markdown).not.toMatch(/^@craterbot/m);
  });

  test('has no command while a toolchain is unknown', async () => {
    expect(await output('markdown', round('pr-1', { 'a-1.0.0': [null, inBuild(error)] }))).not.toContain(
      '@craterbot',
    );
  });
});

test('a pass with other flags is no round', async () => {
  const first = round('pr-1', {
    'a-1.0.0': [pass, { ...inBuild(error), toolchain: `${END}+rustflags=-Znew` }],
  });
  const second = (flags) =>
    round('pr-1-1', { 'a-1.0.0': [pass, { toolchain: `try#${'c'.repeat(40)}${flags}` }] });
  expect([
    (await triage([first, second('')])).code,
    (await triage([first, second('+rustflags=-Znew')])).code,
  ]).toEqual([1, 0]);
});
