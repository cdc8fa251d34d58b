import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { folderOf } from '../helpers/files.js';
import { craterLog } from '../helpers/logs.js';
import { triage } from '../helpers/run.js';
import { serve, serveFiles } from '../helpers/server.js';

const PEM = join(folderOf(), 'loopback.pem');
const request = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=loopback -addext subjectAltName=IP:127.0.0.1';
execFileSync('openssl', [...request.split(' '), '-keyout', PEM, '-out', PEM], { stdio: 'ignore' });
const secure = createServer({ key: readFileSync(PEM), cert: readFileSync(PEM) }, ({ url }, response) => {
  const location = new URL(url, 'https://loopback').searchParams.get('to');
  response.writeHead(location ? 302 : 200, location ? { location } : {}).end(craterLog());
});
await once(secure.listen(0, '127.0.0.1'), 'listening');
afterAll(() => secure.close().closeAllConnections());
const SECURE = `https://127.0.0.1:${(secure.address() as AddressInfo).port}/log.txt`;
const options = { env: { NODE_EXTRA_CA_CERTS: PEM } };

test('from http to https is followed', async () => {
  const server = await serve((_, response) => response.writeHead(301, { location: SECURE }).end());
  expect((await triage([`${server.url}/log.txt`], options)).outcomes).toEqual({ demo: 'passed' });
});

test('from https to http is not', async () => {
  const server = await serveFiles({ 'log.txt': craterLog() });
  const { code, stderr } = await triage([`${SECURE}?to=${server.url}/log.txt`], options);
  expect([code, stderr, server.requests]).toEqual([2, expect.stringContaining('insecure address'), []]);
});
