/** The HTML report says only what is so, and can be found one's way in. */
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { names, open, picture, reportOf, shows } from '../helpers/browser.js';
import { BEFORE, build, dependent, repositoryOf, rustPackage } from '../helpers/cargo.js';
import { DEMO, folderOf } from '../helpers/files.js';
import {
  couldNotCompile,
  dependencyError,
  diagnostic,
  lint,
  manyCrates,
  own,
  reportTree,
  RUNS,
} from '../helpers/logs.js';

const { pass, error, diskFull } = RUNS;
const check = (output) => ({ at: 'check', output });

async function detailsOf(page, name) {
  const crate = page.locator('.crate').filter({ has: page.locator('.name', { hasText: name }) });
  await crate.locator('summary').click();
  return crate.locator('.content').innerText();
}

const rounds = () => [
  folderOf(
    reportTree(
      {
        'a-1.0.0': [pass, error],
        'b-1.0.0': [pass, check(lint('a_lint_with_a_rather_long_name_of_its_own'))],
        'c-1.0.0': [
          pass,
          check(dependencyError('rowset', '0.2.3', 'error[E0635]: unknown feature `stdsimd`')),
        ],
      },
      { experiment: 'pr-7' },
    ),
  ),
  folderOf(
    reportTree(
      { 'a-1.0.0': [pass, { ...pass, toolchain: `try#${'c'.repeat(40)}` }] },
      { experiment: 'pr-7-1' },
    ),
  ),
];

test("a change that is gone is not said to break a crate, rounds are explained, and a dependency's feature is its own", async () => {
  const page = await open(await reportOf(...rounds()));
  const details = await detailsOf(page, 'a 1.0.0');
  expect(details).toMatch(/gone now: [^]*a later experiment builds some crates again/);
  expect(details).not.toContain('Broken by');
  expect(await detailsOf(page, 'c 1.0.0')).toContain('a dependency uses unstable features');
  expect(await page.locator('main').innerText()).not.toContain('the crate uses unstable');
});

test("a library's report says why a side was not built, whose each line is, and what to do about a stranger", async () => {
  const broken = rustPackage('stack', 'pub fn pop() -> u8 { one }\npub fn peek() -> u8 { two }\n');
  const stranger = join(folderOf(rustPackage('stranger', '')));
  const pageOf = async (after, ...dependents) =>
    open(await reportOf((await build(dependents, { cwd: repositoryOf(BEFORE, after) })).output));
  expect(await detailsOf(await pageOf(broken, dependent('')), 'app')).toMatch(
    /src\/lib\.rs:1 in the library[^]*`two`.*, at src\/lib\.rs:2 in the library/,
  );
  const page = await pageOf(
    { 'src/lib.rs': `${BEFORE['src/lib.rs']}// Harmless\n` },
    dependent(''),
    stranger,
  );
  expect(await detailsOf(page, 'app')).toMatch(/Before: not built\s+It passes with the change/);
  const advice = await detailsOf(page, 'logs');
  expect(advice).toContain('it does not use stack. Take it off the list');
  expect(advice).not.toContain('patch');
}, 60_000);

test('the chart says how many changes it leaves out, and why they add up to more', async () => {
  const twoErrors = (index) =>
    check(
      own() +
        ['a', 'b'].map((side) => diagnostic(`error[E0635]: unknown feature \`${side}${index}\``)).join('') +
        couldNotCompile(),
    );
  const page = await open(
    await reportOf(folderOf(reportTree(manyCrates(8, (index) => [pass, twoErrors(index)])))),
  );
  expect(await page.locator('figure').first().innerText()).toMatch(
    /^The 6 largest of 16 changes[^]*The 16 changes add up to 16, since/,
  );
});

test('the heading says the verdict once', async () => {
  const page = await open(await reportOf(folderOf(reportTree({ 'a-1.0.0': [pass, diskFull] }))));
  expect((await page.locator('h1').innerText()).match(/inconclusive/gi)).toHaveLength(1);
});

describe('in the demo', () => {
  test('a shared link leads to its change, opened', async () => {
    const page = await open(`${await reportOf(DEMO)}#change=lint%3Aunexpected_cfgs`, {
      viewport: { width: 1200, height: 500 },
    });
    await shows(page, '.group[open] .content', 'unexpected `cfg`');
    expect((await page.locator('.group').boundingBox()).y).toBeLessThan(50);
  });

  test('Back goes to each search that was made', async () => {
    const page = await open(await reportOf(DEMO));
    const search = page.getByRole('searchbox');
    await search.pressSequentially('date');
    await search.press('Enter');
    await search.pressSequentially('fmt');
    await search.fill('maze');
    for (const earlier of ['datefmt', 'date', '']) {
      await page.goBack();
      expect(await search.inputValue()).toBe(earlier);
    }
  });
});

test.each([
  ['https://crates.io/crates/a/1.0.0', 'a 1.0.0'],
  ['https://github.com/org/repo.git', 'org/repo'],
  ['https://reports.example/pr-7/try%23abc/gh/org.repo/log.txt', 'org/repo'],
  ['"unknown feature"', 'org/repo'],
  ['‘stdsimd’', 'org/repo'],
])('a search for %s finds %s', async (text, name) => {
  const logs = reportTree({
    'a-1.0.0': [pass, pass],
    'org/repo': [
      pass,
      check(own() + diagnostic('error[E0635]: unknown feature `stdsimd`') + couldNotCompile()),
    ],
  });
  const page = await open(await reportOf(folderOf(logs)));
  await page.getByRole('searchbox').fill(text);
  expect(await names(page)).toEqual([name]);
});

test.each([360, 768, 1200])('at %i pixels, no label leaves its box or squeezes a title', async (width) => {
  const page = await open(await reportOf(...rounds()), { viewport: { width, height: 900 } });
  await detailsOf(page, 'a 1.0.0');
  await picture(page, `rounds-${width}`);
  const faulty = await page
    .locator('summary, summary > :not(.line), label, .bar, .button, h1')
    .evaluateAll((all) =>
      all
        .filter(
          (one) =>
            one.getBoundingClientRect().right > document.documentElement.clientWidth ||
            one.scrollWidth > one.clientWidth + 1 ||
            (one.matches('.title') && one.clientWidth < 150),
        )
        .map((one) => one.textContent),
    );
  expect(faulty).toEqual([]);
});
