import { describe, expect, test } from '@jest/globals';
import { fileOf, folderOf } from '../helpers/files.js';
import { couldNotCompile, diagnostic, own, ownError, reportTree, RUNS, testRun } from '../helpers/logs.js';
import { triage } from '../helpers/run.js';

const check = (output) => ({ at: 'check', output });
const failing = (message) => ({ at: 'test', output: testRun({ t: message }) });
const compares = (left, right) =>
  failing(`assertion \`left == right\` failed\n  left: "${left}"\n right: "${right}"`);
const citing = (headline, issue) =>
  check(
    ownError(headline, {
      note: `note: this was previously accepted; see https://github.com/rust-lang/rust/issues/${issue}`,
    }),
  );
const logsOf = (ends) =>
  folderOf(
    reportTree(
      Object.fromEntries(ends.map((end, index) => [`c${index}-1.0.0`, [RUNS.pass, end]])),
      ends[0].at === 'test' ? { action: 'testing' } : {},
    ),
  );
const changesOf = async (ends) => (await triage([logsOf(ends)])).report.changes;

const [MISMATCH, BORROW] = [
  'error[E0308]: mismatched types',
  'error[E0716]: temporary value dropped while borrowed',
];
const fromMacro = (name, macro) =>
  diagnostic(`error[E0425]: cannot find value \`${name}\` in this scope`, {
    file: `src/${name}.rs`,
    note: `note: this error originates in the macro \`${macro}\` (in Nightly builds, run with -Z macro-backtrace for more info)`,
  });
const expansions = (...errors) => [check(own() + errors.join('') + couldNotCompile())];

describe.each([
  [
    'the issue that rustc cites',
    [citing(MISMATCH, 141402), citing(BORROW, 141402)],
    [citing(MISMATCH, 48919), citing(BORROW, 48919)],
  ],
  [
    'the same difference between two values',
    [compares('demo::Rows', "demo::Rows<'_>"), compares('demo::Cell', "demo::Cell<'_>")],
    [compares('total is 10', 'total is 12'), compares('count is 10', 'count is 12')],
  ],
  [
    "one macro's expansions",
    expansions(fromMacro('a', 'tuples'), fromMacro('b', 'tuples')),
    [...expansions(fromMacro('a', 'tuples')), ...expansions(fromMacro('b', 'tuples'))],
  ],
])('%s', (_, joined, nearMiss) => {
  test('makes one change, whose accept line covers all of it', async () => {
    const logs = logsOf(joined);
    const { changes } = (await triage([logs])).report;
    expect(changes).toHaveLength(1);
    expect((await triage([logs, '--config', fileOf('c.yml', `accept:\n${changes[0].accept}\n`)])).code).toBe(
      0,
    );
  });

  test('keeps a near miss apart', async () => {
    expect(await changesOf(nearMiss)).toHaveLength(2);
  });
});

test('an ICE whose line moved between rounds is still there', async () => {
  const round = (experiment, line) =>
    folderOf(
      reportTree(
        { 'a-1.0.0': [RUNS.pass, check(RUNS.ice.output.replace(':12:', `:${line}:`))] },
        { experiment },
      ),
    );
  const { changes } = (await triage([round('pr-1', 12), round('pr-1-1', 19)])).report;
  expect(changes).toMatchObject([{ status: 'still-there', title: expect.stringContaining('no type for') }]);
});

test("a failed assertion's title has its two values", async () => {
  expect((await changesOf([compares('ten', 'twelve')]))[0].title).toMatch(/ten.*twelve/);
});

test('only a crate that opted in is tagged unstable', async () => {
  const changes = await changesOf([
    check(ownError('error[E0658]: use of unstable library feature `ascii_char`')),
    check(ownError('error[E0635]: unknown feature `drain_filter`')),
  ]);
  expect(changes.map(({ crates, tags }) => [crates[0].id, tags])).toEqual([
    ['reg/c0/1.0.0', undefined],
    ['reg/c1/1.0.0', ['unstable']],
  ]);
});
