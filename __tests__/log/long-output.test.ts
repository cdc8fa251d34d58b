import { readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { fileOf } from '../helpers/files.js';
import { craterLog, FINISHED, judge, stderr, testRun } from '../helpers/logs.js';
import { node, triage } from '../helpers/run.js';

const BEGINS = '   Compiling demo v1.0.0 (/w)\n';
const FAILS = 'error: could not compile `demo` (lib)\n';

describe.each(['x\n', 'error\n', 'warning: x\n', 'test a ... ok\n'])('between floods of %j', (line) => {
  const flood = line.repeat(50_000);

  test('an error keeps its cause and its line', () => {
    const error =
      'error: failed to write `target/x`\n\nCaused by:\n  No space left on device (os error 28)\n';
    expect(judge(BEGINS + flood + error + FAILS + flood)).toMatchObject({
      cause: 'disk-full',
      evidence: { line: 50_005 },
    });
    expect(judge(craterLog({ at: 'check', output: stderr(flood + error + FAILS + flood) })).cause).toBe(
      'disk-full',
    );
  });

  test('a failed test is named', () => {
    const tests = `${BEGINS}${FINISHED}\nrunning 2 tests\n${flood}test lost ... FAILED\n${flood}test result: FAILED. 1 passed; 1 failed; 0 ignored\n`;
    expect(judge(tests).tests.failed).toEqual(['lost']);
  });

  test("a failed test is named by the harness's JSON", () => {
    const events = readFileSync('fixtures/pairs/output-formats/end/json.log', 'utf8');
    expect(judge(flood + events + flood).tests.failed).toEqual(['tests::a_old', 'tests::b_new']);
  });

  test('every test in the closing list is named', () => {
    const names = Array.from({ length: 40 }, (_, index) => `t${index + 10}`);
    const failed = testRun(Object.fromEntries(names.map((name) => [name, 'wrong']))).replace(
      /^\[INFO\] \[std...\] /gm,
      '',
    );
    expect(judge(`${BEGINS}${flood}${FINISHED}\n${failed}${flood}`).tests.failed).toEqual(names);
  });

  test('an exit status still counts', () => {
    expect(judge(`${BEGINS}${FINISHED}\n${flood}exit status: 1\n${flood}`).class).not.toBe('success');
  });
});

test("a flood of errors does not hide cargo's closing line", () => {
  const flood = 'error: x\n'.repeat(50_000);
  const run = judge(
    `${BEGINS}${flood}error: could not compile \`demo\` (lib)\n\nCaused by:\n  process didn't exit successfully: \`rustc\` (signal: 9, SIGKILL: kill)\n${flood}`,
  );
  expect(run.cause).toBe('out-of-memory');
});

test.each([
  [400, undefined],
  [600, true],
])('with %i errors in the middle of a long output, partly read is %s', async (errors, partlyRead) => {
  const flood = 'x\n'.repeat(30_000);
  const output = flood + `error: wrong\n${'x\n'.repeat(50)}`.repeat(errors) + flood + FAILS;
  for (const log of [BEGINS + output, craterLog({ at: 'check', output: stderr(output) })]) {
    const { report } = await triage([fileOf('long.log', log)]);
    const again = await triage([fileOf('report.json', JSON.stringify(report))]);
    for (const { crates } of [report, again.report]) expect(crates[0].end.partlyRead).toBe(partlyRead);
    const twice = await triage([fileOf('long.log', log), '--baseline', fileOf('long.log', log)]);
    expect(twice.report.crates[0].outcome).toBe(partlyRead ? 'inconclusive' : 'still-failing');
  }
});

const MANY_LINES = '\n'.repeat(300);
const asLine = (message) => `${JSON.stringify(message)}\n`;

test.each([
  ...['x\n', 'x\r\n', 'x \n', '\x1b[1mx\n', 'error: x\n', '\r'].map((line) => [JSON.stringify(line), line]),
  [
    "cargo's JSON",
    asLine({
      reason: 'compiler-message',
      message: { level: 'error', message: 'x', rendered: `error: x${MANY_LINES}` },
    }),
  ],
  [
    "the harness's JSON",
    `{ "type": "test", "name": "a", "event": "failed", "stdout": ${JSON.stringify(MANY_LINES)} }\n`,
  ],
])('8 MB of %s fit in a heap of 100 MB', async (_, line) => {
  const log = fileOf('long.log', `${BEGINS}${line.repeat(8e6 / line.length)}.\n${FAILS}`);
  const { code, stdout } = await node(
    ['--max-old-space-size=100', 'dist/cli/index.js', log, '--format', 'json'],
    {},
  );
  expect([code, JSON.parse(stdout).crates[0].end.class]).toEqual([1, 'genuine']);
});
