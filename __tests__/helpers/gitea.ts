/** A real Gitea, and the real act to run workflows against it. */
import { execFileSync, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { chownSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll } from '@jest/globals';
import { folderOf } from './files.js';

// scripts/offline.sh gives the tests a network of their own, so the port is free.
export const API = 'http://127.0.0.1:3000/api/v1';
const NOBODY = 65534;

const home = mkdtempSync(join(tmpdir(), 'crater-triage-gitea-'));
let gitea;
let token;

export async function api(path, body?) {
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

export async function act(
  checkout,
  env: Record<string, string>,
  flags = ['pull_request', '-e', 'event.json'],
) {
  const child = spawn(
    'act',
    [
      ...flags,
      ...'-P ubuntu-latest=-self-hosted --action-offline-mode'.split(' '),
      ...'--container-daemon-socket - --no-cache-server --cache-server-addr 127.0.0.1'.split(' '),
      ...['--artifact-server-addr', '127.0.0.1', '--artifact-server-path', folderOf()],
      ...Object.entries({ GITHUB_API_URL: API, ...env }).flatMap(([name, value]) => [
        '--env',
        `${name}=${value}`,
      ]),
      ...['-s', `GITHUB_TOKEN=${token}`],
    ],
    {
      cwd: checkout,
      stdio: ['ignore', 'pipe', 'pipe'],
      env: { PATH: process.env.PATH, HOME: folderOf(), ACT_DISABLE_VERSION_CHECK: '1' },
    },
  );
  const [stdout, stderr, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  return { status, output: stdout + stderr };
}

export async function openPullRequest(repository) {
  await api('/user/repos', { name: repository, auto_init: true, default_branch: 'main' });
  await api(`/repos/bot/${repository}/contents/change.txt`, { content: btoa('change'), new_branch: 'topic' });
  return api(`/repos/bot/${repository}/pulls`, { title: 'A change', head: 'topic', base: 'main' });
}
