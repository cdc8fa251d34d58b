import { gzipSync } from 'node:zlib';
import { describe, expect, test } from '@jest/globals';
import { RULES } from '../src/classify/rules/table.js';
import { LIMITS } from '../src/limits.js';
import { tar, zip, zstd, zstdRun } from './helpers/archives.js';
import { fileOf, folderOf } from './helpers/files.js';
import { craterLog, judge, ownError, stderr, stdout } from './helpers/logs.js';
import { cli, triage } from './helpers/run.js';

const MiB = 1024 * 1024;
const GOOD = craterLog({ crate: 'good-1.0.0' });
const nested = (layers, bytes) => (layers === 0 ? bytes : nested(layers - 1, gzipSync(bytes)));
// A refusal that first held all of its input would run out of this.
const SMALL_HEAP = { env: { NODE_OPTIONS: '--max-old-space-size=200' } };

describe('past a limit, the refusal names the file and the limit, and other inputs are still read', () => {
  async function hugeTarEntry() {
    const header = (await tar({ 'big.bin': '' })).subarray(0, 512);
    header.write((4096 * MiB).toString(8).padStart(11, '0'), 124);
    header.fill(' ', 148, 156).write(
      `${header
        .reduce((sum, byte) => sum + byte)
        .toString(8)
        .padStart(6, '0')}\0`,
      148,
    );
    return Buffer.concat([zstd(header), zstdRun(0, 4096)]);
  }

  test.each([
    ['a log', () => zstdRun(0x0a, 4096), 'over the limit of 64 MiB for one log'],
    ['a line', () => GOOD + 'x'.repeat(LIMITS.lineBytes + 1), 'a line over the limit of 16 MiB'],
    ['nesting', () => nested(LIMITS.nesting + 1, GOOD), 'nested deeper than the limit of 8'],
    ['expansion', hugeTarEntry, 'the expansion limit of 2 GiB plus 2,000 times its size'],
    [
      "an entry's name",
      () => zip({ ['n'.repeat(5000)]: GOOD }),
      'name is over the limit of 4,096 characters',
    ],
    ["zstd's window", () => Buffer.from('28b52ffd00f8010000', 'hex'), 'window is over the limit of 1 GiB'],
    [
      "JSON's depth",
      () => `{"format":1,"crates":${'['.repeat(100_000)}`,
      'nested deeper than the limit of 32',
    ],
    [
      'an item of JSON',
      () => Buffer.concat([zstd(Buffer.from('{"format":1,"crates":[{"id":"')), zstdRun(0x61, 1024)]),
      'over the limit of 32 MiB',
    ],
    [
      'the values in an item of JSON',
      () => `{"format":1,"problems":[${'{},'.repeat(10_000_000)}{}]}`,
      'more values than the limit of 1,000,000',
    ],
    [
      'a plan',
      () =>
        JSON.stringify({
          builderPlan: 1,
          libraries: [],
          start: 'a',
          end: 'b',
          dependents: Array.from({ length: LIMITS.plannedDependents + 1 }, (_, index) => `d${index}`),
        }),
      'more dependents than the limit of 100,000',
    ],
  ])('%s', async (_, make, message) => {
    const {
      code,
      stderr: errors,
      outcomes,
    } = await triage([fileOf('input.txt', await make()), fileOf('good.txt', GOOD)], SMALL_HEAP);
    expect([code, outcomes]).toEqual([2, { good: 'passed' }]);
    expect(errors.match(/^error: .*/gm)).toEqual([expect.stringMatching(`^error: input\\.txt.*${message}`)]);
  });

  test('the config', async () => {
    const cwd = folderOf({ 'c.yml': '#'.repeat(LIMITS.configBytes + 1) });
    expect((await cli(['.', '--config', 'c.yml'], { cwd })).stderr).toContain(
      'c.yml: it is over the limit of 1 MiB',
    );
  });
});

test('at the limits, input is read', async () => {
  const log = craterLog({ at: 'check', output: stdout('x'.repeat(LIMITS.lineBytes - 100)) + ownError() });
  expect((await triage([fileOf('input', nested(LIMITS.nesting, log))])).outcomes).toEqual({ demo: 'failed' });
});

// Work that grows with the square of these sizes would take hours, so no clock is needed to see it.
describe('large logs get a verdict and a small record', () => {
  const literals = RULES.flatMap(({ pattern }) => pattern?.source.match(/[\w `':/-]{8,}/g) ?? []);
  const FILLERS = [
    'a',
    ' ',
    '\t',
    '`',
    '"',
    "'",
    '/',
    '(',
    '[',
    '0',
    '1.',
    'a-',
    '@',
    '|',
    '>',
    '\x1b[',
    '\r',
    '[INFO] ',
    ' against ',
    'error: ',
    'test a ',
    ' --> ',
    literals.join(' '),
  ];
  const LEADS = [
    '',
    'error: ',
    'error[E0308]: ',
    'error: could not compile `',
    '   Compiling ',
    "thread '",
    'test ',
    '---- ',
    ' --> ',
    '{"reason":"',
  ];
  const FRAMES = {
    'a build': (text) => craterLog({ at: 'check', output: stdout(text) + stderr(text) + ownError() }),
    'a test': (text) =>
      craterLog({ at: 'test', output: stdout(text) + stderr(`${text}\nerror: test failed`) }),
    'a trailer': (text) => craterLog({ at: 'prepare', trailer: text }),
    "crater's records": (text) =>
      `${GOOD}[INFO] checking ${text}\n[INFO] running \`"docker" "create" ${text}\n`,
    "cargo's output": (text) => `   Compiling a v1.0.0\n${text}\n`,
    'lost newlines': (text) => `   Compiling a v1.0.0 ${text}`.replaceAll('\n', ' '),
  };
  const expectSmall = (log, run = judge(log)) =>
    expect(
      JSON.stringify({
        ...run,
        tests: undefined,
        culprits: undefined,
        codes: undefined,
        errors: run?.errors?.slice(0, 1),
      }).length,
    ).toBeLessThan(20_000);

  test.each(Object.entries(FRAMES))('megabyte lines in %s', (_, frame) => {
    for (const [index, filler] of FILLERS.entries()) {
      const line = filler.repeat(Math.ceil(MiB / filler.length));
      expectSmall(frame([0, 1].map((at) => LEADS[(2 * index + at) % LEADS.length] + line).join('\n')));
    }
  });

  test.each(Object.entries(FRAMES))('10,000 lines in %s', (_, frame) => {
    const LINES = [
      (n) => `error[E${n}]: thing ${n}\n --> /registry/src/r/dep${n}-1.0.0/src/lib.rs:1:1`,
      (n) => `   Compiling dep${n} v1.0.0\nerror: could not compile \`dep${n}\``,
      (n) => `error: failed to run custom build command for \`dep${n} v1.0.0\``,
      (n) => `test t${n} ... FAILED\n---- t${n} stdout ----\nthread 't${n}' panicked at a.rs:1:1:`,
      (n) => `warning: dep@1.0.0: note ${n}`,
      () => 'Caused by:',
      () => '',
    ];
    for (const line of LINES)
      expectSmall(frame(Array.from({ length: 10_000 }, (_, n) => line(n)).join('\n')));
  });
});
