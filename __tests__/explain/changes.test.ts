import { describe, expect, test } from '@jest/globals';
import { packed } from '../helpers/archives.js';
import { DEMO, fileOf, folderOf } from '../helpers/files.js';
import {
  couldNotCompile,
  craterLog,
  dependencyError,
  END,
  lint,
  manyCrates,
  own,
  ownError,
  reportTree,
  resultsJson,
  RUNS,
  START,
  testRun,
} from '../helpers/logs.js';
import { tablesOf } from '../helpers/markdown.js';
import { cli, triage } from '../helpers/run.js';

const { pass, error } = RUNS;
const REAL = 'fixtures/changes/composed/run.tar.zst';
const ids = (crates) => crates.map(({ id }) => id);
const check = (output) => ({ at: 'check', output });
const output = async (format, ...args) => (await cli([...args, '--format', format])).stdout;
const accepting = (...lines) => ['--config', fileOf('c.yml', `accept:\n${lines.join('\n')}\n`)];

describe('real changes between two releases of Rust', () => {
  test('are named by their item, with their dependencies and fixes, and their counts add up', async () => {
    const { changes, totals } = (await triage([REAL])).report;
    expect(changes[0]).toMatchObject({
      title: "std's new `is_multiple_of` hides the crate's own",
      via: ['0.2.1', '0.2.4', '0.2.6'].map((version) => ({
        culprit: `quillon@${version}`,
        fixedIn: '0.2.9',
        compatible: true,
      })),
    });
    expect(changes.find(({ title }) => title.includes('try_lock')).via[0]).toMatchObject({
      fixedIn: '0.6.0',
      compatible: false,
    });
    expect(ids(changes.find(({ title }) => title.includes('`Box`')).alsoHits)).toEqual(['reg/ferrule/0.6.0']);
    expect(changes.flatMap(({ crates }) => crates)).toHaveLength(totals.crates.regressed);
    expect(changes.filter(({ title }) => /\b_\b/.test(title))).toEqual([]);
  });

  test('come first if they break stable code with no warning', async () => {
    const tagged = (await triage([REAL])).report.changes.map(({ tags }) => Boolean(tags));
    expect([tagged, tagged.at(-1)]).toEqual([tagged.toSorted(), true]);
  });

  test.each(['text', 'markdown'])(
    'are all accepted by the lines that the %s report offers',
    async (format) => {
      const lines = (await output(format, REAL)).match(/- \{ change: .*/g);
      const { code, report } = await triage([REAL, ...accepting(...lines)]);
      expect([code, report.totals.crates.accepted, report.config.unused]).toEqual([0, 55, undefined]);
    },
  );

  test('may be accepted by tag', async () => {
    const accepted = (
      await triage([REAL, ...accepting('- { tag: opted-in, reason: theirs }')])
    ).report.crates.filter(({ outcome }) => outcome === 'accepted');
    expect(new Set(accepted.map(({ tags }) => tags.includes('opted-in')))).toEqual(new Set([true]));
  });

  test('are the same from a stored report', async () => {
    const { stdout, report } = await triage([REAL]);
    expect((await triage([fileOf('r.json', stdout)])).report.changes).toEqual(report.changes);
  });
});

test('the demo has a change through two versions of a dependency, and its fix', async () => {
  const [, changes] = tablesOf(await output('markdown', DEMO));
  expect(changes[1]).toEqual([
    'E0282: type annotations needed in datefmt 0.3.4, 0.3.1',
    '4',
    'cargo update -p datefmt (fixed in 0.3.9)',
  ]);
});

test("a matrix's merge finds the fix that another job built", async () => {
  const parts = [{ 'user-1.0.0': [pass, check(dependencyError())] }, { 'rowset-0.2.9': [pass, pass] }].map(
    (crates) => folderOf(reportTree(crates)),
  );
  const reports = await Promise.all(
    parts.map(async (part) => fileOf('r.json', (await triage([part])).stdout)),
  );
  const { changes } = (await triage(reports)).report;
  expect([changes, changes[0].via[0].fixedIn]).toEqual([(await triage(parts)).report.changes, '0.2.9']);
});

test("one error's accept line does not cover another of the same code in that crate", async () => {
  const mismatch = (found) => check(ownError().replace('^^^^^', `^^^^^ expected \`u8\`, found \`${found}\``));
  const [first, second] = ['Rows', 'Cells'].map((found) =>
    folderOf(reportTree({ 'a-1.0.0': [pass, mismatch(found)] })),
  );
  const config = accepting((await triage([first])).report.changes[0].accept);
  expect([(await triage([first, ...config])).code, (await triage([second, ...config])).code]).toEqual([0, 1]);
});

test('generic errors stay apart, fold into one row, and each keep their accept line', async () => {
  const logs = folderOf(reportTree(manyCrates(120, [pass, error])));
  expect(tablesOf(await output('markdown', logs))[1].slice(1)).toEqual([
    ['error E0308 (120 different errors)', '120'],
  ]);
  expect(new Set((await output('text', logs)).match(/- \{ change: .*/g)).size).toBe(120);
});

test('a failed test shows its name and its message', async () => {
  const logs = folderOf(
    reportTree(
      { 'a-1.0.0': [pass, { at: 'test', output: testRun({ 测试添加: 'too slow' }) }] },
      { action: 'testing' },
    ),
  );
  expect(tablesOf(await output('markdown', logs))[1][1][0]).toBe('test 测试添加 fails in a 1.0.0too slow');
});

describe('rounds on a newer beta', () => {
  const denies = (name) => check(own() + lint(name) + couldNotCompile());
  const round = (experiment, beta, crates, config = {}) => {
    const toolchains = ['1.88.0', beta];
    const files = reportTree(
      Object.fromEntries(
        Object.entries(crates).map(([name, end]) => [
          `${name}-1.0.0`,
          [pass, end].map((run, side) => ({ ...(run as object), toolchain: toolchains[side] })),
        ]),
      ),
      { experiment },
    );
    const settings = {
      name: experiment,
      mode: 'check-only',
      cap_lints: 'forbid',
      toolchains: toolchains.map((name) => ({ source: { type: 'dist', name } })),
      ...config,
    };
    return folderOf({ ...files, 'config.json': JSON.stringify(settings) });
  };
  const first = () =>
    round('beta-1.89-3', 'beta-2025-06-24', {
      fixed: denies('one'),
      filed: denies('two'),
      excused: denies('three'),
      skipped: denies('four'),
      unlucky: RUNS.diskFull,
    });
  const second = () =>
    round(
      'beta-1.89-5',
      'beta-2025-07-08',
      { fixed: pass, filed: denies('two'), excused: denies('three'), unlucky: denies('five') },
      { priority: 10, ignore_blacklist: true, requirement: 'windows' },
    );
  const CONFIG =
    'accept:\n  - { change: "lint:three", reason: intended }\nissues:\n  - { code: two, url: "https://issues.example/7", title: "Two is denied" }\n';

  test('say of each change what became of it, and retry on the newer toolchain', async () => {
    const inputs = [
      fileOf('first.json', (await triage([first()])).stdout),
      second(),
      '--config',
      fileOf('c.yml', CONFIG),
    ];
    const { outcomes, report } = await triage(inputs);
    expect(outcomes).toEqual({
      fixed: 'passed',
      filed: 'regressed',
      excused: 'accepted',
      skipped: 'regressed',
      unlucky: 'regressed',
    });
    expect(Object.fromEntries(report.changes.map(({ id, status }) => [id, status]))).toEqual({
      'lint:one': 'gone',
      'lint:two': 'still-there',
      'lint:three': 'still-there',
      'lint:four': 'not-retested',
      'lint:five': 'new',
    });
    const comment = await output('markdown', ...inputs);
    expect(comment).toContain('1 new, 1 still there, 1 gone, 1 not retested; 1 filed, 2 with no issue yet');
    expect(comment).toContain(
      '@craterbot run name=beta-1.89-6 mode=check-only start=1.88.0 end=beta-2025-07-08 cap-lints=forbid p=10 ignore-blacklist=true requirement=windows crates=list:skipped,unlucky',
    );

    const [summary, ...drafts] = (await output('issues', ...inputs)).split('\n---\n');
    expect(summary).toMatch(/`Two is denied`.*\[filed\]\(https:\/\/issues\.example\/7\)/);
    expect(drafts.map((draft) => /lint `(\w+)`[^]*broke on `(.*?)`/.exec(draft).slice(1))).toEqual([
      ['five', 'beta-2025-07-08'],
      ['four', 'beta-2025-06-24'],
    ]);
    expect(drafts[0]).toContain(
      'cargo bisect-rustc --start 1.88.0 --end 2025-07-08 -- check --all --all-targets',
    );
  });

  test('are not two pull requests', async () => {
    const inputs = [
      round('pr-7', 'beta-2025-06-24', { a: error }),
      round('pr-8', 'beta-2025-07-08', { a: pass }),
    ];
    expect((await triage(inputs)).code).toBe(1);
  });
});

describe('a draft', () => {
  test('has the cited issue, every crate by its source, and pings no one', async () => {
    const cited = check(
      ownError('error[E0999]: ask @someone about this new rule', {
        note: 'note: see issue #4321 <https://github.com/rust-lang/rust/issues/4321>',
      }),
    );
    const logs = await packed(reportTree({ ...manyCrates(1500, [pass, cited]), 'org/repo': [pass, cited] }));
    const { stdout: draft } = await cli([logs, '--format', 'issues']);
    expect(draft).toContain('The compiler cites https://github.com/rust-lang/rust/issues/4321.');
    expect(draft.match(/^### From .*/gm)).toEqual(['### From crates.io (1,500)', '### From GitHub (1)']);
    expect(draft.match(/^- `crate\d+ 1\.0\.0` · .*log\.txt`$/gm)).toHaveLength(1500);
    expect(draft.split('<!-- Too long').map(({ length }) => length < 65_536)).toEqual([true, true]);
    expect(draft.replace(/```[^]*?```|`.*?`/g, '')).not.toContain('@');
    // A try build is on no branch that could be bisected.
    expect([draft.includes(`\`${START}\`, and broke on \`${END}\``), draft.includes('bisect')]).toEqual([
      true,
      false,
    ]);
  });

  test("quotes a crate's name in its commands", async () => {
    const draft = await output('issues', fileOf('a.log', craterLog({ crate: 'a;reboot-1.0.0', ...error })));
    expect(draft).toContain("cd './a;reboot-1.0.0'");
  });
});

test('a version that was yanked is no fix', async () => {
  const results = resultsJson([['rowset', 'test-pass', 'test-pass', 'test-pass']]);
  const fixWith = async (status) => {
    const files = {
      ...reportTree({ 'user-1.0.0': [pass, check(dependencyError())] }),
      'results.json': results.replace('"res"', `"status":"${status}","res"`),
    };
    return (await triage([folderOf(files)])).report.changes[0].via[0].fixedIn;
  };
  expect([await fixWith(''), await fixWith('yanked')]).toEqual(['1.0.0', undefined]);
});
