/** The real act runs the Action against a real Gitea. */
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { chownSync, cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { DEMO, folderOf } from '../helpers/files.js';
import { reportTree, RUNS } from '../helpers/logs.js';

// scripts/offline.sh gives the tests a network of their own, so the port is free.
const API = 'http://127.0.0.1:3000/api/v1';
const NOBODY = 65534;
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

const home = mkdtempSync(join(tmpdir(), 'crater-triage-gitea-'));
let gitea;
let token;

async function api(path, body?) {
  const headers = { authorization: `token ${token}`, 'content-type': 'application/json' };
  const response = await fetch(API + path, {
    headers,
    method: body ? 'POST' : 'GET',
    body: JSON.stringify(body),
  });
  if (!response.ok) throw new Error(`${path}: ${response.status} ${await response.text()}`);
  return response.json();
}

beforeAll(async () => {
  // Gitea refuses to run as root.
  const user = process.getuid() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
  const options = { ...user, cwd: home, env: { PATH: process.env.PATH, HOME: home, USER: 'gitea' } };
  const config = join(home, 'app.ini');
  writeFileSync(
    config,
    `WORK_PATH=${home}\n[server]\nHTTP_ADDR=127.0.0.1\nDISABLE_SSH=true\nOFFLINE_MODE=true\n` +
      `[database]\nDB_TYPE=sqlite3\nPATH=${home}/gitea.db\n[security]\nINSTALL_LOCK=true\n[cron.update_checker]\nENABLED=false\n`,
  );
  if (user.uid) for (const path of [home, config]) chownSync(path, NOBODY, NOBODY);
  const command = (words) =>
    execFileSync('gitea', ['-c', config, ...words.split(' ')], { ...options, encoding: 'utf8' });
  command('migrate');
  command(
    `admin user create --username bot --password ${randomUUID()} --email bot@example.invalid --must-change-password=false`,
  );
  token = command('admin user generate-access-token -u bot --scopes all --raw').trim().split('\n').at(-1);
  gitea = spawn('gitea', ['-c', config, 'web'], { ...options, stdio: 'ignore' });
  while (gitea.exitCode === null && !(await api('/version').catch(() => false))) await sleep(200);
});

afterAll(async () => {
  if (gitea?.kill('SIGKILL')) await once(gitea, 'exit');
  rmSync(home, { recursive: true, force: true, maxRetries: 5 });
});

function act(checkout, logs) {
  const { status, stdout, stderr } = spawnSync(
    'act',
    [
      ...'pull_request -e event.json -P ubuntu-latest=-self-hosted --action-offline-mode'.split(' '),
      ...'--container-daemon-socket - --no-cache-server --cache-server-addr 127.0.0.1'.split(' '),
      ...['--artifact-server-addr', '127.0.0.1', '--artifact-server-path', folderOf()],
      ...['--env', `GITHUB_API_URL=${API}`, '--env', `LOGS=${logs}`, '-s', `GITHUB_TOKEN=${token}`],
    ],
    {
      cwd: checkout,
      encoding: 'utf8',
      env: { PATH: process.env.PATH, HOME: folderOf(), ACT_DISABLE_VERSION_CHECK: '1' },
    },
  );
  return { status, output: stdout + stderr };
}

test('the comment is created, then updated, and the status is set', async () => {
  await api('/user/repos', { name: 'compiler', auto_init: true, default_branch: 'main' });
  await api('/repos/bot/compiler/contents/change.txt', { content: btoa('change'), new_branch: 'topic' });
  const pull = await api('/repos/bot/compiler/pulls', { title: 'A change', head: 'topic', base: 'main' });
  const checkout = folderOf({
    '.github/workflows/triage.yml': WORKFLOW,
    'event.json': JSON.stringify({ pull_request: pull }),
  });
  for (const name of ['action.yml', 'dist']) cpSync(name, join(checkout, name), { recursive: true });
  const git = (words) => execFileSync('git', words.split(' '), { cwd: checkout, stdio: 'ignore' });
  git('init');
  git('remote add origin https://github.com/bot/compiler');
  git('-c user.name=bot -c user.email=bot@example.invalid commit --allow-empty -m start');
  const seen = async () => ({
    comments: await api(`/repos/bot/compiler/issues/${pull.number}/comments`),
    statuses: (await api(`/repos/bot/compiler/commits/${pull.head.sha}/status`)).statuses,
  });

  expect(act(checkout, DEMO)).toEqual({ status: 1, output: expect.stringContaining('verdict is fail') });
  const first = await seen();
  expect(first).toMatchObject({
    comments: [{ body: expect.stringContaining('6 regressions from 3 root causes') }],
    statuses: [{ context: 'crater', status: 'failure' }],
  });

  const mended = folderOf(reportTree({ 'a-1.0.0': [RUNS.pass, RUNS.pass] }));
  expect(act(checkout, mended)).toEqual({ status: 0, output: expect.stringContaining('verdict is pass') });
  expect(await seen()).toMatchObject({
    comments: [{ id: first.comments[0].id, body: expect.stringContaining('no regressions') }],
    statuses: [{ context: 'crater', status: 'success' }],
  });
});
