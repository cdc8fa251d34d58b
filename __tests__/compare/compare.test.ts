import { describe, expect, test } from '@jest/globals';
import { fileOf, folderOf, under } from '../helpers/files.js';
import {
  compilerExit,
  configJson,
  couldNotCompile,
  craterLog,
  END,
  FINISHED,
  lint,
  manyCrates,
  own,
  ownError,
  reportTree,
  resultsJson,
  RUNS,
  START,
  stderr,
  stdout,
  testRun,
  TIMEOUT,
} from '../helpers/logs.js';
import { cli, triage } from '../helpers/run.js';

const { pass, error, otherError, dependency, diskFull, timeout, ice } = RUNS;
const run = (crates, files = {}, args = []) =>
  triage([folderOf({ ...reportTree(crates), ...files }), ...args]);
const failsTests = (failed, passed = []) => ({
  at: 'test',
  output: testRun(Object.fromEntries(failed.map((name) => [name, 'wrong'])), passed),
});
const failsToBuild = { at: 'build', output: ownError() };
const logOf = (side, name) => `${side}/reg/${name}-1.0.0/log.txt`;
const truncated = (options) =>
  `${craterLog(options).replace(/(Checking.*\n)[^]*/, '$1')}[WARN] too many lines in the log, truncating it\n`;

test('the outcome table', async () => {
  const TABLE = {
    'real-success': [error, pass, 'fixed'],
    'dependency-success': [dependency, pass, 'fixed'],
    'success-success': [pass, pass, 'passed'],
    'infra-success': [diskFull, pass, 'passed'],
    'none-success': [null, pass, 'passed'],
    'success-infra': [pass, diskFull, 'inconclusive'],
    'real-incomplete': [error, { at: 'check', output: own() }, 'inconclusive'],
    'success-none': [pass, null, 'inconclusive'],
    'none-real': [null, error, 'failed'],
    'success-real': [pass, error, 'regressed'],
    'success-dependency': [pass, dependency, 'regressed'],
    'infra-in-tests-real': [{ at: 'test', output: TIMEOUT }, failsToBuild, 'regressed'],
    'failed-test-real': [failsTests(['a']), failsToBuild, 'regressed'],
    'other-test-fails': [failsTests(['a'], ['b']), failsTests(['a', 'b']), 'regressed'],
    'passed-test-then-infra': [
      { at: 'test', output: stdout('running 2 tests\ntest b ... ok') + TIMEOUT },
      failsTests(['b']),
      'regressed',
    ],
    'library-built-before': [
      { at: 'check', output: ownError().replace('(lib)', '(test "it")') },
      error,
      'regressed',
    ],
    'infra-real': [diskFull, error, 'inconclusive'],
    'infra-ice': [timeout, ice, 'inconclusive'],
    'real-ice': [error, ice, 'regressed'],
    'ice-ice': [ice, ice, 'still-failing'],
    'unbuilt-failed-test': [failsToBuild, failsTests(['a']), 'fixed'],
    'same-test-fails': [failsTests(['a'], ['b']), failsTests(['a'], ['b']), 'still-failing'],
    'same-error': [error, error, 'still-failing'],
    'other-error': [error, otherError, 'still-failing'],
  };
  const crates = Object.fromEntries(
    Object.entries(TABLE).map(([name, [start, end]]) => [`${name}-1.0.0`, [start, end]]),
  );
  const { outcomes, report } = await run(
    { ...crates, 'lost-1.0.0': [null, error], 'lost-unknown-1.0.0': [null, error] },
    {
      [logOf(END, 'skipped')]: 'crate skipped',
      'results.json': resultsJson([
        ['lost', 'regressed', 'test-pass', 'build-fail:unknown'],
        ['lost-unknown', 'error', 'error', 'build-fail:unknown'],
      ]),
    },
  );

  expect(outcomes).toEqual({
    ...Object.fromEntries(Object.entries(TABLE).map(([name, row]) => [name, row[2]])),
    skipped: 'skipped',
    lost: 'regressed',
    'lost-unknown': 'inconclusive',
  });
  expect(report.crates.filter(({ errorChanged }) => errorChanged).map(({ id }) => id)).toEqual([
    'reg/other-error/1.0.0',
  ]);
});

describe('start and end', () => {
  const old = (toolchain, options) => craterLog({ toolchain, showsSide: false, ...options });
  const unordered = { 'a.txt': old('stable', pass), 'b.txt': old('beta', error) };

  test('master# comes before try#', async () => {
    expect(
      (await triage([folderOf({ 'a.txt': old(END, error), 'b.txt': old(START, pass) })])).outcomes,
    ).toEqual({ demo: 'regressed' });
  });

  test('what one log shows holds for its experiment', async () => {
    const { outcomes } = await triage([
      folderOf({
        ...unordered,
        'c.txt': craterLog({ crate: 'other-1.0.0', toolchain: 'beta', side: 'start' }),
      }),
    ]);
    expect(outcomes.demo).toBe('fixed');
  });

  test('config.json outranks the names', async () => {
    const config = JSON.parse(configJson());
    const files = {
      'a.txt': old(END, error),
      'b.txt': old(START, pass),
      'config.json': configJson({ toolchains: config.toolchains.reverse() }),
    };
    expect((await triage([folderOf(files)])).outcomes).toEqual({ demo: 'fixed' });
  });

  test('a lone toolchain of unknown side is the end', async () => {
    expect((await triage([fileOf('a.txt', old('beta', error))])).outcomes).toEqual({ demo: 'failed' });
  });

  test('two that cannot be ordered are refused, and a baseline settles it', async () => {
    const folder = folderOf(unordered);
    const refused = await triage([folder]);
    expect(refused).toMatchObject({
      code: 2,
      outcomes: { demo: 'inconclusive' },
      stderr: expect.stringMatching(/beta and stable.*baseline/),
    });
    expect(await triage([folder, '--baseline', `${folder}/a.txt`])).toMatchObject({
      code: 1,
      outcomes: { demo: 'regressed' },
    });
  });

  test('an experiment with no end run is inconclusive, with one warning', async () => {
    const {
      outcomes,
      report,
      stderr: warnings,
    } = await run({ ...manyCrates(5, [pass, null]), 'broken-1.0.0': [error, null] });
    expect(outcomes).toMatchObject({ crate0: 'passed', broken: 'inconclusive' });
    expect(report.verdict).toBe('inconclusive');
    expect(warnings.match(/no end run/g)).toHaveLength(1);
  });

  test('a log with no header joins the experiment around it', async () => {
    const gone = {
      at: 'download',
      trailer: "this task or one of its parent failed: can't fetch private git repositories",
    };
    const { report } = await run({ 'org/gone.rs': [gone, gone], 'demo-1.0.0': [pass, pass] });
    expect(report.crates[0]).toMatchObject({
      id: 'gh/org/gone.rs',
      experiment: 'pr-1',
      outcome: 'still-failing',
    });
  });

  test('a log given twice counts once, and a different one is kept and cannot hide a regression', async () => {
    const tree = reportTree({ 'demo-1.0.0': [pass, error] });
    const twice = await triage([
      folderOf(tree),
      folderOf({ 'copy.log': tree[logOf(END, 'demo')].replaceAll('\n', '\r\n') }),
    ]);
    expect(twice.report.crates[0].duplicates).toBeUndefined();
    const differing = await triage([folderOf({ ...tree, 'again.log': craterLog() })]);
    expect(differing.report.crates).toMatchObject([
      { outcome: 'regressed', duplicates: { end: [{ class: 'success' }] } },
    ]);
    expect(differing.stderr).toContain('Different logs');
  });
});

describe('a baseline', () => {
  const built = `   Compiling app v0.1.0 (/work/app)\n${FINISHED}\n`;
  const broken =
    'error[E0308]: mismatched types\n --> src/lib.rs:1:1\n\nerror: could not compile `app` (lib)\n';

  test("pairs cargo's output by its path, and misses no crate", async () => {
    const before = folderOf({ 'a/build.log': built, 'b/build.log': broken, 'c/build.log': built });
    const after = folderOf({ 'a/build.log': broken, 'b/build.log': built, 'd/build.log': broken });
    expect((await triage([after, '--baseline', before])).outcomes).toEqual({
      'a/build.log': 'regressed',
      'b/build.log': 'fixed',
      'c/build.log': 'inconclusive',
      'd/build.log': 'failed',
    });
  });

  test('pairs its only log with standard input', async () => {
    expect(
      (await triage(['-', '--baseline', fileOf('before.log', built)], { stdin: broken })).outcomes,
    ).toEqual({ stdin: 'regressed' });
  });

  test('may be an earlier report, whose end runs are then the start', async () => {
    const earlier = await run({ 'a-1.0.0': [pass, error], 'b-1.0.0': [error, pass] });
    const later = folderOf(
      reportTree({ 'a-1.0.0': [null, error], 'b-1.0.0': [null, error] }, { experiment: 'pr-2' }),
    );
    const compared = await triage([later, '--baseline', fileOf('earlier.json', earlier.stdout)]);
    expect(compared.outcomes).toEqual({ a: 'still-failing', b: 'regressed' });
    expect((await triage([fileOf('report.json', compared.stdout)])).stdout).toBe(compared.stdout);
  });

  test('that pairs with nothing is an error', async () => {
    const result = await cli([folderOf({ 'a.log': built }), '--baseline', folderOf({ 'b.log': built })]);
    expect(result).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(/baseline: it pairs with nothing.*b\.log.*a\.log/),
    });
  });
});

describe("crater's result", () => {
  test.each([
    ['test-pass', { class: 'success' }],
    ['build-fail:oom', { class: 'infra', cause: 'out-of-memory' }],
    ['build-fail:depends-on(reg/rowset/0.2.3)', { class: 'dependency', culprits: ['rowset@0.2.3'] }],
    [
      'build-fail:compiler-error(E0308, dead_code)',
      { class: 'genuine', cause: 'compile-error', codes: ['E0308', 'dead_code'] },
    ],
    ['test-fail:unknown', { class: 'genuine', cause: 'test-failure', step: 'test' }],
    ['error', { class: 'incomplete', cause: 'truncated' }],
  ])('%s settles a truncated log', async (result, expected) => {
    const files = {
      [logOf(END, 'demo')]: truncated(error),
      'results.json': resultsJson([['demo', 'unknown', 'test-pass', result]]),
    };
    expect((await run({ 'demo-1.0.0': [pass, null] }, files)).report.crates[0].end).toMatchObject({
      ...expected,
      crater: result,
    });
  });

  test('does not overrule a log that can tell, and the report says so', async () => {
    const folder = folderOf({
      ...reportTree({ 'demo-1.0.0': [pass, error] }),
      'results.json': resultsJson([['demo', 'spurious-regressed', 'test-pass', 'build-fail:no-space']]),
    });
    expect((await triage([folder])).report.crates[0]).toMatchObject({
      outcome: 'regressed',
      end: { class: 'genuine', disagrees: true },
    });
    expect((await cli([folder, '--format', 'markdown'])).stdout).toContain(
      'crater said `build-fail:no-space`',
    );
  });

  test('shows a kill that a failed test, or a test with no result, hides', async () => {
    const crates = {
      'a-1.0.0': [pass, failsTests(['x'])],
      'b-1.0.0': [pass, { at: 'test', output: stdout('running 1 test') }],
    };
    const results = resultsJson(
      ['a', 'b'].map((name) => [name, 'spurious-regressed', 'test-pass', 'test-fail:oom']),
    );
    expect((await run(crates, { 'results.json': results })).outcomes).toEqual({
      a: 'inconclusive',
      b: 'inconclusive',
    });
  });

  test('stands in for a log that is missing', async () => {
    const results = resultsJson([
      ['both', 'test-pass', 'test-pass', 'test-pass'],
      ['half', 'test-pass', 'test-pass', 'test-pass'],
      ['failing', 'regressed', 'test-pass', 'build-fail:unknown'],
      ['denied', 'skipped'],
    ]);
    const { outcomes } = await run({ 'half-1.0.0': [pass, null] }, { 'results.json': results });
    expect(outcomes).toEqual({
      both: 'passed',
      half: 'passed',
      failing: 'regressed',
      denied: 'skipped',
    });
  });

  test('is read in the spellings of 2018', async () => {
    const runs = [
      { res: 'TestPass', log: 'stable/gh/org.repo' },
      { res: 'TestPass', log: 'beta/gh/org.repo' },
    ];
    const { report } = await triage([
      folderOf({
        'results.json': JSON.stringify({
          crates: [{ name: 'org.repo', url: 'https://github.com/org/repo', res: 'SameTestPass', runs }],
        }),
        'config.json': JSON.stringify({
          name: 'pr-1',
          crates: [{ Registry: {} }],
          toolchains: [{ Dist: 'stable' }, { Dist: 'beta' }],
          mode: 'BuildAndTest',
        }),
        'a.txt': craterLog({ toolchain: 'beta', showsSide: false }),
      }),
    ]);
    expect(report.experiments).toMatchObject([{ mode: 'build-and-test', start: 'stable', end: 'beta' }]);
    expect(report.crates[0]).toMatchObject({ id: 'gh/org/repo', outcome: 'passed' });
  });
});

describe('groups of crates', () => {
  const regresses = (output) => [pass, { at: 'check', output }];

  test('add up, with ICEs first, tests last and the rest by size', async () => {
    const { report } = await run({
      ...manyCrates(3, [pass, dependency], 'user'),
      'rowset-0.2.3': regresses(ownError()),
      ...manyCrates(
        2,
        (index) => regresses(ownError(`error[E0425]: cannot find value \`v${index}\` in 'src/${index}.rs'`)),
        'own',
      ),
      'linted-1.0.0': regresses(
        lint('unused_imports') + lint('dead_code', 'function `a` is never used') + couldNotCompile(),
      ),
      'panics-1.0.0': [pass, ice],
      'tested-1.0.0': [pass, failsTests(['dates'])],
    });
    expect(report.changes.map(({ id, crates }) => [id.split(':')[0], crates.length])).toEqual([
      ['ice', 1],
      ['E0308', 4],
      ['E0425', 1],
      ['E0425', 1],
      ['lint', 1],
      ['lint', 0],
      ['test', 1],
    ]);
    expect(report.totals.crates.regressed).toBe(9);
  });

  test('keep their id from run to run', async () => {
    const ids = async (crates) => (await run(crates)).report.changes.map(({ id }) => id).sort();
    expect(await ids({ 'a-1.0.0': [pass, error], 'b-1.0.0': [pass, dependency] })).toEqual(
      await ids({ ...manyCrates(2, [pass, dependency]), 'a-1.1.0': [pass, error] }),
    );
  });

  const stalls = (index) =>
    regresses(
      stderr('    Checking rowset v0.2.3') +
        (index % 2 ? TIMEOUT : compilerExit('signal: 9, SIGKILL: kill', 'rowset')),
    );
  const healthy = manyCrates(60, [pass, pass], 'fine');

  test('five stalls at one package are a suspected hang', async () => {
    const { report, stderr: warnings } = await run({ ...healthy, ...manyCrates(5, stalls) });
    expect(report).toMatchObject({
      verdict: 'inconclusive',
      unjudged: [{ suspectedHang: true, culprit: 'rowset@0.2.3' }],
    });
    expect(warnings).toMatch(/Suspected hang.*rowset 0\.2\.3/);
  });

  test('four are not, nor is one whose start did not pass', async () => {
    const { report } = await run({
      ...healthy,
      ...manyCrates(4, stalls),
      'slow-1.0.0': [timeout, stalls(1)[1]],
    });
    expect(report.verdict).toBe('pass');
  });
});

describe('the gate', () => {
  const RUNS_OF = {
    pass: { ...manyCrates(9, [pass, pass]), 'full-1.0.0': [pass, diskFull] },
    inconclusive: { ...manyCrates(8, [pass, pass]), 'full-1.0.0': [pass, diskFull] },
    fail: { 'a-1.0.0': [pass, error] },
  };

  test.each([
    ['pass', { regression: 0, inconclusive: 0, never: 0 }],
    ['inconclusive', { regression: 0, inconclusive: 1, never: 0 }],
    ['fail', { regression: 1, inconclusive: 1, never: 0 }],
  ])('on %s', async (verdict, codes) => {
    for (const [failOn, code] of Object.entries(codes)) {
      expect(await run(RUNS_OF[verdict], {}, ['--fail-on', failOn])).toMatchObject({
        code,
        report: { verdict },
      });
    }
  });

  test('takes its limit from --max-inconclusive', async () => {
    expect((await run(RUNS_OF.inconclusive, {}, ['--max-inconclusive', '12'])).report.verdict).toBe('pass');
  });

  test('fails when five passed at the start and no end run could be judged', async () => {
    expect((await run(manyCrates(5, [pass, diskFull]))).report.verdict).toBe('fail');
    expect(
      (await run(manyCrates(4, [pass, diskFull]), {}, ['--max-inconclusive', '100'])).report.verdict,
    ).toBe('inconclusive');
  });

  test('fails on too few crates, whatever --fail-on says', async () => {
    const result = await run(RUNS_OF.pass, {}, ['--expect', '11', '--fail-on', 'never']);
    expect(result).toMatchObject({
      code: 2,
      report: { verdict: 'inconclusive' },
      stderr: expect.stringContaining('found 10 crates'),
    });
  });
});

test('the same inputs in any order give the same bytes, with no temporary path', async () => {
  const folders = [
    folderOf(under('one', reportTree({ 'a-1.0.0': [pass, null], 'b-1.0.0': [error, pass] }))),
    folderOf(under('two', reportTree({ 'a-1.0.0': [null, dependency], 'b-1.0.0': [error, diskFull] }))),
  ];
  const { stdout: bytes } = await triage(folders);
  expect((await triage(folders.toReversed())).stdout).toBe(bytes);
  expect(bytes).not.toContain('crater-triage-test-');
});
