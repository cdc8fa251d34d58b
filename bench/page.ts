/** Times the HTML report in Chromium. */
import { execFileSync } from 'node:child_process';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';

const NEXT_PAINT = 'new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)))';

/** Gives the seconds that each action took, until the page was painted again. */
export async function timePage(file: string): Promise<Map<string, number>> {
  const executablePath =
    process.env.CHROMIUM ?? execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim();
  const browser = await chromium.launch({ executablePath });
  try {
    const page = await browser.newPage();
    const actions = {
      'open the HTML report': () => page.goto(pathToFileURL(file).href),
      'search it': () => page.evaluate('location.hash = "q=error"'),
      'filter it': () => page.evaluate('location.hash = "outcome=passed"'),
    };
    const times = new Map<string, number>();
    for (const [what, act] of Object.entries(actions)) {
      const began = performance.now();
      await act();
      await page.evaluate(NEXT_PAINT);
      times.set(what, (performance.now() - began) / 1000);
    }
    return times;
  } finally {
    await browser.close();
  }
}
