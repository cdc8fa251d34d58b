import { expect, test } from '@jest/globals';
import { tar } from '../helpers/archives.js';
import { fileOf, folderOf } from '../helpers/files.js';
import { craterLog, END, lint, own, RUNS, START } from '../helpers/logs.js';
import { cli, triage } from '../helpers/run.js';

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
