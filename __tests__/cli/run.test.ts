import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { DEMO, fileOf, folderOf } from '../helpers/files.js';
import { craterLog, manyCrates, reportTree, RUNS } from '../helpers/logs.js';
import { tablesOf } from '../helpers/markdown.js';
import { cli, MANIFEST, triage } from '../helpers/run.js';

test('--help names every option, and --version the version', async () => {
  const { stdout, code } = await cli(['--help']);
  expect(code).toBe(0);
  for (const option of ['baseline', 'config', 'fail-on', 'max-inconclusive', 'expect', 'format', 'output'])
    expect(stdout).toContain(`--${option} `);
  expect(await cli(['--version'])).toEqual({ code: 0, stdout: `${MANIFEST.version}\n`, stderr: '' });
});

describe('the text report', () => {
  test('gives the verdict first, and lines its columns up', async () => {
    const { stdout, stderr, code } = await cli([DEMO]);
    expect([code, stderr]).toEqual([1, '']);
    expect(stdout).toMatch(/^FAIL: 6 of 11 crates regressed/);
    const rows = stdout.split('\n').filter((line) => /^(?:regressed|inconclusive|passed) /.test(line));
    expect(rows).toHaveLength(10);
    expect(new Set(rows.map((row) => row.indexOf('  success'))).size).toBe(1);
    expect(stdout).toContain('crater said broken:missing-deps');
  });

  test('of a large run lists changes, not crates', async () => {
    const { stdout } = await cli([folderOf(reportTree(manyCrates(40, [RUNS.pass, RUNS.dependency])))]);
    expect(stdout).toContain('40  E0308: mismatched types in rowset');
    expect(stdout).not.toContain('OUTCOME');
  });

  test.each([
    [{}, false],
    [{ FORCE_COLOR: '1' }, true],
    [{ FORCE_COLOR: '1', NO_COLOR: '1' }, false],
  ])('in a pipe with %j has colour: %s', async (env, coloured) => {
    expect((await cli([DEMO], { env })).stdout.includes('\x1b[31m')).toBe(coloured);
  });
});

test('--format markdown is the comment', async () => {
  const [counts] = tablesOf((await cli([DEMO, '--format', 'markdown'])).stdout);
  expect(counts.slice(0, 2)).toEqual([
    ['Runs', 'Before', 'After', 'Mostly'],
    ['✅ Success', '10', '2', ''],
  ]);
});

test('--output makes its folder, and leaves standard output empty', async () => {
  const file = join(folderOf(), 'new/report.json');
  expect(await cli([DEMO, '--format', 'json', '--output', file])).toMatchObject({ code: 1, stdout: '' });
  expect(JSON.parse(readFileSync(file, 'utf8')).verdict).toBe('fail');
});

test('- is standard input', async () => {
  const { outcomes, code } = await triage(['-'], { stdin: craterLog(RUNS.error) });
  expect([outcomes, code]).toEqual([{ demo: 'failed' }, 1]);
});

test.each([
  [[], /no logs were given\. Name a file/],
  [['no/such/path'], /no\/such\/path: no such file or folder\. Check the path/],
  [['no/*/match.txt'], /no\/\*\/match\.txt: no logs found\. Give/],
  [[folderOf({ 'notes.txt': 'hello' })], /logs: no logs found\. Give/],
  [[fileOf('empty.txt', '')], /empty\.txt: it is empty\. Give/],
  [[fileOf('photo.png', Buffer.alloc(900))], /photo\.png: it is not a log\. Give/],
  [['-'], /stdin: it is empty\. Give/],
  [['http://'], /http:\/\/: it is not a valid address/],
  [[DEMO, '--format', 'xml'], /--format cannot be "xml"\. Use one of: text, json/],
  [[DEMO, '--fail-on', 'always'], /--fail-on cannot be "always"\. Use one of: inconclusive/],
  [[DEMO, '--max-inconclusive', '101'], /--max-inconclusive cannot be "101"\. Give a percentage/],
  [[DEMO, '--expect', '1.5'], /--expect cannot be "1\.5"\. Give a whole number/],
  [[DEMO, '--config', 'none.yml'], /none\.yml: no such file or folder\. Give a YAML file/],
  [[DEMO, '--output', DEMO], /cannot be written there \(it is a folder\)\. Choose another/],
  [[DEMO, '--colour'], /Unknown option '--colour'\. See --help/],
  [[DEMO, '--format'], /--format.* missing\. See --help/],
])('bad usage %# gets one line with its remedy', async (args, message) => {
  const { code, stdout, stderr } = await cli(args, args.includes('-') ? { stdin: '' } : undefined);
  expect([code, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(/^error: .*\n$/);
  expect(stderr).toMatch(message);
});

test('a bad input outranks the gate, and the others are still reported', async () => {
  const { code, report } = await triage([DEMO, 'no/such/path', '--fail-on', 'never']);
  expect([code, report.totals.crates.regressed]).toEqual([2, 6]);
  expect(report.problems).toMatchObject([{ input: 'no/such/path' }]);
});
