/** Archives that GNU tar and bsdtar write. */
import { execFileSync } from 'node:child_process';
import { closeSync, ftruncateSync, openSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { tar, zstd } from '../helpers/archives.js';
import { fileOf, folderOf } from '../helpers/files.js';
import { craterLog, RUNS } from '../helpers/logs.js';
import { triage } from '../helpers/run.js';

const LOGS = {
  'a.log': craterLog({ crate: 'a-1.0.0' }),
  'z.log': craterLog({ crate: 'z-1.0.0', ...RUNS.error }),
};
const BOTH = { a: 'passed', z: 'failed' };
const packed = (cwd, program, flags, files = ['a.log', 'z.log']) =>
  execFileSync(program, [...flags, '-cf', '-', ...files], { cwd });

/** With more holes than a header has room for. */
function withSparseFile(name) {
  const folder = folderOf(LOGS);
  const file = openSync(join(folder, name), 'w');
  for (let part = 0; part < 60; part++) writeSync(file, 'x'.repeat(4096), part * 65536);
  ftruncateSync(file, 64 * 65536);
  closeSync(file);
  return folder;
}

test.each(['--zstd', '--gzip', '--format=zip'])('bsdtar %s, written to a pipe', async (flag) => {
  const stdin = packed(folderOf(LOGS), 'bsdtar', [flag]);
  const { outcomes, report } = await triage(['-'], { stdin });
  expect([stdin.length % 512, outcomes, report.problems]).toEqual([0, BOTH, []]);
});

test('zeros do not hide the data after them', async () => {
  const archive = zstd(await tar(LOGS));
  const { code, stderr } = await triage([
    fileOf('a.zst', Buffer.concat([archive, Buffer.alloc(9), archive])),
  ]);
  expect([code, stderr]).toEqual([2, expect.stringContaining('more data follows')]);
});

test.each([['--label=logs.txt'], ['--label=logs', '--format=pax'], ['--format=v7']])(
  'tar %s',
  async (...flags) => {
    const { outcomes, report } = await triage([fileOf('a.tar', packed(folderOf(LOGS), 'tar', flags))]);
    expect([outcomes, report.problems, report.warnings]).toEqual([BOTH, [], undefined]);
  },
);

describe.each([
  ['tar', '--sparse'],
  ['tar', '--sparse', '--format=pax'],
  ['tar', '--sparse', '--format=pax', '--sparse-version=0.0'],
  ['bsdtar'],
])('a sparse file from %s, case %#', (program, ...flags) => {
  const read = (name) =>
    triage([fileOf('a.tar', packed(withSparseFile(name), program, flags, ['a.log', name, 'z.log']))]);

  test('costs no log, and is named', async () => {
    const { outcomes, report } = await read('disk.img');
    expect([outcomes, report.problems, report.warnings]).toEqual([
      BOTH,
      [],
      [expect.stringContaining('disk.img')],
    ]);
  });

  test('is bad input if it is named as a log', async () => {
    const { code, stderr, outcomes } = await read('m.log');
    expect([code, outcomes]).toEqual([2, BOTH]);
    expect(stderr).toMatch(/a\.tar\/m\.log.*sparse/);
  });
});
