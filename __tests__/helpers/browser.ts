/** The HTML report in a real browser. SCREENSHOTS names a folder to keep pictures of it in. */
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, afterEach, beforeAll, expect } from '@jest/globals';
import { chromium, type Browser } from 'playwright-core';
import { folderOf } from './files.js';
import { cli } from './run.js';

let browser: Browser;
const surprises = [];

export async function reportOf(...inputs) {
  const file = join(folderOf(), 'report.html');
  await cli([...inputs, '--format', 'html', '--output', file]);
  return pathToFileURL(file).href;
}

export async function open(address, options = {}) {
  const page = await browser.newPage({ viewport: { width: 1200, height: 900 }, ...options });
  page.on('pageerror', (error) => surprises.push(error.message));
  page.on('console', (message) => surprises.push(message.text()));
  page.on('request', (request) => /^(?:file|blob):/.test(request.url()) || surprises.push(request.url()));
  await page.goto(address);
  return page;
}

export const names = (page) => page.locator('.crate .name').allTextContents();
export const shows = (page, selector, text) =>
  page.locator(selector).filter({ hasText: text }).first().waitFor();
export const picture = (page, name) =>
  process.env.SCREENSHOTS &&
  page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`), fullPage: true });

beforeAll(async () => {
  const executablePath =
    process.env.CHROMIUM ?? execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim();
  browser = await chromium.launch({ executablePath });
});
afterEach(() => expect(surprises.splice(0)).toEqual([]));
afterAll(() => browser?.close());
