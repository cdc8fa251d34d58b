import { expect, test } from '@jest/globals';
import { folderOf } from '../helpers/files.js';
import { FINISHED, reportTree, RUNS } from '../helpers/logs.js';
import { tablesOf } from '../helpers/markdown.js';
import { cli } from '../helpers/run.js';

const { pass, diskFull } = RUNS;
const commentOn = async (files) => (await cli([folderOf(files), '--format', 'markdown'])).stdout;

test('runs that have no other side are counted plainly, in one column', async () => {
  const comment = await commentOn(
    reportTree({
      'a-1.0.0': [diskFull, null],
      'b-1.0.0': [diskFull, null],
      'c-1.0.0': [pass, null],
      'd-1.0.0': [null, diskFull],
    }),
  );
  expect(comment).toContain('Nothing could be compared: 4 runs, with 3 spurious failures and 1 success');
  expect(tablesOf(comment)[0]).toEqual([
    ['Runs', 'Number', 'Mostly'],
    ['✅ Success', '1', ''],
    ['⚠️ Spurious infrastructure failure', '3', 'disk full (3)'],
  ]);
});

test('a log with a long path has a short name', async () => {
  const folder = 'nightly/builds/2026-03-01/x86_64-unknown-linux-gnu/release';
  const comment = await commentOn({
    [`${folder}/app.log`]: 'error[E0425]: cannot find value `x`\n --> src/lib.rs:1:1\n',
    'other.log': `${FINISHED}\n`,
  });
  expect(comment).toContain('…/release/app');
  expect(comment).not.toContain(folder);
});
