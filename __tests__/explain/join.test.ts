import { describe, expect, test } from '@jest/globals';
import { fileOf, folderOf } from '../helpers/files.js';
import {
  couldNotCompile,
  diagnostic,
  FINISHED,
  own,
  ownError,
  reportTree,
  RUNS,
  testRun,
} from '../helpers/logs.js';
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

test('two ICEs in one file and one round stay apart', async () => {
  expect(
    await changesOf([12, 19].map((line) => check(RUNS.ice.output.replace(':12:', `:${line}:`)))),
  ).toHaveLength(2);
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

describe('a new method of std', () => {
  const snippet = (line, source, marked) =>
    ` --> src/lib.rs:${line}:5\n  |\n${line} |     ${source}\n  |     ${' '.repeat(source.indexOf(marked))}${'^'.repeat(marked.length)}\n`;
  const fails = (headline, line, source, marked) =>
    `${headline}\n${snippet(line, source, marked)}\nerror: could not compile \`app\` (lib)\n`;
  const warns = (name) =>
    `warning: a method with this name may be added to the standard library in the future\n${snippet(2, `let got = v.${name}();`, name)}` +
    `  = warning: once this associated item is added to the standard library, the ambiguity may cause an error or change in behavior!\n` +
    `  = help: call with fully qualified syntax \`Own::${name}(...)\` to keep using the current method\n` +
    `  = note: \`#[warn(unstable_name_collisions)]\` on by default\n\n${FINISHED}\n`;
  const NO_FIELDS = "error[E0610]: `u32` is a primitive type and therefore doesn't have fields";
  const further = (name) => [warns(name), fails(MISMATCH, 5, 'let s: String = got;', 'got')];
  const unforetold = (name) => [FINISHED, fails(NO_FIELDS, 2, `v.${name}().low`, 'low')];
  const titlesOf = async (crates: string[][]) => {
    const side = (at) =>
      folderOf(
        Object.fromEntries(
          crates.map((logs, index) => [`c${index}.log`, `    Checking app v1.0.0 (/app)\n${logs[at]}\n`]),
        ),
      );
    const { report } = await triage([side(1), '--baseline', side(0)]);
    return report.changes.map(({ title, crates: hit }) => `${hit.length}: ${title}`).sort();
  };

  test('joins its errors whatever their kind, and not those of another that gives the same message', async () => {
    expect(
      await titlesOf(['isqrt', 'midpoint'].flatMap((name) => [further(name), unforetold(name)])),
    ).toEqual([
      "2: std's new `isqrt` hides the crate's own",
      "2: std's new `midpoint` hides the crate's own",
    ]);
  });

  test('is not claimed where no log proves it', async () => {
    expect(await titlesOf([unforetold('isqrt')])).toEqual([expect.stringContaining('E0610')]);
  });
});
