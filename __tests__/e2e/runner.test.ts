/** The real act runs the Actions against a real Gitea. */
import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { cargoEnvironment, git, repositoryOf, rustPackage } from '../helpers/cargo.js';
import { DEMO, folderOf, under } from '../helpers/files.js';
import { act, api, openPullRequest } from '../helpers/gitea.js';
import { reportTree, RUNS } from '../helpers/logs.js';
import { tablesOf } from '../helpers/markdown.js';

const WORKFLOW = `on: pull_request
jobs:
  triage:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - id: triage
        uses: ./
        with:
          logs: \${{ env.LOGS }}
          status: crater
      - if: always()
        run: echo "verdict is \${{ steps.triage.outputs.verdict }}"
`;

const LIBRARY_WORKFLOW = `on: pull_request
jobs:
  dependents:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: ./build
        with:
          library: stack
          timeout: 8
          sandbox: 'off'
          dependents: \${{ fromJSON(env.DEPENDENTS) }}
      - uses: ./
        with:
          logs: crater-logs
`;

function addAction(checkout, repository, pull) {
  for (const name of ['action.yml', 'build', 'dist']) cpSync(name, join(checkout, name), { recursive: true });
  writeFileSync(join(checkout, 'event.json'), JSON.stringify({ pull_request: pull }));
  git(checkout, 'remote', 'add', 'origin', `https://github.com/bot/${repository}`);
}

test('the comment is created, then updated, and the status is set', async () => {
  const pull = await openPullRequest('compiler');
  const checkout = repositoryOf({ '.github/workflows/triage.yml': WORKFLOW });
  addAction(checkout, 'compiler', pull);
  const seen = async () => ({
    comments: await api(`/repos/bot/compiler/issues/${pull.number}/comments`),
    statuses: (await api(`/repos/bot/compiler/commits/${pull.head.sha}/status`)).statuses,
  });

  expect(await act(checkout, { LOGS: DEMO })).toEqual({
    status: 1,
    output: expect.stringContaining('verdict is fail'),
  });
  const first = await seen();
  expect(first).toMatchObject({
    comments: [{ body: expect.stringContaining('6 of 11 crates regressed') }],
    statuses: [{ context: 'crater', status: 'failure' }],
  });

  const mended = folderOf(reportTree({ 'a-1.0.0': [RUNS.pass, RUNS.pass] }));
  expect(await act(checkout, { LOGS: mended })).toEqual({
    status: 0,
    output: expect.stringContaining('verdict is pass'),
  });
  expect(await seen()).toMatchObject({
    comments: [{ id: first.comments[0].id, body: expect.stringContaining('No regressions') }],
    statuses: [{ context: 'crater', status: 'success' }],
  });
});

test("a library's pull request is gated on its dependents, through a new major version", async () => {
  const before = rustPackage(
    'stack',
    'pub fn pop() -> u8 { 1 }\npub fn push(_: u8) {}\npub fn is_done() -> bool { true }\n',
  );
  const after = rustPackage(
    'stack',
    '#[deprecated]\npub fn is_done() -> bool { false }\npub fn push(_: u8, _: u8) {}\n',
    { version: '2.0.0' },
  );
  const user = (name, source, dependencies = 'stack = "1"') =>
    under(name, rustPackage(name, source, { dependencies }));
  const middle = rustPackage('middle', 'pub fn run() -> u8 { stack::pop() }', {
    dependencies: 'stack = "1"',
  });
  const counter = JSON.stringify(join(folderOf(), 'runs'));
  const dependents = {
    ...user('direct', 'pub fn run() { stack::push(1) }'),
    ...user('indirect', 'pub use middle::run;', 'middle = "1"'),
    ...user(
      'flaky',
      `#[test] fn first_run_fails() { let runs = std::fs::read_to_string(${counter}).unwrap_or_default() + "x"; std::fs::write(${counter}, &runs).unwrap(); assert_ne!(runs.len(), 1); }`,
    ),
    ...user(
      'hangs',
      '#[test] fn waits() { while !stack::is_done() { std::thread::sleep(std::time::Duration::from_secs(1)) } }',
    ),
    ...user('stranger', '', ''),
    ...user('warned', 'pub fn run() -> bool { stack::is_done() }'),
  };
  const folder = folderOf(dependents);
  const checkout = repositoryOf(
    { '.github/workflows/dependents.yml': LIBRARY_WORKFLOW, ...under('stack', before) },
    under('stack', after),
  );
  const pull = await openPullRequest('stack');
  addAction(checkout, 'stack', { ...pull, base: { ...pull.base, sha: git(checkout, 'rev-parse', 'HEAD') } });
  git(checkout, 'commit', '-am', 'Change');

  const { CARGO_HOME, RUSTUP_HOME, CRATER_TRIAGE_CRATES_IO } = cargoEnvironment({ stack: before, middle });
  const DEPENDENTS = JSON.stringify(
    [...new Set(Object.keys(dependents).map((file) => join(folder, file.split('/')[0])))].join('\n'),
  );
  const { status, output } = await act(checkout, {
    CARGO_HOME,
    RUSTUP_HOME,
    CRATER_TRIAGE_CRATES_IO,
    DEPENDENTS,
  });
  expect({ status, output }).toEqual({
    status: 1,
    output: expect.stringContaining('file=stack/src/lib.rs,line=3'),
  });

  const [{ body }] = await api(`/repos/bot/stack/issues/${pull.number}/comments`);
  const [[, changes], crates] = [tablesOf(body), tablesOf(body).at(-1)];
  expect(
    changes
      .slice(1)
      .map(([title]) => title)
      .sort(),
  ).toEqual([
    expect.stringMatching(/^hangs hangs/),
    'pop was removed, in middle 1.0.0',
    'the signature of push changed',
  ]);
  expect(
    Object.fromEntries(crates.slice(1).map(([name, outcome]) => [name, /[a-z].*/.exec(outcome)[0]])),
  ).toEqual({
    direct: 'regressed',
    indirect: 'regressed',
    flaky: 'flaky',
    hangs: expect.stringMatching(/^regressed/),
    stranger: 'inconclusive',
    warned: 'passed',
  });
  for (const said of ['it does not use stack', 'use of deprecated function']) expect(body).toContain(said);
  expect(body.replace(/crater-(?:triage|logs)|<!--.*-->/g, '')).not.toMatch(
    /\b(?:crater|genuine|start|end)\b/i,
  );
});
