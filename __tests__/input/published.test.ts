import { once } from 'node:events';
import { connect } from 'node:net';
import { gzipSync } from 'node:zlib';
import { beforeAll, describe, expect, jest, test } from '@jest/globals';
import { publishedDemo, tar, zstd } from '../helpers/archives.js';
import { DEMO, fileOf, filesIn, under } from '../helpers/files.js';
import { github } from '../helpers/github.js';
import { manyCrates, reportTree, RUNS } from '../helpers/logs.js';
import { action, cli, shortenWaits, triage } from '../helpers/run.js';
import { answer, cutAfter, serve, serveFiles } from '../helpers/server.js';

const REGRESSED = 'pr-1234/logs-archives/regressed.tar.zst';
let demo;
let files;

beforeAll(async () => {
  demo = (await triage([DEMO])).outcomes;
  files = under('pr-1234', await publishedDemo());
});

test.each(['', '/', '/index.html', '/full.html'])(
  'a report at "<base>%s" gives the outcomes of its folder',
  async (page) => {
    const server = await serveFiles(files);
    const { outcomes, code } = await triage([`${server.url}/pr-1234${page}`]);
    expect([outcomes, code]).toEqual([demo, 1]);
    expect(server.received(/test-pass|all\.tar/)).toEqual([]);
  },
);

test('every run links to its published log, even one that was not downloaded', async () => {
  const server = await serveFiles(files);
  const { report } = await triage([`${server.url}/pr-1234`]);
  const urls = report.crates.flatMap(({ start, end }) => [start.url, end.url]);
  const paths = urls.map((url) => decodeURIComponent(new URL(url).pathname).replace('/pr-1234/', ''));
  expect(paths.sort()).toEqual(Object.keys(filesIn(DEMO)).filter((name) => name.endsWith('/log.txt')));
});

test('an old report has .tar.gz', async () => {
  const server = await serveFiles(await publishedDemo('gz', gzipSync));
  expect(await triage([server.url])).toMatchObject({ outcomes: demo, code: 1 });
});

test('a missing archive is an error, and its crates are not counted as passed', async () => {
  const server = await serveFiles({ ...files, [REGRESSED]: undefined });
  const { code, stderr, report } = await triage([`${server.url}/pr-1234`]);
  expect(code).toBe(2);
  expect(stderr).toMatch(/regressed\.tar\.zst: the server has neither it nor a \.tar\.gz/);
  expect(report.totals.crates).toMatchObject({ passed: 2, regressed: 6, inconclusive: 2 });
});

test('an address with no report says what to give', async () => {
  const server = await serveFiles({});
  expect(await cli([`${server.url}/pr-9`])).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/^error: .*pr-9\/: it has no results\.json\. Give the base address.*\n$/),
  });
});

test('the shares of a report, one archive each, merge into the whole', async () => {
  const server = await serveFiles(files);
  const archives = [...Object.keys(files), 'pr-1234/logs-archives/fixed.tar.zst'].filter((name) =>
    name.endsWith('.zst'),
  );
  const shares = await Promise.all(archives.map((name) => triage([`${server.url}/${name}`])));
  expect(shares.flatMap(({ report }) => report.problems)).toEqual([]);
  const merged = await triage(shares.map(({ stdout }, index) => fileOf(`${index}.json`, stdout)));
  expect(merged.stdout).toBe((await triage([`${server.url}/pr-1234`])).stdout);
});

test('the token goes to no report', async () => {
  const [api, bucket] = [await github(), await serveFiles(files)];
  const { outputs } = await action({ logs: `${bucket.url}/pr-1234` }, { server: api });
  expect(outputs.regressed).toBe('6');
  expect(bucket.requests.filter(({ headers }) => headers.authorization)).toEqual([]);
  expect(api.comments[0].body).toContain(`(${bucket.url}/pr-1234/try%23`);
});

test('a proxy is used', async () => {
  const bucket = await serveFiles(files);
  const proxy = await serve(() => undefined);
  const asked = new Set();
  proxy.http.on('connect', async (request, client) => {
    asked.add(request.url);
    const upstream = connect(Number(new URL(bucket.url).port), '127.0.0.1');
    await once(upstream, 'connect');
    client.write('HTTP/1.1 200 OK\r\n\r\n');
    for (const socket of [client, upstream]) socket.on('error', () => undefined);
    client.pipe(upstream).pipe(client);
  });
  // Loopback hosts bypass a proxy, so this takes a reserved name, which only the proxy is given.
  const { outcomes } = await triage(['http://reports.invalid/pr-1234'], { env: { http_proxy: proxy.url } });
  expect([outcomes, [...asked]]).toEqual([demo, ['reports.invalid:80']]);
});

describe('a download', () => {
  let archive;
  beforeAll(async () => {
    archive = zstd(await tar(reportTree(manyCrates(100, [RUNS.pass, RUNS.error]))));
  });
  async function fetchWith(fault, times, options = {}) {
    const server = await serveFiles({ 'logs.tar.zst': archive }, options);
    server.fail(/GET \/logs/, fault, times);
    return { server, ...(await triage([`${server.url}/logs.tar.zst?key=secret`])) };
  }

  test.each([
    ['a 503', answer(503)],
    ['a 429', answer(429, 'Slow down', { 'retry-after': '1' })],
    ['a wait of a day, which is capped', answer(503, 'Later', { 'retry-after': '86400' })],
    ['a lost connection', (response) => response.destroy()],
    ['silence', () => undefined],
  ])('is tried again after %s', async (_, fault) => {
    shortenWaits();
    const { report, code } = await fetchWith(fault, 1);
    expect([report.totals.crates.regressed, code]).toEqual([100, 1]);
  });

  test.each([true, false])('goes on after a cut, where the server knows ranges: %s', async (ranges) => {
    const { report, code, server } = await fetchWith(cutAfter(archive, 200_000, { etag: 'one' }), 1, {
      ranges,
      validators: { etag: 'one' },
    });
    expect([report.totals.crates.regressed, code]).toEqual([100, 1]);
    expect(server.requests[1].headers.range).toMatch(/^bytes=\d+-$/);
  });

  test.each([
    ['ETag', { etag: 'one' }, { etag: 'two' }],
    [
      'Last-Modified',
      { 'last-modified': 'Mon, 02 Mar 2026 10:00:00 GMT' },
      { 'last-modified': 'Mon, 02 Mar 2026 11:00:00 GMT' },
    ],
  ])('is not spliced from two files, when the %s has changed', async (_, before, validators) => {
    const { code, stderr } = await fetchWith(cutAfter(archive, 200_000, before), 1, { validators });
    expect([code, stderr]).toEqual([2, expect.stringContaining('the file changed')]);
  });

  test('is not spliced from two files, when the server says nothing of its version', async () => {
    const other = zstd(await tar(reportTree(manyCrates(100, [RUNS.pass, RUNS.pass]))));
    const { code, stderr } = await fetchWith(cutAfter(other, 200_000), 1);
    expect([code, stderr]).toEqual([2, expect.stringContaining('the file changed')]);
  });

  test.each([
    ['cut', (response) => cutAfter(archive, 400_000)(response)],
    ['left hanging', (response) => response.write(archive.subarray(0, 400_000))],
  ])('that is always %s is named without its query, and what came is reported', async (_, fault) => {
    shortenWaits();
    const { report, code, stdout, stderr } = await fetchWith(fault, Infinity);
    expect(code).toBe(2);
    expect(stderr).toMatch(/logs\.tar\.zst: the download was cut short after \d+ tries/);
    expect(report.totals.crates.regressed).toBeGreaterThan(10);
    expect(stdout + stderr).not.toContain('secret');
  });

  test('is not tried again after a 404', async () => {
    const { code, server, stderr } = await fetchWith(answer(404), Infinity);
    expect([code, server.requests.length]).toEqual([2, 1]);
    expect(stderr).toContain('the server answered 404');
  });

  test('follows a redirect, but not for ever', async () => {
    const again = (response) => response.writeHead(302, { location: '/logs.tar.zst' }).end();
    expect((await fetchWith(again, 2)).code).toBe(1);
    expect((await fetchWith(again, Infinity)).stderr).toContain('redirects more than 10 times');
  });

  test('that takes long shows progress on standard error', async () => {
    const clock = jest.spyOn(Date, 'now');
    const server = await serve((_, response) => {
      clock.mockReturnValue(new Date().getTime() + 5200);
      response.end(archive);
    });
    const { stderr } = await triage([`${server.url}/logs.tar.zst`]).finally(() => clock.mockRestore());
    expect(stderr).toMatch(/^Reading: \d+ logs so far$/m);
  });
});
