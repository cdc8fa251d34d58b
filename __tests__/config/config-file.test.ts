import { readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { Ajv2020 } from 'ajv/dist/2020.js';
import { parse } from 'yaml';
import { DEMO, fileOf, folderOf } from '../helpers/files.js';
import {
  couldNotCompile,
  dependencyError,
  diagnostic,
  lint,
  own,
  ownError,
  reportTree,
  RUNS,
  scriptFailure,
  testRun,
} from '../helpers/logs.js';
import { cli, triage } from '../helpers/run.js';

const { pass } = RUNS;
const check = (output) => [pass, { at: 'check', output }];
const run = (crates, config) => triage([folderOf(reportTree(crates)), '--config', fileOf('c.yml', config)]);
const accepting = (...keys) => `accept:\n${keys.map((key) => `  - { ${key}, reason: agreed }\n`).join('')}`;
const fitsSchema = new Ajv2020({ strict: false, validateFormats: false }).compile(
  JSON.parse(readFileSync('config.schema.json', 'utf8')),
);

const BROKEN = {
  'user-1.0.0': check(dependencyError()),
  'twodeps-1.0.0': check(dependencyError() + dependencyError('zlib', '2.0.0')),
  'linted-1.0.0': check(own() + lint('unused_imports') + couldNotCompile()),
  'both-1.0.0': check(
    own() + diagnostic('error[E0308]: mismatched types') + lint('unused_imports') + couldNotCompile(),
  ),
  'tested-1.0.0': [
    { action: 'testing' },
    { at: 'test', output: testRun({ 'a::one': 'wrong', 'b::two': 'wrong' }) },
  ],
  'script-1.0.0': check(scriptFailure('gave up: "quotes" and \\ and é')),
  'crashes-1.0.0': [pass, RUNS.ice],
};

describe('accept', () => {
  test.each([
    [['culprit: rowset@0.2.3'], ['user']],
    [['culprit: rowset@0.2.4'], []],
    [
      ['culprit: rowset', 'culprit: "zlib@2.*"'],
      ['twodeps', 'user'],
    ],
    [['code: unused_imports'], ['linted']],
    [
      ['code: unused_imports', 'code: E0308'],
      ['both', 'linted'],
    ],
    [['code: unused_imports, crate: reg/other/*'], []],
    [['test: "a::*"'], []],
    [['test: "a::*"', 'test: "b::two"'], ['tested']],
    [['crate: "reg/tested/*", cause: test-failure'], ['tested']],
    [['crate: reg/both'], ['both']],
    [['cause: ice, until: 2999-01-01'], ['crashes']],
    [['cause: ice, until: 2020-01-01'], []],
  ])('%j covers all the errors of %j', async (keys, names) => {
    const { outcomes } = await run(BROKEN, accepting(...keys));
    expect(Object.keys(outcomes).filter((name) => outcomes[name] === 'accepted')).toEqual(names);
    expect(fitsSchema(parse(accepting(...keys)))).toBe(true);
  });

  test('the lines that the report gives, pasted, turn the gate green', async () => {
    const { report } = await run(BROKEN, '');
    const lines = report.changes.flatMap(({ accept }) => accept);
    const accepted = await run(BROKEN, `accept:\n${lines.map((line) => `  ${line}\n`).join('')}`);
    expect([accepted.code, accepted.report.totals.crates.accepted]).toEqual([0, 7]);
    expect(accepted.report.crates[0].reasons).toEqual(['say why']);
  });

  test('the change of a crate that is partly accepted is the error that is left', async () => {
    const { report } = await run({ 'twodeps-1.0.0': BROKEN['twodeps-1.0.0'] }, accepting('culprit: rowset'));
    expect(report.changes[0]).toMatchObject({ outcome: 'regressed', via: [{ culprit: 'zlib@2.0.0' }] });
  });

  test('entries that expired or matched nothing are listed', async () => {
    const config = accepting('code: E0308, until: 2020-01-01', 'culprit: gone');
    const { report } = await run({ 'a-1.0.0': check(ownError()) }, config);
    expect(report.config).toEqual({
      file: 'c.yml',
      expired: [expect.stringContaining('E0308')],
      unused: [expect.stringContaining('gone')],
    });
  });
});

test('.github/crater-triage.yml is used if it is there, and the comment names it', async () => {
  const cwd = folderOf({ '.github/crater-triage.yml': accepting('culprit: datefmt') });
  const { stdout } = await cli([DEMO, '--format', 'markdown'], { cwd });
  expect(stdout).toContain('2 of 11 crates regressed');
  expect(stdout).toContain('Config: `.github/crater-triage.yml`');
  expect(stdout).toContain('because `agreed`');
});

test('a rule comes before the built-in ones, and needs all its strings on one line of the failed step', async () => {
  const config =
    'rules: [{ id: mirror-down, contains: [mirror.example, "503"], class: infra, cause: network }]';
  const { report } = await run(
    {
      'down-1.0.0': check(scriptFailure('GET mirror.example: 503')),
      'passes-1.0.0': [
        pass,
        { at: 'check', passes: true, output: diagnostic('warning: mirror.example 503') },
      ],
      'split-1.0.0': check(scriptFailure('GET mirror.example\n503')),
    },
    config,
  );
  expect(report.crates.map(({ end }) => end.rule)).toEqual(['mirror-down', 'passed', 'build-script']);
  expect(report.crates[0]).toMatchObject({
    outcome: 'inconclusive',
    end: { evidence: { text: 'GET mirror.example: 503' } },
  });
  expect(fitsSchema(parse(config))).toBe(true);
});

describe('a mistake gets the file, the line and the remedy', () => {
  const rule = (fields) => `rules:\n  - id: a\n    contains: [x]\n    ${fields}`;
  async function errorOf(config) {
    const { code, stdout, stderr } = await cli([DEMO, '--config', 'c.yml'], {
      cwd: folderOf({ 'c.yml': config }),
    });
    expect([code, stdout]).toEqual([2, '']);
    expect(stderr).toMatch(/^error: c\.yml.*\n$/);
    return stderr;
  }

  test.each([
    ['# note\naccepts: []', ':2: unknown key "accepts". Use one of: accept, rules'],
    ['accept:\n  - code: a\n    reson: b', ':3: unknown key "reson". Use one of: change, crate, culprit'],
    ['accept:\n  - { code: a, reason: b }\n  - code: a', ':3: this entry has no "reason". Add one'],
    ['accept:\n  - reason: b', ':2: this entry of "accept" needs something to match'],
    ['accept:\n  - { code: a, reason: " " }', ':2: "reason" must not be empty'],
    [
      'accept:\n  - code: a\n    reason: b\n    until: soon',
      ':4: "until" must be a date, written as YYYY-MM-DD',
    ],
    [
      'accept:\n  - { cause: disk-full, reason: b }',
      ':2: "cause" cannot be "disk-full". Use one of: dependency-compile',
    ],
    ['accept:\n  - { code: 308, reason: b }', ':2: "code" must be text. Put it in quotes'],
    ['accept: yes', ':1: "accept" must be a list'],
    ['- a', ':1: the file must be a mapping'],
    [
      rule('class: infra\n    cause: lint'),
      ':5: "cause" is not a cause of class infra. Use one of: disk-full',
    ],
    [rule('class: success\n    cause: none'), ':4: "class" cannot be "success"'],
    [
      'rules:\n  - { id: a, contains: [mirror, 503], class: infra, cause: network }',
      ':2: an item of "contains" must be text. Put it in quotes',
    ],
  ])('%j, which the JSON Schema refuses too', async (config, message) => {
    expect(await errorOf(config)).toContain(`c.yml${message}`);
    expect(fitsSchema(parse(config))).toBe(false);
  });

  test('broken YAML', async () => {
    expect(await errorOf('accept:\n  - code: a\n   reason: b')).toContain('c.yml:3: this is not valid YAML');
  });

  test('aliases that multiply', async () => {
    const levels = Array.from(
      { length: 20 },
      (_, at) => `a${at + 1}: &a${at + 1} [${Array(9).fill(`*a${at}`)}]`,
    );
    expect(await errorOf(['a0: &a0 [x]', ...levels].join('\n'))).toContain('Write the entries out plainly');
  });
});

test('an entry holds on its last day, and not after', async () => {
  const day = (offset) => new Date(Date.now() + offset * 86_400_000).toISOString().slice(0, 10);
  const outcomeUntil = async (until) =>
    (await run({ 'a-1.0.0': check(ownError()) }, accepting(`code: E0308, until: ${until}`))).outcomes.a;
  expect([await outcomeUntil(day(0)), await outcomeUntil(day(-1))]).toEqual(['accepted', 'regressed']);
});
