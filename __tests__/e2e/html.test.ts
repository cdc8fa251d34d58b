/** The HTML report in a real browser. SCREENSHOTS names a folder to keep pictures of it in. */
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, afterEach, beforeAll, expect, test } from '@jest/globals';
import { chromium, type Browser } from 'playwright-core';
import { tar } from '../helpers/archives.js';
import { DEMO, fileOf, folderOf } from '../helpers/files.js';
import { hostileLogs } from '../helpers/hostile.js';
import { reportTree, RUNS } from '../helpers/logs.js';
import { toHtml } from '../helpers/markdown.js';
import { cli, triage } from '../helpers/run.js';

let browser: Browser;
let demo: string;
const surprises = [];

async function reportOf(input) {
  const file = join(folderOf(), 'report.html');
  await cli([input, '--format', 'html', '--output', file]);
  return pathToFileURL(file).href;
}

async function open(address, options = {}) {
  const page = await browser.newPage({ viewport: { width: 1200, height: 900 }, ...options });
  page.on('pageerror', (error) => surprises.push(error.message));
  page.on('console', (message) => surprises.push(message.text()));
  page.on('request', (request) => /^(?:file|blob):/.test(request.url()) || surprises.push(request.url()));
  await page.goto(address);
  return page;
}

const names = (page) => page.locator('.crate .name').allTextContents();
const shows = (page, selector, text) => page.locator(selector).filter({ hasText: text }).first().waitFor();
const picture = (page, name) =>
  process.env.SCREENSHOTS &&
  page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`), fullPage: true });

beforeAll(async () => {
  const executablePath =
    process.env.CHROMIUM ?? execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim();
  browser = await chromium.launch({ executablePath });
  demo = await reportOf(DEMO);
});
afterEach(() => expect(surprises.splice(0)).toEqual([]));
afterAll(() => browser?.close());

test('it charts outcomes and spurious causes, and a bar filters', async () => {
  const page = await open(demo);
  expect(await page.locator('h1').textContent()).toContain('6 regressions from 3 changes');
  expect(await page.locator('.bar').allTextContents()).toEqual([
    'Regressed6',
    'Inconclusive2',
    'Still failing1',
    'Passed2',
    'disk full1',
    'out of memory1',
  ]);
  await page.getByRole('link', { name: 'disk full' }).click();
  await shows(page, '#crate-count', '1 of 11');
  expect(await names(page)).toEqual(['example-org/map-server']);
});

test('search and filters are kept in the address', async () => {
  const page = await open(demo);
  await page.getByLabel('Search').fill('E0282');
  await page.getByLabel('Outcome').selectOption('regressed');
  await page.getByLabel('Class').selectOption('dependency');
  await page.locator('select[name=cause]').selectOption('dependency-compile');
  const shared = await open(page.url());
  expect(await names(shared)).toEqual(['example-org/invoicer', 'cronish 1.2.0', 'logline 0.9.1']);
  expect(await shared.getByLabel('Search').inputValue()).toBe('E0282');
  await shared.getByRole('button', { name: 'Clear' }).click();
  expect(await names(shared)).toHaveLength(11);
});

test('the keyboard alone reaches a cause, copies it, and opens both runs of a crate side by side', async () => {
  const page = await open(demo, { permissions: ['clipboard-read', 'clipboard-write'] });
  const press = async (text) => {
    await shows(page, 'summary, button', text);
    const focused = page.locator('summary:focus, button:focus').filter({ hasText: text });
    for (let tabs = 0; !(await focused.count()); tabs++) {
      expect(tabs).toBeLessThan(30);
      await page.keyboard.press('Tab');
    }
    await page.keyboard.press('Enter');
  };
  await page.keyboard.press('/');
  await page.keyboard.type('datefmt');
  await press('does not compile');
  await press('Copy as Markdown');
  await shows(page, 'button', 'Copied');
  const copied = toHtml(await page.evaluate('navigator.clipboard.readText()'));
  expect(copied).toContain('<h3><code>datefmt 0.3.4</code> does not compile</h3>');
  expect(copied).toContain('<li><code>cronish 1.2.0</code></li>');

  await press('cronish');
  await shows(page, '.run', 'error[E0282]');
  const [start, end] = await Promise.all((await page.locator('.run').all()).map((run) => run.boundingBox()));
  expect(start.y).toBe(end.y);
  expect(start.x + start.width).toBeLessThanOrEqual(end.x);
});

test.each([
  ['light', 1200],
  ['dark', 1200],
  ['light', 360],
])('in %s at %d pixels it follows the scheme and does not scroll sideways', async (colorScheme, width) => {
  const page = await open(demo, { colorScheme, viewport: { width, height: 900 } });
  await page.locator('.cause summary').nth(1).click();
  await page.locator('.crate summary').nth(6).click();
  await shows(page, '.run', 'disk full');
  const [red] = (await page.evaluate<string>('getComputedStyle(document.body).backgroundColor')).match(/\d+/);
  expect(Number(red) < 128).toBe(colorScheme === 'dark');
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBeLessThanOrEqual(width);
  await picture(page, `${colorScheme}-${width}`);
});

test('log text stays text', async () => {
  const page = await open(await reportOf(fileOf('all.tar', await tar(hostileLogs()))));
  for (const summary of await page.locator('summary').all()) await summary.click();
  await shows(page, '.run', '<img src=x onerror=EVIL()>');
  await shows(page, '.cause pre', '</script><script>EVIL()</script>');
  expect(await page.locator('img, main script, a[href*="evil"]').count()).toBe(0);
});

test('of 100,000 crates only a page is drawn, and any can be found and opened', async () => {
  const { report } = await triage([folderOf(reportTree({ 'a-1.0.0': [RUNS.pass, RUNS.dependency] }))]);
  const crates = Array.from({ length: 100_000 }, (_, index) => ({
    ...report.crates[0],
    id: `reg/crate${index}/1.0.0`,
  }));
  const page = await open(await reportOf(fileOf('report.json', JSON.stringify({ ...report, crates }))));
  expect(await page.locator('#crate-count').textContent()).toBe('100,000');
  expect(await names(page)).toHaveLength(50);
  await page.locator('#crates .more').click();
  expect(await names(page)).toHaveLength(100);
  await page.getByLabel('Search').fill('crate99998');
  await page.locator('.crate summary').click();
  await shows(page, '.run', 'rowset@0.2.3');
});
