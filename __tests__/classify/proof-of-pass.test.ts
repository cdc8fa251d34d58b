import { expect, test } from '@jest/globals';
import { CAUSES } from '../../src/model/taxonomy.js';
import { fixture, LABELS } from '../helpers/fixtures.js';
import { fc } from '../helpers/fuzz.js';
import { craterLog, judge, stderr, stdout, testRun } from '../helpers/logs.js';

const LOGS = LABELS.map(([name, [runClass]]) => ({
  name,
  runClass,
  text: fixture(name),
}));
const LINES = [...new Set(LOGS.flatMap(({ text }) => text.split('\n')))];
const PRINTED = LINES.map((line) => line.replace(/^\[INFO\] \[std...\] /, ''));

test('no input throws, and every verdict is of a known class and cause', () => {
  const shuffledLines = fc
    .array(fc.constantFrom(...LINES), { maxLength: 60, size: 'max' })
    .map((lines) => Buffer.from(lines.join('\n')));
  const damaged = fc
    .tuple(fc.constantFrom(...LOGS), fc.nat(), fc.nat(400), fc.uint8Array())
    .map(([{ text }, at, lost, junk]) =>
      Buffer.concat([
        Buffer.from(text.slice(0, at % text.length)),
        junk,
        Buffer.from(text.slice((at % text.length) + lost)),
      ]),
    );
  fc.assert(
    fc.property(fc.oneof(fc.uint8Array().map(Buffer.from), shuffledLines, damaged), (bytes) => {
      const run = judge(bytes);
      if (run) expect(CAUSES[run.class]).toContain(run.cause);
    }),
  );
});

test('no prefix of a failing crater log is a success, with its newlines or without', () => {
  const failing = [
    ...LOGS.filter(({ name, runClass }) => name.startsWith('faults/') && runClass !== 'success').map(
      ({ text }) => text,
    ),
    ...(['0.23', '0.25'] as const).map((framing) =>
      craterLog({ framing, at: 'test', output: testRun({ adds: 'wrong' }) }),
    ),
  ];
  const passes = (prefix) =>
    [prefix, prefix.replace(/\s+/g, ' ')].some((log) => judge(log)?.class === 'success');
  for (const log of failing) {
    const lineEnds = [...log.matchAll(/\n/g)].flatMap(({ index }) => [index, index + 1]);
    expect(lineEnds.filter((end) => passes(log.slice(0, end)))).toEqual([]);
  }
  fc.assert(
    fc.property(fc.constantFrom(...failing), fc.nat(), (log, at) => !passes(log.slice(0, at % log.length))),
  );
});

test("text that a crate prints in a passing run never changes its class, short of cargo's closing line", () => {
  const closingLine =
    /^error: (?:[Cc]ould not (?:compile|document)|failed to run custom|build script logged|(?:doc)?test failed|\d+ targets? failed)/;
  const printed = fc.tuple(
    fc.constantFrom(stdout, stderr),
    fc.oneof(fc.constantFrom(...PRINTED), fc.string({ unit: 'binary' })),
  );
  fc.assert(
    fc.property(
      fc.constantFrom('check', 'build', 'test', 'doc'),
      fc.array(printed, { maxLength: 30, size: 'max' }),
      (at, lines) => {
        const output = lines
          .flatMap(([stream, text]) => (stream === stderr && closingLine.test(text) ? [] : stream(text)))
          .join('');
        const [opening = '', ...result] =
          at === 'test' ? testRun({}, ['adds']).split(/(?<=running 1 tests\n)/) : [];
        expect(judge(craterLog({ at, passes: true, output: opening + output + result.join('') })).class).toBe(
          'success',
        );
      },
    ),
  );
});
