import { describe, expect, test } from '@jest/globals';
import { packed } from '../helpers/archives.js';
import { DEMO, folderOf } from '../helpers/files.js';
import { BOT, github } from '../helpers/github.js';
import { dependencyError, manyCrates, reportTree, RUNS } from '../helpers/logs.js';
import { tablesOf, textOf, toHtml } from '../helpers/markdown.js';
import { action, cli, shortenWaits } from '../helpers/run.js';
import { answer } from '../helpers/server.js';

const { pass, dependency, diskFull, error } = RUNS;
const MARKER = '<!-- crater-triage: default -->';
const WRITES = /^(?:POST|PATCH) .*comments/;
const logsOf = (crates, shared = {}) => folderOf(reportTree(crates, shared));
const PASSING = logsOf({ 'a-1.0.0': [pass, pass] });
const post = (server, inputs = {}) => action({ logs: PASSING, ...inputs }, { server });

describe('one comment', () => {
  test('is created, updated in place, and left alone when nothing changed', async () => {
    const server = await github();
    await post(server, { logs: DEMO });
    expect(server.comments[0].body).toMatch(new RegExp(`^${MARKER}\n### ❌ 6 of 11 crates regressed`));
    await post(server);
    const { outputs } = await post(server);
    expect(server.comments).toMatchObject([{ body: expect.stringContaining('✅ No regressions') }]);
    expect(server.received(WRITES).map(({ method }) => method)).toEqual(['POST', 'PATCH']);
    expect(outputs['comment-url']).toBe(server.comments[0].html_url);
  });

  test('for each key', async () => {
    const server = await github();
    for (const key of ['a', 'a-b', 'a -->', 'a']) await post(server, { 'comment-key': key });
    expect(server.comments.map(({ body }) => textOf(toHtml(body)).trim().slice(0, 8))).toEqual(
      Array(3).fill('✅ No reg'),
    );
  });

  test('is found on a later page, and the oldest of two is the one', async () => {
    const server = await github();
    for (let index = 0; index < 230; index++) server.addComment('Looks good', 'reviewer');
    const ours = [server.addComment(`${MARKER}\nold`), server.addComment(`${MARKER}\nold`)];
    await post(server);
    expect(ours.map(({ body }) => body.endsWith('old'))).toEqual([false, true]);
    expect(server.comments).toHaveLength(232);
  });

  test("is never someone else's", async () => {
    const server = await github();
    server.addComment(`${MARKER}\npasted`, 'reviewer');
    server.addComment(`${MARKER}\nby a deleted account`, null);
    server.addComment(`> ${MARKER}\nquoted by another workflow`, BOT);
    await post(server);
    expect(server.received(WRITES).map(({ method }) => method)).toEqual(['POST']);
  });

  test.each([
    [{ login: 'some-app[bot]' }],
    [{ login: 'maintainer', graphql: false }],
    [{ login: BOT, graphql: false }],
  ])('is known by its author for %j', async (identity) => {
    const server = await github(identity);
    await post(server, { logs: DEMO });
    await post(server);
    expect(server.received(WRITES).map(({ method }) => method)).toEqual(['POST', 'PATCH']);
  });

  test("is not doubled when a create's reply is lost", async () => {
    const server = await github();
    const lost = (response, reply) => reply({ writeHead: () => ({ end: () => response.destroy() }) });
    server.fail(/POST .*comments/, lost, 1);
    const { warnings, outputs } = await post(server);
    expect([server.comments.length, warnings]).toEqual([1, []]);
    expect(outputs['comment-url']).toBe(server.comments[0].html_url);
  });

  test('is created again if it was deleted meanwhile', async () => {
    const server = await github();
    server.addComment(`${MARKER}\nold`);
    server.fail(/PATCH/, answer(404, 'Not Found'));
    await post(server);
    expect(server.received(WRITES).map(({ method }) => method)).toEqual(['PATCH', 'POST']);
  });

  test('is not overwritten by a run for an older head', async () => {
    const server = await github();
    server.addComment(`${MARKER}\nnewer results`);
    server.pulls[0].head.sha = '3'.repeat(40);
    const { code, stdout } = await post(server, { logs: DEMO });
    expect([code, server.received(WRITES)]).toEqual([1, []]);
    expect(stdout).toContain('#7 has a newer head');
  });

  test('on-failure is created by a failure only, and updated by a pass', async () => {
    const server = await github();
    await post(server, { comment: 'on-failure' });
    expect(server.comments).toEqual([]);
    await post(server, { comment: 'on-failure', logs: DEMO });
    await post(server, { comment: 'on-failure' });
    expect(server.comments).toMatchObject([{ body: expect.stringContaining('No regressions') }]);
  });
});

describe('when GitHub refuses', () => {
  test('a token that cannot comment gives a warning, and changes nothing else', async () => {
    const server = await github();
    server.fail(WRITES, answer(403, 'Resource not accessible by integration'));
    const { code, warnings, summary, outputs } = await post(server);
    expect([code, outputs.verdict, server.received(WRITES).length]).toEqual([0, 'pass', 1]);
    expect(warnings).toEqual([expect.stringContaining('needs "pull-requests: write"')]);
    expect(summary).toContain('No regressions');
  });

  test('so does no token', async () => {
    const { code, warnings } = await post(await github(), { token: '' });
    expect([code, warnings]).toEqual([0, [expect.stringContaining('pull-requests: write')]]);
  });

  const limit = (seconds) => (response) => {
    const reset = String(Math.floor(Date.now() / 1000) + seconds);
    answer(403, 'API rate limit exceeded', { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': reset })(
      response,
    );
  };

  test.each([
    ['retry-after', answer(429, 'Slow down', { 'retry-after': '3' }), 'in 3 seconds'],
    ['a used-up limit', limit(20), 'in (?:1\\d|2[01]) seconds'],
    ['a secondary limit', answer(403, 'You have exceeded a secondary rate limit'), 'in 60 seconds'],
    ['a server error', answer(502), 'GitHub answered "Failure'],
    ['silence', () => undefined, 'GitHub answered .*timeout'],
  ])('%s is waited out', async (name, fault, said) => {
    const server = await github();
    server.fail(WRITES, fault, 1);
    shortenWaits();
    // Inside jest, Octokit does not know Node's own error for one.
    const { warnings, stdout } = await action({ logs: PASSING }, { server, isBundled: name === 'silence' });
    expect([server.comments.length, warnings]).toEqual([1, []]);
    expect(stdout).toMatch(new RegExp(said));
  });

  test('a limit that lifts in an hour is not, and is not blamed on permissions', async () => {
    const server = await github();
    server.fail(WRITES, limit(3600));
    const { code, warnings } = await post(server);
    expect([code, warnings]).toEqual([0, [expect.stringContaining('rate limit did not lift in time')]]);
  });
});

describe('what it says', () => {
  const markdown = async (...args) => (await cli([...args, '--format', 'markdown'])).stdout;
  const LARGE = {
    ...manyCrates(18, [pass, dependency], 'user'),
    ...manyCrates(2, [pass, diskFull], 'unlucky'),
    ...manyCrates(30, [pass, pass]),
    'mended-1.0.0': [error, pass],
  };

  test('a small run has a row for each crate', async () => {
    const crates = tablesOf(await markdown(DEMO)).at(-1);
    expect(crates).toHaveLength(12);
    expect(crates.find(([name]) => name === 'example-org/map-server').slice(2)).toEqual([
      'success',
      'infra: disk full',
      'failed to write object: No space left on device; class=Os (2) (while fetching tilemath, crater said broken:missing-deps)',
    ]);
  });

  test('a large run has a broken dependency once, with its dependents under it', async () => {
    const comment = await markdown(logsOf(LARGE));
    const [, causes, unjudged] = tablesOf(comment);
    expect(causes.slice(1)).toEqual([['E0308: mismatched types in rowset 0.2.3', '18']]);
    expect(unjudged[1].slice(0, 2)).toEqual(['disk full', '2']);
    const folded = /<details><summary>Errors and crates[^]*?<\/details>/.exec(toHtml(comment))[0];
    expect(folded.match(/<li><code>user\d+ 1\.0\.0/g)).toHaveLength(18);
  });

  test('the classes of runs are in view at any size, and add up to the crates', async () => {
    const [runs] = tablesOf(await markdown(logsOf(LARGE)));
    expect(runs.map((row) => row.slice(0, 3))).toEqual([
      ['Runs', 'Before', 'After'],
      ['✅ Success', '50', '31'],
      ['⚠️ Spurious infrastructure failure', '0', '2'],
      ['📦 Dependency failure', '0', '18'],
      ['❌ The crate or the compiler failed', '1', '0'],
    ]);
  });

  test('"do not block the merge" only when it is true', async () => {
    const logs = logsOf(LARGE);
    expect(await markdown(logs)).toContain('spurious and do not block the merge');
    expect(await markdown(logs, '--fail-on', 'inconclusive', '--max-inconclusive', '1')).not.toContain(
      'do not block',
    );
  });

  test("each row's experiment, when there are several", async () => {
    const other = logsOf({ 'b-1.0.0': [pass, pass] }, { experiment: 'pr-2', action: 'linting' });
    const [, crates] = tablesOf(await markdown(PASSING, other));
    expect(crates.map((row) => row[1])).toEqual(['Experiment', 'pr-1', 'pr-2']);
  });

  test('it fits its limit, as the summary does, and says what it left out', async () => {
    const headline = (index) =>
      `error[E${1000 + (index % 500)}]: ${String.fromCodePoint(0x578b + (index % 500)).repeat(400)}`;
    const broken = (index) => [
      pass,
      { at: 'check', output: dependencyError(`${'d'.repeat(50)}${index % 500}`, '1.0.0', headline(index)) },
    ];
    const server = await github();
    const logs = await packed(reportTree(manyCrates(1500, broken, 'n'.repeat(60))));
    const { summary } = await post(server, { logs });
    const [{ body }] = server.comments;
    expect(Buffer.byteLength(body)).toBeLessThanOrEqual(60_000);
    expect(Buffer.byteLength(summary)).toBeLessThanOrEqual(1024 * 1024);
    for (const text of [body, summary]) {
      const shown = text.match(/^#### /gm).length;
      expect(text).toContain(`… and ${500 - shown} more changes`);
      expect(text.match(/<details>/g).length).toBe(text.match(/<\/details>/g).length);
    }
  });
});
