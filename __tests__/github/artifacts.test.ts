import { readdirSync } from 'node:fs';
import { beforeAll, expect, test } from '@jest/globals';
import { demoEntries, tar, zip, zstd } from '../helpers/archives.js';
import { DEMO, filesIn } from '../helpers/files.js';
import { github } from '../helpers/github.js';
import { craterLog, FINISHED, manyCrates, reportTree, RUNS } from '../helpers/logs.js';
import { action, HEAD, outcomesOf, triage } from '../helpers/run.js';
import { answer, cutAfter } from '../helpers/server.js';

const zipOf = (name, run = RUNS.pass) => zip({ 'log.txt': craterLog({ crate: `${name}-1.0.0`, ...run }) });
let demo;

beforeAll(async () => {
  demo = (await triage([DEMO])).outcomes;
});

async function read(server, inputs, options = {}) {
  const result = await action({ comment: 'never', ...inputs }, { server, ...options });
  return { ...result, outcomes: outcomesOf(result.report) };
}

test.each([
  ['a tree of logs', () => zip(filesIn(DEMO))],
  ['a .tar.zst in its zip', async () => zip({ 'all.tar.zst': zstd(await tar(demoEntries())) })],
  ['a .tar.zst stored as it is', async () => zstd(await tar(demoEntries()))],
])('an artifact of %s gives the outcomes of the folder', async (_, make) => {
  const server = await github();
  server.addArtifact('crater-logs', await make());
  const { outcomes, stdout, temp } = await read(server, { artifacts: 'crater-*' });
  expect(outcomes).toEqual(demo);
  expect(server.received(/blob/).map(({ headers }) => headers.authorization)).toEqual([undefined]);
  expect(stdout).not.toContain('secret');
  expect(readdirSync(temp, { recursive: true }).filter((name) => name.includes('download'))).toEqual([]);
});

test('of many pages, the newest of each matching name is read once', async () => {
  const server = await github();
  server.addArtifact('logs-a', await zipOf('a', RUNS.error));
  for (let index = 0; index < 220; index++) server.addArtifact(`other-${index}`, Buffer.alloc(1));
  server.addArtifact('logs-a', await zipOf('a'));
  server.addArtifact('logs-b', await zipOf('b'), { digest: null });
  const { outcomes, code } = await read(server, { artifacts: 'logs-*\nlogs-b' });
  expect([outcomes, code]).toEqual([{ a: 'passed', b: 'passed' }, 0]);
  expect(server.received(/blob/)).toHaveLength(2);
});

test('they come from run-id, else from the run that triggered this one', async () => {
  const server = await github();
  for (const run of [40, 41, 42]) server.addArtifact('logs', await zipOf(`of${run}`), { run });
  const triggered = { event: 'workflow_run', payload: { workflow_run: { id: 41, head_sha: HEAD } } };
  expect((await read(server, { artifacts: 'logs' }, triggered)).outcomes).toEqual({ of41: 'passed' });
  expect((await read(server, { artifacts: 'logs', 'run-id': '40' }, triggered)).outcomes).toEqual({
    of40: 'passed',
  });
});

test("cargo's output pairs with its baseline by what the * matched", async () => {
  const server = await github();
  const passed = await zip({ 'build.log': `${FINISHED}\nexit status: 0\n` });
  server.addArtifact('start-serde', passed);
  server.addArtifact('start-rand', passed);
  server.addArtifact('end-rand', passed);
  server.addArtifact(
    'end-serde',
    await zip({ 'build.log': 'error[E0308]: mismatched types\n --> src/lib.rs:1:1\n' }),
  );
  const { outcomes } = await read(server, { artifacts: 'end-*', 'baseline-artifacts': 'start-*' });
  expect(outcomes).toEqual({ 'rand/build.log': 'passed', 'serde/build.log': 'regressed' });
});

test('no match lists the names that there are', async () => {
  const server = await github();
  expect((await read(server, { artifacts: 'logs' })).errors[0]).toContain('It has none: upload them');
  for (const name of ['coverage', 'crater-logs']) server.addArtifact(name, Buffer.alloc(1));
  const { code, errors } = await read(server, { artifacts: 'logs' });
  expect([code, errors[0]]).toEqual([
    1,
    'artifacts logs: no artifact of run 42 matches. It has: coverage, crater-logs.',
  ]);
});

test('a token that cannot list them is told which permission it needs', async () => {
  const server = await github();
  server.fail(/artifacts/, answer(403, 'Resource not accessible by integration'));
  expect((await read(server, { artifacts: 'logs' })).errors[0]).toContain('needs "actions: read"');
});

test.each([
  ['is listed as expired', { expired: true }, undefined, 'it has expired'],
  ['has expired since', {}, [/artifacts\/100\/zip/, answer(410)], 'it has expired'],
  ['has another digest', { digest: `sha256:${'0'.repeat(64)}` }, undefined, 'do not match the digest'],
  ['cannot be downloaded', {}, [/blob\/100/, answer(500)], 'the download failed after 4 tries'],
])('one that %s fails the step, and the others are still read', async (_, fields, fault, message) => {
  const server = await github();
  server.addArtifact('logs-a', await zipOf('a'), fields);
  server.addArtifact('logs-b', await zipOf('b'));
  if (fault) server.fail(...fault);
  const { code, errors, outcomes } = await read(server, { artifacts: 'logs-*', 'fail-on': 'never' });
  expect([code, outcomes]).toEqual([1, { b: 'passed' }]);
  expect(errors[0]).toMatch(new RegExp(`^logs-a: .*${message}`));
});

test('each try asks for a fresh address', async () => {
  const server = await github();
  const bytes = await zipOf('a');
  server.addArtifact('logs', bytes);
  server.fail(/blob/, answer(403, 'Signature expired'), 1);
  server.fail(/blob/, cutAfter(bytes, 300), 1);
  const { code, outcomes } = await read(server, { artifacts: 'logs' });
  expect([code, outcomes]).toEqual([0, { a: 'passed' }]);
  expect(new Set(server.received(/blob/).map(({ query }) => query.get('sig'))).size).toBe(3);
});

test('the start of a .tar.zst is reported when its download is always cut', async () => {
  const server = await github();
  const bytes = zstd(await tar(reportTree(manyCrates(100, [RUNS.pass, RUNS.error]))));
  server.addArtifact('logs', bytes);
  server.fail(/blob/, cutAfter(bytes, 400_000));
  const { errors, outputs } = await read(server, { artifacts: 'logs' });
  expect(errors).toContainEqual(expect.stringContaining('logs: the download was cut short'));
  expect(Number(outputs.regressed)).toBeGreaterThan(10);
});
