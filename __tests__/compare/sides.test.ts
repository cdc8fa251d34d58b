import { expect, test } from '@jest/globals';
import { folderOf } from '../helpers/files.js';
import {
  compilerExit,
  craterLog,
  reportTree,
  resultsJson,
  RUNS,
  scriptFailure,
  stderr,
} from '../helpers/logs.js';
import { triage } from '../helpers/run.js';

const { pass, error } = RUNS;
const unsided = (toolchain, run) => craterLog({ toolchain, showsSide: false, ...run });

test('the toolchain that was given a second attempt is the end', async () => {
  const retried = unsided('apple', RUNS.timeout) + unsided('apple', error).replace(/^.*\n/, '');
  const { outcomes, report } = await triage([
    folderOf({ 'a.txt': retried, 'b.txt': unsided('zebra', pass) }),
  ]);
  expect([outcomes, report.experiments[0].end]).toEqual([{ demo: 'regressed' }, 'apple']);
});

test('folders named start and end are those', async () => {
  const { outcomes } = await triage([
    folderOf({ 'end/a.txt': unsided('apple', error), 'start/a.txt': unsided('zebra', pass) }),
  ]);
  expect(outcomes).toEqual({ demo: 'regressed' });
});

test('crashes while building different dependencies are kept apart', async () => {
  const crash = (name) => ({
    at: 'check',
    output:
      stderr(`    Checking ${name} v0.1.0`) +
      compilerExit('signal: 11, SIGSEGV: invalid memory reference', name),
  });
  const { report } = await triage([
    folderOf(
      reportTree({
        'a-1.0.0': [pass, crash('one')],
        'b-1.0.0': [pass, crash('one')],
        'c-1.0.0': [pass, crash('two')],
      }),
    ),
  ]);
  expect(report.changes.map(({ crates }) => crates.length)).toEqual([2, 1]);
});

test("crater's oom explains a build script that failed", async () => {
  const logs = reportTree({ 'a-1.0.0': [pass, { at: 'check', output: scriptFailure('make failed') }] });
  const { report } = await triage([
    folderOf({
      ...logs,
      'results.json': resultsJson([['a', 'spurious-regressed', 'test-pass', 'build-fail:oom']]),
    }),
  ]);
  expect(report.crates[0]).toMatchObject({ outcome: 'inconclusive', end: { cause: 'out-of-memory' } });
});
