import { readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { DEMO, folderOf } from '../helpers/files.js';
import { github } from '../helpers/github.js';
import { dependencyError, manyCrates, reportTree, RUNS } from '../helpers/logs.js';
import { tablesOf } from '../helpers/markdown.js';
import { action, ACTION, HEAD } from '../helpers/run.js';
import { answer } from '../helpers/server.js';

const { pass, error, diskFull } = RUNS;
const logsOf = (crates) => folderOf(reportTree(crates));
const PASSING = logsOf({ 'a-1.0.0': [pass, pass] });
const SPURIOUS = logsOf({ 'a-1.0.0': [pass, pass], 'b-1.0.0': [pass, diskFull] });

test('a regression fails the step, and sets every output', async () => {
  const server = await github();
  const { code, outputs, report, summary, errors } = await action(
    { logs: DEMO },
    { server, isBundled: true },
  );
  expect(code).toBe(1);
  expect(Object.keys(outputs).sort()).toEqual(Object.keys(ACTION.outputs).sort());
  expect(outputs).toMatchObject({
    verdict: 'fail',
    regressed: '6',
    failed: '0',
    inconclusive: '2',
    fixed: '0',
    passed: '2',
  });
  expect(outputs['comment-url']).toBe(server.comments[0].html_url);
  expect(report.crates).toHaveLength(11);
  expect(readFileSync(outputs['report-html'], 'utf8')).toMatch(/^<!doctype html>/);
  expect(readFileSync(outputs['retry-list'], 'utf8')).toContain('example-org/map-server\n');
  expect(tablesOf(summary)).toEqual(tablesOf(server.comments[0].body));
  expect(errors.at(-1)).toBe('6 of 11 crates regressed.');
});

test.each([
  ['regression', SPURIOUS, 0],
  ['inconclusive', SPURIOUS, 1],
  ['inconclusive', PASSING, 0],
  ['never', DEMO, 0],
  ['never', 'no/such/path', 1],
])('fail-on: %s, case %#', async (failOn, logs, code) => {
  expect((await action({ logs, 'fail-on': failOn })).code).toBe(code);
});

test('inputs are one a line', async () => {
  const { outputs } = await action({ logs: `\n  ${PASSING}\n\n${DEMO}\n` });
  expect(outputs.passed).toBe('3');
});

test.each([
  [{}, /nothing to read\. Set "logs" or "artifacts"/],
  [{ logs: DEMO, comment: 'yes' }, /^comment cannot be "yes"\. Use one of: always/],
  [{ logs: DEMO, 'fail-on': 'x' }, /^fail-on cannot be "x"/],
  [{ logs: DEMO, 'pull-request': '#7' }, /^pull-request cannot be "#7"\. Give a whole number/],
  [{ artifacts: 'a', 'run-id': 'latest' }, /^run-id cannot be "latest"/],
])('%j gets one error and no stack trace', async (inputs, message) => {
  const { code, errors, stderr } = await action(inputs);
  expect([code, errors, stderr]).toEqual([1, [expect.stringMatching(message)], '']);
});

describe('annotations', () => {
  test("are one a change, and never point at a file of the user's", async () => {
    const { commands } = await action({ logs: DEMO });
    expect(commands.map(({ name, properties }) => `${name} ${properties}`)).toEqual([
      'error title=4 crates%3A E0282%3A type annotations needed in datefmt',
      expect.stringMatching(
        /^error title=1 crate%3A ICE at \S+instance.rs%3A587%3A failed to resolve [^,]+$/,
      ),
      'error title=1 crate%3A lint unexpected_cfgs',
      'warning title=1 crate not judged%3A disk full',
      'warning title=1 crate not judged%3A out of memory',
      'error ',
    ]);
    expect(commands[0].message).toContain('error[E0282]: type annotations needed\n');
  });

  test('leave the tenth error to the verdict, and say how many were left out', async () => {
    const broken = (index) => [
      pass,
      {
        at: 'check',
        output: dependencyError(
          `dep${index}`,
          '0.2.3',
          `error[E0${800 + index}]: this is no longer ${'very '.repeat(index)}safe`,
        ),
      },
    ];
    const { errors } = await action({ logs: logsOf(manyCrates(25, broken)) });
    expect(errors).toHaveLength(10);
    expect(errors[8]).toContain('16 more errors left out');
    expect(errors[9]).toBe('25 of 25 crates regressed.');
  });

  test('give a notice for what passed or was fixed', async () => {
    expect((await action({ logs: PASSING })).notices).toEqual(['All passed: 1 crate.']);
    const { notices } = await action({ logs: logsOf({ 'a-1.0.0': [error, pass] }) });
    expect(notices).toContain('1 crate fixed: a 1.0.0');
  });
});

describe('the pull request and its head', () => {
  const run = { id: 41, event: 'pull_request', head_sha: HEAD, head_branch: 'topic' };
  const fork = { ...run, head_repository: { owner: { login: 'forker' } }, pull_requests: [] };
  const listed = (number, id) => ({ number, head: { sha: HEAD }, base: { repo: { id } } });
  const pull = { pull_request: { number: 7, head: { sha: HEAD } } };
  const OTHER = '2'.repeat(40);

  async function targets(event, payload, { inputs = {}, sha = OTHER, pulls = [] } = {}) {
    const server = await github();
    server.pulls.push(...pulls);
    const result = await action(
      { logs: PASSING, status: 'crater', ...inputs },
      { server, event, payload, env: { GITHUB_SHA: sha } },
    );
    expect([result.code, result.warnings, result.outputs.verdict]).toEqual([0, [], 'pass']);
    return { ...result, found: [server.comments[0]?.issue, server.statuses[0]?.sha] };
  }

  test.each([
    ['pull_request', pull, {}],
    ['pull_request_target', pull, {}],
    ['workflow_run', { workflow_run: { ...run, pull_requests: [listed(7, 1)] } }, {}],
    ['workflow_run', { workflow_run: fork }, {}],
    ['workflow_run', { workflow_run: { ...fork, pull_requests: [listed(99, 2)] } }, {}],
    ['issue_comment', { issue: { number: 7, pull_request: {} } }, {}],
    ['push', {}, { sha: HEAD, pulls: [{ number: 3, state: 'closed', head: { sha: HEAD } }] }],
    ['workflow_dispatch', {}, { sha: HEAD }],
    ['workflow_dispatch', {}, { inputs: { 'pull-request': '7' } }],
    [
      'pull_request',
      { pull_request: { number: 8, head: { sha: OTHER } } },
      { inputs: { 'pull-request': '7' } },
    ],
  ])('are found under %s, case %#', async (event, payload, options) => {
    expect((await targets(event, payload, options)).found).toEqual([7, HEAD]);
  });

  test('an issue gets the comment, and no commit gets a status', async () => {
    expect((await targets('issue_comment', { issue: { number: 7 } })).found).toEqual([7, undefined]);
  });

  test.each([
    ['merge_group', { merge_group: { head_sha: OTHER } }, { sha: HEAD }, 'a merge queue'],

    ['push', {}, {}, 'no open pull request'],
    ['workflow_run', { workflow_run: { ...fork, head_sha: OTHER } }, { sha: HEAD }, 'no open pull request'],
    [
      'push',
      {},
      { pulls: [8, 9].map((number) => ({ number, state: 'open', head: { sha: OTHER } })) },
      'several',
    ],
  ])('with none under %s, all but the comment happens, case %#', async (event, payload, options, why) => {
    const { found, stdout, summary } = await targets(event, payload, options);
    expect(found).toEqual([undefined, OTHER]);
    expect(stdout).toMatch(new RegExp(`No comment: .*${why}`));
    expect(summary).toContain('No regressions');
  });
});

describe('the commit status', () => {
  test.each([
    [{ logs: PASSING }, 'success'],
    [{ logs: SPURIOUS }, 'failure'],
    [{ logs: SPURIOUS, 'fail-on': 'regression' }, 'success'],
    [{ logs: DEMO }, 'failure'],
    [{ logs: `${DEMO}\nno/such/path` }, 'error'],
    [{ logs: PASSING, config: `${'long/'.repeat(40)}none.yml` }, 'error'],
  ])('follows the gate, case %#', async (inputs, state) => {
    const server = await github();
    await action({ ...inputs, status: 'crater', comment: 'never' }, { server });
    expect(server.statuses).toMatchObject([
      {
        sha: HEAD,
        context: 'crater',
        state,
        target_url: 'https://github.example/acme/compiler/actions/runs/42',
      },
    ]);
  });

  test('is not set unless asked for', async () => {
    const server = await github();
    await action({ logs: PASSING, comment: 'never' }, { server });
    expect(server.requests).toEqual([]);
  });

  test('that is refused fails the step, and names the permission', async () => {
    const server = await github();
    server.fail(/statuses/, answer(403, 'Resource not accessible by integration'));
    const { code, errors } = await action({ logs: PASSING, status: 'crater' }, { server });
    expect([code, errors]).toEqual([1, [expect.stringContaining('statuses: write')]]);
  });
});
