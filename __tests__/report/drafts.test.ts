import { describe, expect, test } from '@jest/globals';
import { withoutMachinePaths } from '../../src/report/drafts/machine-paths.js';
import { folderOf } from '../helpers/files.js';
import { dependencyError, FINISHED, reportTree, RUNS, testRun } from '../helpers/logs.js';
import { cli } from '../helpers/run.js';

const { pass, error } = RUNS;

async function report(format, crates, { end = '1.99.0-beta.1', action = undefined } = {}) {
  const withToolchains = Object.entries<object[]>(crates).map(([name, runs]) => [
    name,
    runs.map((run, side) => ({ ...run, toolchain: ['1.98.0', end][side] })),
  ]);
  const logs = folderOf(reportTree(Object.fromEntries(withToolchains), { action }));
  return (await cli([logs, '--format', format])).stdout;
}

test('a draft bisects a numbered beta, with its target and its component', async () => {
  const draft = await report(
    'issues',
    { 'a-1.0.0': [pass, { ...error, at: 'clippy' }] },
    { end: '1.99.0-beta.1+target=i686-unknown-linux-gnu', action: 'linting' },
  );
  expect(draft).toContain(
    'cargo bisect-rustc --start 1.98.0 --component clippy --target i686-unknown-linux-gnu --',
  );
  expect(draft).toContain('regression-from-stable-to-beta');
});

test('a draft says which part worked, of a crate that failed at the start too', async () => {
  const tests = (failed, passed) => ({ at: 'test', output: testRun(failed, passed) });
  const draft = await report(
    'issues',
    { 'a-1.0.0': [tests({ old: 'no' }, ['adds']), tests({ old: 'no', adds: 'wrong sum' }, [])] },
    { action: 'testing' },
  );
  expect(draft).toContain('its test `adds` passed');
  expect(draft).toMatch(/bisect-rustc .* --exact adds\n/);
  expect(draft).not.toContain('Worked on');
});

test('a version that the same change breaks is no fix', async () => {
  const through = (version) => [pass, { at: 'check', output: dependencyError('rowset', version) }];
  const crates = { 'a-1.0.0': through('0.2.3'), 'rowset-0.2.9': [pass, pass] };
  expect(await report('markdown', crates)).toContain('cargo update -p rowset');
  expect(await report('markdown', { ...crates, 'b-1.0.0': through('0.2.9') })).not.toContain('cargo update');
});

describe('a draft from plain logs', () => {
  const CHECKING = '    Checking app v1.0.0 (/home/builder/work/app)\n';
  const CACHE = '/home/builder/.cargo/registry/src/registry.example-1949cf8c6b5b557f';
  const failed = (headline, file = 'src/lib.rs', name = 'app') =>
    `${headline}\n --> ${file}:7:1\n\nerror: could not compile \`${name}\` (lib)\n`;
  const draftOf = async (start, end, others = {}) => {
    const sides = [end, start + FINISHED].map((log) => folderOf({ 'app.log': CHECKING + log, ...others }));
    return (await cli([sides[0], '--baseline', sides[1], '--format', 'issues'])).stdout.split('\n---\n')[1];
  };
  const warning = (message, lint, note, issue) =>
    `warning: ${message}\n --> src/lib.rs:7:1\n  |\n  = warning: ${note}\n  = note: for more information, see <https://github.com/rust-lang/rust/issues/${issue}>\n  = note: \`#[warn(${lint})]\` on by default\n\n`;
  const inTime = (headline) =>
    `    Checking time v0.3.34\n${failed(headline, `${CACHE}/time-0.3.34/src/lib.rs`, 'time')}`;

  test('of a break that was foretold cites the warning that said the same, and its issue', async () => {
    const message = 'conflicting implementations of trait `Trait` for type `(dyn Send + Sync)`';
    const draft = await draftOf(
      warning(
        'trait objects without an explicit `dyn` are deprecated',
        'bare_trait_objects',
        'this is accepted in the current edition (Rust 2015) but is a hard error in Rust 2021!',
        1,
      ) +
        warning('a lifetime is elided', 'elided_lifetimes', 'this was previously accepted', 2) +
        warning(
          `${message}: (E0119)`,
          'order_dependent_trait_objects',
          'this was previously accepted',
          56484,
        ),
      failed(`error[E0119]: ${message}`),
    );
    expect(draft).toMatch(/## Announced break: [^]*order_dependent_trait_objects.*issues\/56484/);
    expect(draft).not.toMatch(/bare_trait|elided|C-bug/);
  });

  test('has a title with the one crate, and the end of a long message', async () => {
    const message =
      'older versions of the `bridge-generator` crate are incompatible with current versions of Rust and of its linker; please update to `bridge-generator` v0.2.88';
    expect(await draftOf('', failed(`error: ${message}`))).toMatch(
      /^## Regression: .*v0\.2\.88`, in `app`$/m,
    );
  });

  test("knows a fix from what a passing crate compiled, and holds no path of the machine's", async () => {
    const draft = await draftOf('', inTime('error[E0282]: type annotations needed for `Box<_>`'), {
      'other.log': `    Checking time v0.3.36\n${FINISHED}\n`,
    });
    for (const said of ['fixed in 0.3.36', '--> time-0.3.34/src/lib.rs:7']) expect(draft).toContain(said);
    expect(draft).not.toMatch(/\/home|\/tmp/);
  });

  test("does not blame a crate for its dependency's unstable feature", async () => {
    const draft = await draftOf('', inTime('error[E0635]: unknown feature `stdsimd`'));
    expect(draft).toContain('The dependency that has the error uses unstable features.');
    expect(draft).not.toContain('Every crate');
  });
});

test.each([
  [' --> /srv/ci/job-7/widget/src/a/b.rs:1:1', ' --> …/widget/src/a/b.rs:1:1'],
  [
    ' ::: C:\\Users\\builder\\.cargo\\registry\\src\\index\\log-0.4.1\\src\\lib.rs:1',
    ' ::: log-0.4.1\\src\\lib.rs:1',
  ],
  [
    'at /root/.rustup/toolchains/beta/lib/rustlib/src/rust/library/core/src/cmp.rs',
    'at library/core/src/cmp.rs',
  ],
  ['`/tmp/x1/out/debug/deps/app-12` died', '`target/debug/deps/app-12` died'],
  ['no file /home/builder/data.txt', 'no file …/data.txt'],
  [
    'left: "/api/v1/users", see https://example.org/tmp/a/b',
    'left: "/api/v1/users", see https://example.org/tmp/a/b',
  ],
])('in a draft, %s is %s', (printed, shown) => expect(withoutMachinePaths(printed, undefined)).toBe(shown));
