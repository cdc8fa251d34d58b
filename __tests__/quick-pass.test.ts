import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { classify } from '../src/classify/classify.js';
import { quickPass } from '../src/classify/quick-pass.js';
import { tar } from './helpers/archives.js';
import { fileOf, folderOf } from './helpers/files.js';
import { fc } from './helpers/fuzz.js';
import {
  craterLog,
  END,
  FINISHED,
  lint,
  own,
  RUNS,
  START,
  stderr,
  testRun,
  TIMEOUT,
} from './helpers/logs.js';
import { cli, triage } from './helpers/run.js';

const FIXTURES = Object.keys(JSON.parse(readFileSync('fixtures/labels.json', 'utf8'))).map((name) =>
  readFileSync(`fixtures/${name}`, 'utf8'),
);
const PASSES = (['0.22', '0.23', '0.25'] as const).flatMap((framing) => [
  craterLog({ framing }),
  craterLog({ framing, side: 'start', action: 'building', crate: 'org/repo' }),
  craterLog({ framing, at: 'test', passes: true, output: testRun({}, ['adds']) }),
]);
const linesOf = (log) => log.split(/(?<=\n)/);
/** Each can make a pass doubtful, wherever it stands. */
const TELLING = [
  ...linesOf(PASSES[0] + PASSES[1] + craterLog({ crate: 'other-2.0.0' }) + testRun({ adds: 'wrong' })),
  stderr('error: could not compile `demo` (lib)'),
  stderr(FINISHED),
  stderr('docker: Error response from daemon'),
  TIMEOUT,
  `##[error]${TIMEOUT}`,
  `\ufeff${TIMEOUT}`,
  TIMEOUT.replaceAll(' ', '\u00a0'),
  '[WARN] too many lines in the log, truncating it\n',
  '[ERROR] this task or one of its parent failed!\n',
  '\n\noverridden task result to build-fail:oom\n',
];

test('the quick proof of a pass gives what the full reading gives, or nothing', () => {
  const edit = fc.tuple(
    fc.nat(),
    fc.nat(3),
    fc.oneof(
      fc.constant(''),
      fc.constantFrom(...TELLING),
      fc.constantFrom(...FIXTURES.flatMap(linesOf)),
      fc.constantFrom(...PASSES, ...FIXTURES),
    ),
  );
  const edited = fc
    .tuple(
      fc.oneof(fc.constantFrom(...PASSES), fc.constantFrom(...FIXTURES)),
      fc.array(edit, { maxLength: 3 }),
    )
    .map(([log, edits]) =>
      edits
        .reduce(
          (lines, [at, lost, added]) => lines.toSpliced(at % (lines.length + 1), lost, added),
          linesOf(log),
        )
        .join(''),
    );
  let proved = 0;
  const check = (log) => {
    const quick = quickPass(Buffer.from(log));
    if (!quick) return;
    proved++;
    const { identity, commit, checksum } = quick;
    // CRLF takes the log through every repair, too.
    for (const saved of [log, log.replaceAll('\n', '\r\n')])
      expect(
        classify(Buffer.from(saved)).map(({ run, ...rest }) => ({
          ...rest,
          run: { ...run, warnings: undefined },
        })),
      ).toEqual([
        { identity, run: { class: 'success', cause: 'none', rule: 'passed', attempts: 1, commit, checksum } },
      ]);
  };
  PASSES.forEach(check);
  expect(proved).toBe(PASSES.length);
  fc.assert(fc.property(edited, check), { numRuns: 20 * fc.readConfigureGlobal().numRuns });
  expect(proved).toBeGreaterThan(500);
});

test('a crate reads the same from an archive as from a folder, and keeps its warnings only if its end fails', async () => {
  const warned = {
    at: 'check',
    passes: true,
    output: own() + lint('dead_code').replace('] error', '] warning').replace('deny', 'warn'),
  };
  const commit = 'c'.repeat(40);
  const crates = [
    ['test-pass/reg/fine/1.0.0', 'fine-1.0.0', RUNS.pass],
    [`test-pass/gh/org/re"po/${commit}`, 'org/re"po', RUNS.pass],
    ['regressed/reg/broken/1.0.0', 'broken-1.0.0', { at: 'check', output: own() + lint('dead_code') }],
  ];
  const files = Object.fromEntries(
    crates.flatMap(([folder, crate, end]) => [
      [`${folder}/${START}.txt`, craterLog({ ...warned, crate, side: 'start' })],
      [`${folder}/${END}.txt`, craterLog({ ...end, crate })],
    ]),
  );
  const archive = fileOf('all', await tar(files));
  const read = async (input) =>
    JSON.parse(JSON.stringify((await triage([input])).report.crates).replace(/"log":"[^/]+/g, '"log":"'));
  const fromArchive = await read(archive);
  expect(fromArchive).toEqual(await read(folderOf(files)));
  expect(fromArchive.map(({ id, start, tags }) => [id, start.commit, start.warnings, tags])).toEqual([
    ['gh/org/re"po', commit, undefined, undefined],
    ['reg/broken/1.0.0', undefined, [{ lint: 'dead_code' }], ['warned-before']],
    ['reg/fine/1.0.0', undefined, undefined, undefined],
  ]);

  const { stdout: json } = await cli([archive, '--format', 'json']);
  expect((await cli([fileOf('report.json', json), '--format', 'json'])).stdout).toBe(json);
});
