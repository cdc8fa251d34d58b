import { expect, test } from '@jest/globals';
import { runCommand } from '../src/crater/craterbot.js';
import { idFromHeader, splitNameAndVersion } from '../src/crater/crate-id.js';
import { parseExperimentConfig } from '../src/crater/experiment-config.js';
import { locateLog, publishedLogUrl } from '../src/crater/layout.js';
import { runFromResult } from '../src/crater/result.js';
import { parseResultsRow } from '../src/crater/results-row.js';
import { fc, textFrom } from './helpers/fuzz.js';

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
