import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { expect, test } from '@jest/globals';
import { zip } from '../helpers/archives.js';
import { DEMO, fileOf, filesIn, folderOf } from '../helpers/files.js';
import { craterLog } from '../helpers/logs.js';
import { MANIFEST } from '../helpers/run.js';

const CLI = resolve(MANIFEST.bin['crater-triage']);
const read = (file) => readFileSync(file, 'utf8');
const inShell = (script, ...args) =>
  spawnSync('sh', ['-c', script, process.execPath, CLI, DEMO, ...args], { encoding: 'utf8' });

test('a full disk leaves the earlier report, and nothing else', () => {
  const file = fileOf('report.json', 'earlier');
  const { status } = inShell('ulimit -f 1; "$0" "$1" "$2" --format json -o "$3"', file);
  expect([status, read(file), readdirSync(dirname(file))]).toEqual([2, 'earlier', ['report.json']]);
});

test('a full disk under standard output is an error', () => {
  const { status, stderr } = inShell(
    'ulimit -f 1; "$0" "$1" "$2" --fail-on never --format json >"$3"',
    fileOf('report.json', ''),
  );
  expect([status, stderr]).toEqual([2, expect.stringContaining('could not be written whole')]);
});

test('a standard error that takes nothing changes nothing', () => {
  const { status, stdout } = inShell(
    '"$0" "$1" "$2" "$3" 2>/dev/full',
    folderOf({ 'notes.txt': 'Hello', 'a.log': craterLog() }),
  );
  expect([status, stdout]).toEqual([1, expect.stringMatching(/^FAIL/)]);
});

test('a signal leaves no scratch file', async () => {
  const scratch = folderOf();
  const child = spawn(process.execPath, [CLI, '-'], {
    env: { TMPDIR: scratch },
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  // More than a pipe holds, so it is being saved by the time that it is written.
  const bytes = await zip({ ...filesIn(DEMO), padding: Buffer.alloc(2e6) }, { compress: false });
  await new Promise((written) => child.stdin.write(bytes, written));
  child.kill('SIGINT');
  await once(child, 'close');
  expect(readdirSync(scratch)).toEqual([]);
});
