import { expect, test } from '@jest/globals';
import { BOT, github } from '../helpers/github.js';
import { RUNS } from '../helpers/logs.js';
import { announcement, publishedRound } from '../helpers/published.js';
import { action } from '../helpers/run.js';
import { answer, serveFiles } from '../helpers/server.js';

const { pass, error } = RUNS;

async function thread() {
  const [server, elsewhere] = [await github(), await serveFiles({})];
  const bucket = await serveFiles({
    ...(await publishedRound('pr-7', { broken: error, fine: pass })),
    ...(await publishedRound('pr-7-1', { fine: pass })),
    ...(await publishedRound('pr-7-2', { other: error }, { mode: 'clippy' })),
  });
  const announce = (name, { login = 'craterbot', host = bucket.url } = {}) =>
    server.addComment(announcement(`${host}/${name}`), login);
  const answerTo = (comment, inputs = {}, issue = { number: 7, pull_request: {} }) =>
    action({ status: 'crater', ...inputs }, { server, event: 'issue_comment', payload: { issue, comment } });
  return { server, bucket, elsewhere, announce, answerTo };
}

test('a retry of other crates does not turn a red first round green', async () => {
  const { server, bucket, announce, answerTo } = await thread();
  for (const name of ['pr-7', 'pr-7-1'])
    await answerTo(announce(name), { logs: `${bucket.url}/${name}/index.html` });
  expect(server.statuses.map(({ state }) => state)).toEqual(['failure', 'failure']);
  expect(server.comments.filter(({ user }) => user.login === BOT)).toMatchObject([
    { body: expect.stringContaining('2 rounds') },
  ]);
});

test('on a tracking issue, one comment follows the rounds and links the files', async () => {
  const { server, announce, answerTo } = await thread();
  for (const name of ['pr-7', 'pr-7-1'])
    await answerTo(announce(name), { 'link-files': 'true' }, { number: 7 } as never);
  const [{ body, issue }, ...others] = server.comments.filter(({ user }) => user.login === BOT);
  expect([issue, others, server.statuses]).toEqual([7, [], []]);
  expect(body).toMatch(/### ❌ 1 of 2 crates regressed[^]*2 rounds/);
  expect(body).toContain('https://github.example/acme/compiler/actions/runs/42#artifacts');
});

test("other people's comments, other hosts and other experiments are left out", async () => {
  const { elsewhere, announce, answerTo } = await thread();
  announce('pr-7', { login: 'visitor' });
  announce('pr-7', { host: elsewhere.url });
  announce('pr-7-2');
  const { code, report } = await answerTo(announce('pr-7-1'));
  expect([code, report.experiments.map(({ name }) => name), elsewhere.requests]).toEqual([0, ['pr-7-1'], []]);
});

test('an earlier round that cannot be read, or looked for, is an error', async () => {
  const { server, announce, answerTo } = await thread();
  announce('pr-7-0');
  expect((await answerTo(announce('pr-7-1'))).errors[0]).toContain('pr-7-0');
  server.fail(/GET .*comments/, answer(403));
  expect((await answerTo(announce('pr-7-1'))).errors[0]).toContain('earlier rounds');
});

test("with no logs, only craterbot's comment is a source", async () => {
  const { bucket, announce, answerTo } = await thread();
  const { code, errors } = await answerTo(announce('pr-7-1', { login: 'visitor' }));
  expect([code, errors, bucket.requests]).toEqual([1, [expect.stringContaining('nothing to read')], []]);
});
