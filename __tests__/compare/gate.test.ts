/** With no option given, the gate passes only over what was seen to work. */

import { decideVerdict } from '../../src/compare/gate.js';
import { fixture } from '../helpers/fixtures.js';
import { describe, expect, test } from '@jest/globals';
import { fileOf, folderOf } from '../helpers/files.js';
import { github } from '../helpers/github.js';
import { FINISHED, manyCrates, reportTree, RUNS, stderr, stdout, testRun } from '../helpers/logs.js';
import { action, cli, triage } from '../helpers/run.js';

const { pass, error, diskFull, timeout } = RUNS;
const logsOf = (crates, shared = {}) => folderOf(reportTree(crates, shared));
const healthy = manyCrates(38, [pass, pass], 'fine');
const pair = (start, end, ...args) =>
  triage([folderOf({ 'app.log': end }), '--baseline', folderOf({ 'app.log': start }), ...args]);
const COMPILING = '   Compiling stack v1.0.0 (/stack)\n   Compiling app v1.0.0 (/app)\n';
const BUILT = `${COMPILING}${FINISHED}\n`;
const program = (name, result = 'ok') =>
  `     Running tests/${name}.rs (target/debug/deps/${name}-0123456789abcdef)\n\nrunning 1 test\ntest t ... ${result}\n\ntest result: ${result}. ${result === 'ok' ? '1 passed; 0' : '0 passed; 1'} failed; 0 ignored\n\n`;
const broken = (target, file, message = 'cannot find value `x`') =>
  `error[E0425]: ${message}\n --> ${file}:1:1\n\nerror: could not compile \`app\` (${target}) due to 1 previous error\n`;
const EXAMPLE = broken('example "e"', 'examples/e.rs');

describe('by default', () => {
  test.each([
    [
      'half the runs met a full disk',
      () => logsOf({ ...manyCrates(3, [pass, diskFull]), ...manyCrates(3, [pass, pass], 'fine') }),
    ],
    ['the logs are empty', () => folderOf({ 'a.log': '', 'b.log': '' })],
    ['there is no end run', () => logsOf(manyCrates(3, [pass, null]))],
  ])('the gate fails where %s, and says what to do', async (_, make) => {
    const server = await github();
    const { code, errors } = await action({ logs: make(), status: 'crater' }, { server });
    expect([code, server.statuses[0].state]).toEqual([1, 'failure']);
    for (const text of [errors.at(-1), server.comments[0].body])
      expect(text).toMatch(/(?:Build again|Each crate needs two logs).*`fail-on: never`/);
    expect(await cli([make()])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('--fail-on never'),
    });
  });

  test('5% of spurious failures pass, with no warning', async () => {
    expect(await cli([logsOf({ ...healthy, ...manyCrates(2, [pass, diskFull]) })])).toMatchObject({
      code: 0,
      stderr: '',
    });
  });
});

describe('a stall at the end alone', () => {
  const leak = {
    at: 'test',
    output: testRun({
      opens: 'called `Result::unwrap()` on an `Err` value: Os { code: 24, kind: Uncategorized }',
    }),
  };
  const locked = { at: 'build', output: stderr('error: failed to acquire package cache lock') };
  const round = (experiment, end, others = {}) =>
    logsOf({ 'a-1.0.0': [pass, end], ...others }, { experiment, action: 'testing' });

  test.each([
    [{ ...timeout, at: 'test' }, 'hangs'],
    [leak, 'runs out of threads or descriptors'],
  ])('is a regression in two rounds, and not spurious in one: %#', async (end, words) => {
    const { code, report } = await triage([round('pr-1', end, healthy), round('pr-1-1', end)]);
    expect([code, report.changes.map(({ title }) => title)]).toEqual([1, [`\`a 1.0.0\` ${words}`]]);
    expect((await cli([round('pr-1', end, healthy), '--format', 'markdown'])).stdout).not.toContain(
      'are spurious',
    );
  });

  test('is none if a lock was held, or a later round passed', async () => {
    expect((await triage([round('pr-1', locked), round('pr-1-1', locked)])).outcomes.a).toBe('inconclusive');
    expect(
      (await triage([round('pr-1', leak), round('pr-1-1', leak), round('pr-1-2', pass)])).outcomes.a,
    ).toBe('passed');
  });
});

describe('over two rounds', () => {
  const failing = (name, other) => [pass, { at: 'test', output: testRun({ [name]: 'slow' }, [other]) }];

  test('a workaround on a newer toolchain does not show that a change is gone', async () => {
    const later = (crate, end) =>
      logsOf({ [crate]: [pass, { ...end, toolchain: `try#${'c'.repeat(40)}` }] }, { experiment: 'pr-1-1' });
    const statuses = async (second) => {
      const { code, report } = await triage([logsOf({ 'a-1.0.0': [pass, error] }), second]);
      return [code, ...report.changes.map(({ status }) => status).sort()];
    };
    expect(await statuses(later('a-1.0.0', pass))).toEqual([0, 'gone']);
    expect(await statuses(later('a-1.0.1', pass))).toEqual([1, 'not-retested']);
    expect(await statuses(later('a-1.0.1', RUNS.otherError))).toEqual([1, 'new', 'not-retested']);
  });

  test('two different tests do not confirm each other', async () => {
    const unreached = {
      at: 'test',
      output: `${stdout('running 2 tests\ntest b ... FAILED')}${stderr('error: test failed, to rerun pass `--lib`')}`,
    };
    const rounds = [failing('a', 'b'), [pass, unreached]].map((runs, at) =>
      logsOf({ 'x-1.0.0': runs }, { action: 'testing', experiment: `pr-1-${at + 1}` }),
    );
    expect((await triage(rounds)).report.crates[0].confirmed).toBeUndefined();
  });
});

describe("a share's report", () => {
  const merged = async (change) => {
    const [green, red] = await Promise.all(
      [pass, error].map(
        async (end, at) => (await triage([logsOf({ [`c${at}-1.0.0`]: [pass, end] })])).report,
      ),
    );
    return triage([folderOf({ 'a.json': JSON.stringify(green), b: JSON.stringify(change(red)) })]);
  };

  test.each(['inputs', '$schema', 'note'])('is read when its first key is %s', async (key) => {
    expect((await merged((report) => ({ [key]: 'x', ...report }))).outcomes.c1).toBe('regressed');
  });

  test.each([[undefined], [null], [[]]])('is bad input when its crates are %j', async (crates) => {
    expect(await merged((report) => ({ ...report, crates }))).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('"crates"'),
    });
  });
});

describe('a log of cargo', () => {
  const header =
    'crater-triage-build: {"dependent":"app","side":"end","round":1,"against":"beta","libraries":[]}\n';

  test.each([
    [
      'standard output alone',
      'running 1 test\ntest t ... ok\n\ntest result: ok. 1 passed; 0 failed; 0 ignored\n',
    ],
    ['a wrapper that fails', `${BUILT}Error: failed to execute \`wasm-opt\`\n`],
    [
      'a program that panics',
      `${BUILT}     Running \`target/debug/app\`\nthread 'main' panicked at src/main.rs:1:1:\nno\n`,
    ],
    ["the builder's, with no exit status", header + BUILT],
    ['a failure above a status of 0', `${BUILT}${program('a', 'FAILED')}exit status: 0\n`],
    [
      'a patch that was not used',
      `warning: patch \`stack v2.0.0 (/lib)\` was not used in the crate graph\n${BUILT}`,
    ],
  ])('is no pass: %s', async (_, log) => {
    expect((await cli([fileOf('app.log', log)])).code).toBe(1);
  });

  const FAILED_FAST = `${BUILT}${program('a', 'FAILED')}error: test failed, to rerun pass \`--test a\`\n`;

  test.each([
    [
      'stops between two test programs',
      BUILT + program('a') + program('b'),
      BUILT + program('a'),
      'inconclusive',
      1,
    ],
    ['stops between two commands', BUILT + BUILT, BUILT, 'inconclusive', 1],
    [
      'has fewer programs, and an exit status',
      BUILT + program('a') + program('b'),
      `${BUILT}${program('a')}exit status: 0\n`,
      'passed',
      0,
    ],
    ['stops at the test that failed before', FAILED_FAST, FAILED_FAST, 'still-failing', 1],
    [
      'breaks tests beside a broken example',
      COMPILING + EXAMPLE,
      COMPILING + EXAMPLE + broken('lib test', 'src/lib.rs'),
      'regressed',
      1,
    ],
    [
      'shows another broken target instead',
      COMPILING + EXAMPLE,
      COMPILING + broken('lib test', 'src/lib.rs'),
      'inconclusive',
      1,
    ],
    ['has the same broken example', COMPILING + EXAMPLE, COMPILING + EXAMPLE, 'still-failing', 0],
  ])('whose end %s', async (_, start, end, outcome, code) => {
    expect(await pair(start, end)).toMatchObject({ code, outcomes: { 'app.log': outcome } });
  });

  const LIB = broken('lib', 'src/lib.rs');

  test.each([
    [
      'a feature is removed',
      EXAMPLE,
      'error: failed to select a version for `stack`.\npackage `app` depends on `stack` with feature `fast` but `stack` does not have that feature.\n',
      'regressed',
    ],
    [
      'a new error names the library',
      LIB,
      COMPILING + broken('lib', 'src/b.rs', 'cannot find function `pop` in crate `stack`') + LIB,
      'regressed',
    ],
    ['nothing compiled on either side', LIB, COMPILING + LIB, 'inconclusive'],
  ])('of a dependent that was broken already, where %s', async (_, start, end, outcome) => {
    expect(await pair(COMPILING + start, end, '--library', 'stack')).toMatchObject({
      code: 1,
      outcomes: { 'app.log': outcome },
    });
  });

  test('of a dependent that passed before and cannot be judged is inconclusive, whatever the share', async () => {
    const all = Object.fromEntries(Array.from({ length: 20 }, (_, at) => [`${at}.log`, BUILT]));
    const { stdout: text, code } = await cli([
      folderOf({ ...all, '0.log': COMPILING }),
      '--baseline',
      folderOf(all),
      '--library',
      'stack',
    ]);
    expect([code, text]).toEqual([1, expect.stringContaining('only 19 of 20 dependents could be tested')]);
  });
});

test.each([
  ['attribute-panicked', 'compile-error', 'custom attribute panicked'],
  ['cargo-bin-path-missing', 'unrecognised', "can't find bin _ at path _"],
  ['cargo-dep-boot-sys', 'unrecognised', 'cannot set _ from build script of _.'],
])(
  'an accept line that was stored for %s still matches, though its cause may be known better',
  async (name, cause, signature) => {
    const config = fileOf('c.yml', JSON.stringify({ accept: [{ cause, signature, reason: 'stored' }] }));
    expect(
      Object.values((await triage([`fixtures/logs/field/${name}.txt`, '--config', config])).outcomes),
    ).toEqual(['accepted']);
  },
);

describe("the builder's output", () => {
  const facts = (crates, more) =>
    ({
      crates,
      series: [],
      unjudged: [],
      withoutEnd: [],
      problems: [],
      builds: [],
      maxInconclusive: 100,
      ...more,
    }) as never;

  test('passes with no dependent only if no build saw a change', () => {
    const verdictOf = (...builds) =>
      decideVerdict(facts([], { builds, subject: { kind: 'library' } })).verdict;
    expect([verdictOf({ unchanged: true }), verdictOf({ unchanged: true }, {})]).toEqual([
      'pass',
      'inconclusive',
    ]);
  });

  test("is inconclusive over any dependent that it could not test, where others' logs are not", () => {
    const spurious = { class: 'infra', cause: 'disk-full' };
    const crates = [
      { outcome: 'passed', start: null, end: { class: 'success', cause: 'none' } },
      { outcome: 'inconclusive', start: spurious, end: spurious },
    ];
    const verdictOf = (isBuilders) =>
      decideVerdict(facts(crates, { subject: { kind: 'library', isBuilders } })).verdict;
    expect([verdictOf(true), verdictOf(false)]).toEqual(['inconclusive', 'pass']);
  });

  test.each([
    ['failure', 'failed'],
    ['cancelled', 'was cancelled, or ran out of time'],
    ['timed_out', 'ran out of time'],
  ])('is red after a job whose result is %s, and the comment says what to press', async (result, said) => {
    const server = await github();
    const { code } = await action(
      { logs: logsOf(healthy), 'build-result': result, 'fail-on': 'never' },
      { server },
    );
    expect([code, server.comments[0].body]).toEqual([
      1,
      expect.stringMatching(`builds ${said}.*"Re-run all jobs"`),
    ]);
  });
});

test('a linker that the machine lacks is no verdict on either side', async () => {
  const noLinker = fixture('tools/gcc-finds-no-mold.log');
  for (const start of [BUILT, noLinker])
    expect((await pair(start, noLinker)).report.verdict).toBe('inconclusive');
});

test('that nothing was compiled is said only if nothing was', async () => {
  const commentOn = async (log) => (await cli([fileOf('app.log', log), '--format', 'markdown'])).stdout;
  expect(await commentOn(fixture('tools/packaging-fails-after-build.log'))).not.toContain('got as far as');
  expect(await commentOn('error: no matching package named `gone` found\n')).toContain('got as far as');
});
