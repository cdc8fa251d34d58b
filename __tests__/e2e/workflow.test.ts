/** The README's five lines, run by the real act against a real Gitea. */
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { cargoEnvironment, git, repositoryOf, rustPackage } from '../helpers/cargo.js';
import { cratesIo } from '../helpers/crates-io.js';
import { fileOf, folderOf } from '../helpers/files.js';
import { act, api, openPullRequest } from '../helpers/gitea.js';
import { standIns } from '../helpers/stand-ins.js';

const REUSABLE = '.github/workflows/dependents.yml';
const [, README_LINES] = /```yaml\n((?:.+\n)*?.*dependents\.yml@v1\n(?:.+\n)*?)```/.exec(
  readFileSync('README.md', 'utf8'),
);
const POP = 'pub fn pop() -> u8 { DEPTH }\n';
const REST = 'include!("../tables/depth.rs");\npub fn peek() -> u8 { DEPTH }\n';

/** Act does not know `$/`, so this copy spells it out. */
function thisRepository() {
  const folder = folderOf({
    [REUSABLE]: readFileSync(REUSABLE, 'utf8').replaceAll(
      /uses: \$\/(\w*)/g,
      (_, path) => `uses: OWNER/crater-triage${path && '/'}${path}@v1`,
    ),
  });
  for (const name of ['action.yml', 'build', 'dist']) cpSync(name, join(folder, name), { recursive: true });
  return folder;
}

test('five lines gate a library with a submodule, from the cache that its default branch left', async () => {
  const stack = rustPackage('stack', REST + POP);
  const tables = { 'depth.rs': 'const DEPTH: u8 = 1;\n' };
  const checkout = repositoryOf({ ...stack, [REUSABLE]: README_LINES });
  git(checkout, '-c', 'protocol.file.allow=always', 'submodule', 'add', repositoryOf(tables), 'tables');
  git(checkout, 'commit', '-m', 'Add the tables');
  git(checkout, 'remote', 'add', 'origin', 'https://github.com/bot/five');
  const base = git(checkout, 'rev-parse', 'HEAD');
  const pull = await openPullRequest('five');

  const github = await standIns();
  const { CARGO_HOME, RUSTUP_HOME } = cargoEnvironment({
    stack: { ...stack, 'tables/depth.rs': tables['depth.rs'] },
    filler: rustPackage('filler', ''),
    app: rustPackage('app', 'pub fn run() -> u8 { stack::pop() }\n', {
      dependencies: 'stack = "1"\nfiller = "1"',
    }),
  });
  const { url } = await cratesIo([{ name: 'app', req: '^1' }]);
  const actions = Object.entries({ ...github.actions, 'OWNER/crater-triage@v1': thisRepository() });
  const run = async (event, payload) => {
    for (const name of github.uploaded()) rmSync(join(github.artifacts, `${name}.zip`));
    const result = await act(
      checkout,
      { CARGO_HOME, RUSTUP_HOME, CRATER_TRIAGE_CRATES_IO: url, GITHUB_API_URL: github.apiUrl },
      [
        ...[
          event,
          '-e',
          fileOf('event.json', JSON.stringify({ repository: { default_branch: 'main' }, ...payload })),
        ],
        ...actions.flatMap(([name, folder]) => ['--local-repository', `${name}=${folder}`]),
      ],
    );
    const [comment] = await api(`/repos/bot/five/issues/${pull.number}/comments`);
    return { ...result, comment: comment?.body };
  };
  const propose = (number, files: Record<string, string>) => {
    git(checkout, 'checkout', '-B', 'topic', base);
    for (const [name, content] of Object.entries(files)) writeFileSync(join(checkout, name), content);
    git(checkout, 'add', '.');
    git(checkout, 'commit', '-m', 'Change');
    return run('pull_request', { number, pull_request: { ...pull, base: { ...pull.base, sha: base } } });
  };

  // A branch's first push has nothing to compare.
  expect(await run('push', { ref: 'refs/heads/main', before: '0'.repeat(40) })).toMatchObject({
    output: expect.stringContaining('Filling the cache for app'),
    status: 0,
  });
  const [[, prefix], [, saved]] = github.cacheJournal();

  const broken = await propose(1, { 'src/lib.rs': REST });
  expect(broken).toMatchObject({ output: expect.stringContaining('file=src/lib.rs'), status: 1 });
  for (const said of ['1 of 1 dependent regressed', '`pop` was removed', '#artifacts'])
    expect(broken.comment).toContain(said);
  expect(github.uploaded()).toContainEqual(expect.stringMatching(/^crater-report/));

  const [, id] = /change: ['"](.+?)['"]/.exec(broken.comment);
  const accept = `accept:\n  - { change: '${id}', reason: 'unsound' }\n`;
  expect(await propose(2, { 'src/lib.rs': REST, '.github/crater-triage.yml': accept })).toMatchObject({
    status: 0,
  });
  expect(await propose(3, { 'src/lib.rs': `${REST}${POP}// Harmless\n` })).toMatchObject({
    comment: expect.stringContaining('no regressions'),
    status: 0,
  });

  expect(github.cacheJournal()).toEqual([
    ['restore', prefix],
    ['save', saved],
    ...Array(3).fill(['restore', prefix, saved]),
  ]);
}, 400_000);
