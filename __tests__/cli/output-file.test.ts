import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from '@jest/globals';
import { DEMO, fileOf, folderOf } from '../helpers/files.js';
import { craterLog } from '../helpers/logs.js';
import { cli, triage } from '../helpers/run.js';

const read = (file) => readFileSync(file, 'utf8');

test('a mistyped input leaves the earlier report', async () => {
  const file = fileOf('report.json', 'earlier');
  expect([(await cli(['mistyped', '-o', file])).code, read(file)]).toEqual([2, 'earlier']);
});

test.each([(file) => file, dirname])('a log is never overwritten: %#', async (inputOf) => {
  const file = fileOf('in.log', craterLog());
  expect([(await cli([inputOf(file), '-o', file])).code, read(file)]).toEqual([2, craterLog()]);
});

test('a JSON report may be merged into itself', async () => {
  const file = fileOf('r.json', (await triage([DEMO])).stdout);
  await cli([file, fileOf('a.log', craterLog({ experiment: 'pr-9' })), '--format', 'json', '-o', file]);
  expect(JSON.parse(read(file)).crates).toHaveLength(12);
});

test('the output is not read back from an input folder', async () => {
  const folder = folderOf({ 'a.log': craterLog(), 'r.json': (await triage([DEMO])).stdout });
  await cli([folder, '--format', 'json', '-o', join(folder, 'r.json')]);
  expect(JSON.parse(read(join(folder, 'r.json'))).crates).toHaveLength(1);
});
