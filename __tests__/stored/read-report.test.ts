import { readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { zip } from '../helpers/archives.js';
import { DEMO, fileOf, filesIn, folderOf } from '../helpers/files.js';
import { github } from '../helpers/github.js';
import { configJson, manyCrates, reportTree, resultsJson, RUNS, testRun } from '../helpers/logs.js';
import { action, triage } from '../helpers/run.js';

const saved = async (...args) => fileOf('report.json', (await triage(args)).stdout);

const withoutOtherErrors = (crates) =>
  JSON.parse(JSON.stringify(crates, (key, value) => (key === 'otherErrors' ? undefined : value)));

describe('what users stored with format 1', () => {
  const [REPORT, CONFIG] = [
    'fixtures/stored/format-1-first/report.json',
    'fixtures/stored/format-1-first/config.yml',
  ];

  test('opens whole', async () => {
    const stored = JSON.parse(readFileSync(REPORT, 'utf8'));
    stored.config.file = CONFIG;
    const { report, code } = await triage([REPORT, '--config', CONFIG]);
    expect(code).toBe(1);
    for (const key of ['verdict', 'experiments', 'config', 'problems'])
      expect({ [key]: report[key] }).toMatchObject({ [key]: stored[key] });
    // Format 1 called a crate that stalled in two rounds inconclusive.
    const corrected = ({ persistent, ...crate }) =>
      persistent && crate.end.cause === 'out-of-memory' ? { ...crate, outcome: 'regressed' } : crate;
    expect(report.crates).toMatchObject(withoutOtherErrors(stored.crates).map(corrected));
    for (const [, text] of readFileSync(REPORT, 'utf8').matchAll(/"otherErrors":\[\{.*?"text":(".*?")\}/g))
      expect(JSON.stringify(report.crates)).toContain(text);
  });

  test('opens whole from the last release that wrote it', async () => {
    const file = 'fixtures/stored/format-1-last/report.json';
    const stored = JSON.parse(readFileSync(file, 'utf8'));
    const { report } = await triage([file]);
    expect([report.format, report.totals, report.crates]).toEqual([
      2,
      stored.totals,
      withoutOtherErrors(stored.crates),
    ]);
  });

  test('counts once beside its own logs, though this release reads them otherwise', async () => {
    const logs = 'fixtures/logs/field';
    const [alone, both] = [
      await triage([logs]),
      await triage(['fixtures/stored/format-1-first/field.json', logs]),
    ];
    expect([both.report.crates, both.report.warnings]).toEqual([alone.report.crates, alone.report.warnings]);
  });

  test('opens after a tool has laid it out anew', async () => {
    const stored = JSON.parse(readFileSync(REPORT, 'utf8'));
    const sorted = JSON.stringify(Object.fromEntries(Object.entries(stored).sort()), null, 2);
    const expected = (await triage([REPORT])).stdout;
    for (const bytes of [sorted, `\ufeff${sorted}`, Buffer.from(`\ufeff${sorted}`, 'utf16le')])
      expect((await triage([fileOf('report.json', bytes)])).stdout).toBe(expected);
  });
});

test("a report's regression stands beside a later log of the same name that passes", async () => {
  const logsOf = (end) => folderOf(reportTree({ 'a-1.0.0': [RUNS.pass, end] }));
  expect((await triage([await saved(logsOf(RUNS.error)), logsOf(RUNS.pass)])).outcomes).toEqual({
    a: 'regressed',
  });
});

test("a report's broken test stands beside a later log whose first failure is the same", async () => {
  const tests = (failed, passed) => ({ at: 'test', output: testRun(failed, passed) });
  const start = tests({ a_old: 'no' }, ['b_new']);
  const logsOf = (end) => folderOf(reportTree({ 'a-1.0.0': [start, end] }));
  const report = await saved(logsOf(tests({ a_old: 'no', b_new: 'wrong' }, [])));
  expect((await triage([report, logsOf(start)])).outcomes).toEqual({ a: 'regressed' });
});

test("the builder's folder of plan 1 opens whole", async () => {
  const { outcomes, report } = await triage(['fixtures/stored/plan-1']);
  expect([outcomes, report.problems]).toEqual([{ adder: 'passed', caller: 'regressed' }, []]);
  expect(report.changes).toMatchObject([{ title: '`old` is missing' }]);
});

test("the builder's folder of plan 2 opens whole, and so does the report that its release wrote", async () => {
  const stored = JSON.parse(readFileSync('fixtures/stored/format-2/report.json', 'utf8'));
  for (const input of ['fixtures/stored/plan-2', 'fixtures/stored/format-2/report.json']) {
    const { report } = await triage([input]);
    expect(report).toMatchObject({
      problems: [],
      totals: stored.totals,
      builds: stored.builds,
      libraries: stored.libraries,
    });
    expect(report.changes).toMatchObject([{ title: '`old` is missing' }]);
    if (input.endsWith('.json')) expect(report.crates).toMatchObject(stored.crates);
  }
});

test('a report read back gives the same bytes', async () => {
  for (const input of [DEMO, 'fixtures/logs/faults', 'fixtures/logs/cargo'])
    expect((await triage([await saved(input)])).stdout).toBe((await triage([input])).stdout);
});

test.each([
  ['of a later format', (text) => text.replace('"format":2', '"format":3'), 'Upgrade crater-triage', 0],
  ['cut short', (text) => text.slice(0, -300), 'its JSON is cut short', 10],
  [
    'with a bad field',
    (text) => text.replace(/("id":"reg\/typemaze[^\n]*"class":)"genuine"/, '$1"odd"'),
    'has a bad end.class',
    10,
  ],
])('a report %s is refused, and the crates before the fault are kept', async (_, damage, message, crates) => {
  const { code, stderr, report } = await triage([
    fileOf('report.json', damage((await triage([DEMO])).stdout)),
  ]);
  expect([code, report.crates.length]).toEqual([2, crates]);
  expect(stderr).toContain(message);
});

describe("a matrix's merged reports equal one job that reads everything", () => {
  const kinds = [...Object.values(RUNS), null];
  const pairs = (index) => [kinds[index % kinds.length], kinds[Math.floor(index / kinds.length)]];
  const tree = (shared) => reportTree(manyCrates(kinds.length ** 2, pairs), shared);
  const RELEASES = Object.fromEntries(
    Object.entries(tree({ showsSide: false })).map(([name, log]) => [
      name.replace(/^master#\w+/, 'stable').replace(/^try#\w+/, 'beta'),
      log.replace(/master#\w+/, 'stable').replace(/try#\w+/, 'beta'),
    ]),
  );
  const releaseConfig = configJson({
    toolchains: ['stable', 'beta'].map((name) => ({ source: { type: 'dist', name } })),
  });
  const EXPERIMENTS = {
    'logs alone': [tree({}), {}],
    'logs that do not show their side': [tree({ showsSide: false }), {}],
    'releases that only config.json orders': [RELEASES, { 'config.json': releaseConfig }],
    'logs with results.json': [
      tree({}),
      {
        'results.json': resultsJson([
          ['crate1', 'fixed', 'build-fail:unknown', 'test-pass'],
          ['crate7', 'regressed', 'test-pass', 'test-pass'],
          ['listed', 'test-pass', 'test-pass', 'test-pass'],
        ]),
      },
    ],
  };
  const SPLITS = {
    'by toolchain': (name) => Number(/^(?:try|beta)/.test(name)),
    anyhow: (_, index) => index % 3,
  };

  describe.each(Object.entries(EXPERIMENTS))('%s', (_, [logs, described]) => {
    test.each(Object.entries(SPLITS))('split %s', async (_, jobOf) => {
      const shares = [{ ...described }];
      Object.entries(logs).forEach(([name, log], index) => ((shares[jobOf(name, index)] ??= {})[name] = log));
      const reports = await Promise.all(shares.map((share) => saved(folderOf(share))));
      const whole = await triage([folderOf({ ...logs, ...described })]);
      expect((await triage(reports)).report).toEqual(whole.report);
    });
  });
});

describe('the last job', () => {
  const halves = () =>
    [0, 1].map((job) =>
      folderOf(
        Object.fromEntries(
          Object.entries(filesIn(DEMO)).filter(
            ([name]) => name.endsWith('.txt') && name.includes('/gh/') === Boolean(job),
          ),
        ),
      ),
    );

  test('counts a repeated report once, comments once and gates', async () => {
    const server = await github();
    const [first, second] = halves();
    for (const [name, logs] of Object.entries({
      'report-1': first,
      'report-2': second,
      'report-2-again': second,
    })) {
      const { outputs, code } = await action({ logs, comment: 'never', 'fail-on': 'never' }, { server });
      expect(code).toBe(0);
      server.addArtifact(name, await zip({ 'report.json': readFileSync(outputs['report-json']) }));
    }
    const { code, report } = await action({ artifacts: 'report-*', expect: '11' }, { server });
    expect([code, report.problems, report.warnings, server.comments.length]).toEqual([1, [], undefined, 1]);
    expect(report.totals.crates).toMatchObject({ regressed: 6, inconclusive: 2, passed: 2 });
  });

  test('notices a lost report through expect', async () => {
    const { code, stderr } = await triage([await saved(halves()[0]), '--expect', '11', '--fail-on', 'never']);
    expect(code).toBe(2);
    expect(stderr).toContain('found 9 crates with an end run and expected at least 11');
  });

  test("inherits a job's bad input, but not its expect", async () => {
    const { report } = await triage([await saved(DEMO, 'no/such/path', '--expect', '99')]);
    expect(report.problems.map(({ input }) => input)).toEqual(['no/such/path']);
  });
});
