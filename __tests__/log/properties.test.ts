import { expect, test } from '@jest/globals';
import { runCommand } from '../../src/crater/craterbot.js';
import { idFromHeader, splitNameAndVersion } from '../../src/crater/crate-id.js';
import { parseExperimentConfig } from '../../src/crater/experiment-config.js';
import { locateLog, publishedLogUrl } from '../../src/crater/layout.js';
import { runFromResult } from '../../src/crater/result.js';
import { parseResultsRow } from '../../src/crater/results-row.js';
import { CAUSES } from '../../src/model/taxonomy.js';
import { fixture, LABELS } from '../helpers/fixtures.js';
import { fc, textFrom } from '../helpers/fuzz.js';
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

const crateName = fc.stringMatching(/^[a-z][a-z0-9_-]{0,12}$/);
const version = fc.stringMatching(/^\d\.\d{1,2}\.\d(-[a-z0-9.-]{1,8})?(\+[a-z0-9.-]{1,8})?$/);
const toolchain = textFrom([
  'try#1a',
  'beta',
  '+rustflags=',
  '-Dclippy::all',
  ' ',
  '"',
  '\\',
  '+patch=a=https://git.example/a=b',
  'é',
]).filter((text) => text !== '' && !/[%\n\r\u2028\u2029]/.test(text) && !/^\.+$/.test(text));

test('names and versions split where they were joined', () => {
  fc.assert(
    fc.property(crateName, version, (name, number) => {
      expect(splitNameAndVersion(`${name}-${number}`)).toEqual({ name, version: number });
      expect(idFromHeader(`${name}-${number}`)).toBe(`reg/${name}/${number}`);
    }),
  );
});

test("a published log's address leads back to its toolchain and crate", () => {
  fc.assert(
    fc.property(toolchain, crateName, version, (built, name, number) => {
      const id = `reg/${name}/${number}`;
      const stored = decodeURIComponent(
        new URL(publishedLogUrl('https://reports.example/pr-1/', built, id)).pathname,
      );
      expect(locateLog(stored)).toMatchObject({ id, toolchain: built });
    }),
  );
});

test("craterbot's way of splitting a command gives each toolchain back", () => {
  const split = (line) =>
    line.match(/(?:\\.|"(?:\\.|[^"\\])*"|[^ \t"\\])+/gs).map((word) => word.replace(/\\(.)|"/gs, '$1'));
  fc.assert(
    fc.property(toolchain, (end) => {
      expect(split(runCommand({ start: 'stable', end }, 'list:a'))).toEqual([
        '@craterbot',
        'run',
        'start=stable',
        `end=${end}`,
        'crates=list:a',
      ]);
    }),
  );
});

test("no path, result or JSON makes crater's parsers throw", () => {
  const text = textFrom([
    '/',
    'reg',
    'gh',
    '..',
    '%',
    '%FF',
    'log.txt',
    '.txt',
    'a-1.0',
    'build-fail:',
    'depends-on(',
    ')',
    ', ',
  ]);
  fc.assert(
    fc.property(text, fc.jsonValue(), (words, json) => {
      expect(() => [
        locateLog(words),
        idFromHeader(words),
        runFromResult(words),
        parseResultsRow(json),
        parseExperimentConfig(json),
      ]).not.toThrow();
    }),
  );
});
