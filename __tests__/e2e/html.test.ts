import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { beforeAll, expect, test } from '@jest/globals';
import { publishedDemo, tar } from '../helpers/archives.js';
import { names, open, picture, reportOf, shows } from '../helpers/browser.js';
import { DEMO, fileOf, folderOf } from '../helpers/files.js';
import { hostileLogs } from '../helpers/hostile.js';
import {
  couldNotCompile,
  diagnostic,
  lint,
  manyCrates,
  own,
  ownError,
  reportTree,
  RUNS,
  testRun,
} from '../helpers/logs.js';
import { toHtml } from '../helpers/markdown.js';
import { cli, node, triage } from '../helpers/run.js';
import { serveFiles } from '../helpers/server.js';

let demo: string;

beforeAll(async () => {
  demo = await reportOf(DEMO);
});

test('it charts changes, outcomes and spurious causes, and a bar filters', async () => {
  const page = await open(demo);
  expect(await page.locator('h1').textContent()).toContain('6 of 11 crates regressed');
  expect(await page.locator('.bar').allTextContents()).toEqual([
    'E0282: type annotations needed in datefmt4',
    "ICE at compiler/rustc_middle/src/ty/instance.rs:587: failed to resolve instance for 'walk::<Maze>'1",
    'lint unexpected_cfgs1',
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

test('the keyboard alone reaches a change, copies it, and opens both runs of a crate side by side', async () => {
  const page = await open(demo, { permissions: ['clipboard-read', 'clipboard-write'] });
  const press = async (text) => {
    await shows(page, 'summary, button', text);
    const focused = page.locator('summary:focus, button:focus').filter({ hasText: text });
    for (let tabs = 0; !(await focused.count()); tabs++) {
      expect(tabs).toBeLessThan(40);
      await page.keyboard.press('Tab');
    }
    await page.keyboard.press('Enter');
  };
  await page.keyboard.press('/');
  await page.keyboard.type('datefmt');
  await press('type annotations needed');
  await press('Copy issue draft');
  await shows(page, 'button', 'Copied');
  const copied = toHtml(await page.evaluate('navigator.clipboard.readText()'));
  expect(copied).toMatch(/<h2>.*egression: <code>E0282: type annotations needed<\/code> in <code>datefmt/);
  expect(copied).toContain('<li><code>cronish 1.2.0</code> · <code>');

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
  await page.locator('.group summary').nth(1).click();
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
  await shows(page, '.group pre', '</script><script>EVIL()</script>');
  expect(await page.locator('img, main script, a[href*="evil"]:not([href^="#"])').count()).toBe(0);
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

const { pass, error, dependency } = RUNS;
const logsOf = (crates, shared = {}) => folderOf(reportTree(crates, shared));
const text = (page, selector) => page.locator(selector).textContent();
const PHONE = { viewport: { width: 360, height: 640 } };
const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };

test('the lists agree with the headline, the next round with the chart, and notes leave the charts in view', async () => {
  const unused = Array.from({ length: 60 }, (_, index) => `  - { code: unused${index}, reason: old }\n`).join(
    '',
  );
  const page = await open(
    await reportOf(
      DEMO,
      '--config',
      fileOf('c.yml', `accept:\n  - { tag: opted-in, reason: theirs }\n${unused}`),
    ),
  );
  expect(await text(page, 'h1')).toContain('5 of 11 crates regressed');
  expect(
    await Promise.all(['open', 'accepted', 'unjudged'].map((list) => text(page, `#${list}-count`))),
  ).toEqual(['2', '1', '2']);
  expect(await text(page, '#next-round')).toContain(
    'Of the 7 crates that broke or could not be judged: 7 to retry',
  );
  expect((await page.locator('.charts').boundingBox()).y).toBeLessThan(300);
});

test('a draft names only the experiments that show its error, and is the one that --format issues gives', async () => {
  const inputs = [
    logsOf(manyCrates(120, [pass, dependency])),
    logsOf({ 'b-1.0.0': [pass, pass] }, { experiment: 'pr-2', action: 'linting' }),
  ];
  const page = await open(await reportOf(...inputs), CLIPBOARD);
  const copied = async (label) => {
    await page.getByRole('button', { name: label }).click();
    return page.evaluate<string>('navigator.clipboard.readText()');
  };
  await page.locator('.group summary').click();
  const draft = await copied('Copy issue draft');
  expect([draft.includes('pr-2'), draft.match(/log\.txt/g).length]).toEqual([false, 120]);
  expect((await cli([...inputs, '--format', 'issues'])).stdout).toContain(draft);
  expect(await copied('Copy accept line')).toMatch(/^- \{ change: /);
  expect(await copied('Copy command')).toMatch(/^@craterbot run /);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByText('Download the list').click(),
  ]);
  expect(readFileSync(await download.path(), 'utf8')).toBe(
    (await cli([...inputs, '--format', 'retry-list'])).stdout,
  );
});

test('Back undoes a filter and Clear, and opened rows stay open', async () => {
  const page = await open(demo);
  await page.locator('.crate summary').filter({ hasText: 'cronish' }).click();
  await shows(page, '.run', 'E0282');
  await page.getByLabel('Class').selectOption('infra');
  await page.getByRole('button', { name: 'Clear' }).click();
  await page.goBack();
  await shows(page, '#crate-count', '2 of 11');
  await page.goBack();
  await shows(page, '.run', 'E0282');
  await page.reload();
  await shows(page, '.run', 'E0282');
});

test("on a phone, a change's crates and a bar's come into view, and the filter is shown and kept", async () => {
  const page = await open(demo, PHONE);
  const firstRow = async () => (await page.locator('.crate').first().boundingBox()).y;
  await page.locator('.group summary').nth(1).click();
  await page.getByRole('link', { name: 'List 4 crates' }).click();
  expect(await firstRow()).toBeLessThan(400);
  await page.getByLabel('Outcome').selectOption('regressed');
  expect([await text(page, '#crate-count'), await text(page, '#chips')]).toEqual([
    '4 of 11',
    expect.stringContaining('datefmt'),
  ]);
  await page.getByRole('link', { name: 'disk full' }).click();
  expect(await firstRow()).toBeLessThan(400);
});

test('a large change behind ten ICEs is charted, and first by size', async () => {
  const ice = (index) => [pass, { ...RUNS.ice, output: RUNS.ice.output.replace(':12:', `:${index}:`) }];
  const page = await open(
    await reportOf(logsOf({ ...manyCrates(11, ice, 'ice'), ...manyCrates(40, [pass, dependency]) })),
  );
  expect(await page.locator('.bar').first().textContent()).toContain('rowset40');
  await page.getByLabel('Sort').selectOption('size');
  expect(await page.locator('#open summary').first().textContent()).toContain('40 crates');
});

test('search knows versions, further errors and experiments, and puts an exact name first', async () => {
  const two = {
    at: 'check',
    output:
      own() +
      diagnostic('error[E0308]: mismatched types') +
      diagnostic('error[E0425]: cannot find value `zebra`') +
      couldNotCompile(),
  };
  const crates = { 'a-toml-1.0.0': [pass, error], 'toml-0.5.11': [pass, pass], 'two-1.0.0': [two, two] };
  const page = await open(
    await reportOf(
      logsOf(crates),
      logsOf({ 'b-1.0.0': [pass, pass] }, { experiment: 'other', action: 'linting' }),
    ),
  );
  const found = {};
  for (const query of ['toml-0.5.11', 'toml@0.5.11', 'toml', 'zebra', 'other', 'reg']) {
    await page.getByLabel('Search').fill(query);
    found[query] = (await names(page)).map((name) => name.split(' ')[0]);
  }
  expect(found).toEqual({
    'toml-0.5.11': ['toml'],
    'toml@0.5.11': ['toml'],
    toml: ['toml', 'a-toml'],
    zebra: ['two'],
    other: ['b'],
    reg: [],
  });
});

test('a disagreement with crater leads to its crate, whose published log is a link in plain words', async () => {
  const server = await serveFiles(await publishedDemo());
  const page = await open(await reportOf(`${server.url}/`));
  await page.getByRole('link', { name: /disagree on/ }).click();
  expect(await names(page)).toEqual(['example-org/map-server']);
  await page.locator('.crate summary').click();
  await shows(page, '.run a', 'Open the published log');
  await page.goto(`${demo}#q=cronish`);
  await page.locator('.crate summary').click();
  expect(await text(page, '.run.dependency h3')).toBe('End: dependency: does not compile');
});

test('an unknown filter, and a file that is cut short, say so', async () => {
  expect(await (await open(demo)).locator('#notice').isHidden()).toBe(true);
  await shows(await open(`${demo}#outcome=lost`), '#notice', 'nothing for outcome=lost');
  const html = readFileSync(fileURLToPath(demo), 'utf8');
  await shows(
    await open(pathToFileURL(fileOf('cut.html', html.slice(0, html.indexOf('data-crates')))).href),
    '#notice',
    'cut short',
  );
});

test('its script runs when git has given it CRLF line ends', async () => {
  const copy = folderOf();
  cpSync('dist', copy, { recursive: true });
  writeFileSync(
    join(copy, 'page/main.js'),
    readFileSync('dist/page/main.js', 'utf8').replaceAll('\n', '\r\n'),
  );
  const { stdout } = await node([join(copy, 'cli/index.js'), DEMO, '--format', 'html'], {});
  expect(await names(await open(pathToFileURL(fileOf('report.html', stdout)).href))).toHaveLength(11);
});

const twoLints = { at: 'check', output: own() + lint('first') + lint('second') + couldNotCompile() };
const oneLint = (name) => ({ at: 'check', output: own() + lint(name) + couldNotCompile() });

test("a change's bar opens that change alone, with its Copy button in view", async () => {
  const page = await open(await reportOf(logsOf(manyCrates(60, [pass, twoLints]))));
  await page.locator('.bar').first().click();
  const copy = page.getByRole('button', { name: 'Copy issue draft' });
  await copy.waitFor();
  const { y } = await copy.boundingBox();
  expect([y > 0 && y < 900, await page.locator('.group').count()]).toEqual([true, 1]);
});

test('it says why the bars add up to more, and a crate names its changes and why it regressed', async () => {
  const tests = (failed, passed) => ({ at: 'test', output: testRun(failed, passed) });
  const page = await open(await reportOf(logsOf({ 'both-1.0.0': [pass, twoLints] })));
  await shows(page, 'figure .quiet', /several|more than one/);
  await page.locator('.crate summary').click();
  await shows(page, '.crate .change', 'second');
  expect(await page.locator('.crate .change').count()).toBe(2);

  const twice = [tests({ old: 'no' }, ['adds']), tests({ old: 'no', adds: 'no' }, [])];
  await page.goto(await reportOf(logsOf({ 'twice-1.0.0': twice })));
  await page.locator('.crate summary').click();
  await shows(page, '.crate p', 'It failed before too');
});

test("at 375 pixels no bar's name is cut", async () => {
  const long = (end) => [pass, oneLint(`a_lint_whose_name_is_long_and_differs_only_at_its_${end}`)];
  const page = await open(await reportOf(logsOf({ 'a-1.0.0': long('end'), 'b-1.0.0': long('tail') })), {
    viewport: { width: 375, height: 700 },
  });
  const cut = await page
    .locator('.bar > span:first-child')
    .evaluateAll((labels) =>
      labels.filter(
        (label) => label.scrollWidth > label.clientWidth || label.scrollHeight > label.clientHeight,
      ),
    );
  expect([cut, await page.evaluate('document.documentElement.scrollWidth')]).toEqual([[], 375]);
});

test('search takes a name as cargo and crater spell it, and a tag', async () => {
  const optedIn = {
    at: 'check',
    output: ownError('error: unused import: `a`', {
      note: 'note: `#[deny(unused)]` implied by `#[deny(warnings)]`',
    }),
  };
  const crates = {
    'serde_bytes-1.0.0': [pass, pass],
    'cfg-if-1.0.0': [pass, pass],
    'owner/repo': [pass, pass],
    'strict-2.0.0': [pass, optedIn],
  };
  const page = await open(await reportOf(logsOf(crates)));
  const found = [];
  for (const query of ['serde-bytes', 'cfg_if', 'cfg-if v1.0.0', 'owner.repo', 'opted-in']) {
    await page.getByLabel('Search').fill(query);
    found.push((await names(page)).join());
  }
  expect(found).toEqual(['serde_bytes 1.0.0', 'cfg-if 1.0.0', 'cfg-if 1.0.0', 'owner/repo', 'strict 2.0.0']);
});

test("each experiment's retry command is a few Tabs away, with its own heading and file", async () => {
  const page = await open(
    await reportOf(
      logsOf(manyCrates(60, [pass, dependency])),
      logsOf(
        { 'b-1.0.0': [pass, { ...RUNS.diskFull, at: 'clippy' }] },
        { experiment: 'pr-2', action: 'linting' },
      ),
    ),
  );
  for (let tabs = 0; !(await page.locator('#next-round button:focus').count()); tabs++) {
    expect(tabs).toBeLessThan(15);
    await page.keyboard.press('Tab');
  }
  expect(await page.locator('#next-round h3').allTextContents()).toEqual(['pr-1', 'pr-2']);
  const files = await page
    .locator('a[download]')
    .evaluateAll((links) => links.map((link) => link.getAttribute('download')));
  expect(new Set(files).size).toBe(2);
});

test('a bar of no crates raises no alert, and a reload keeps Show more', async () => {
  const page = await open(await reportOf(logsOf(manyCrates(120, [pass, dependency]))));
  await page.locator('#crates .more').click();
  await page.reload();
  await shows(page, '#crate-count', '120');
  expect(await names(page)).toHaveLength(100);
  await page.getByRole('link', { name: 'Inconclusive' }).click();
  expect([await text(page, '#crate-count'), await page.locator('#notice').isHidden()]).toEqual([
    '0 of 120',
    true,
  ]);
});

test('a refused clipboard gives one box to copy from, however often it is asked', async () => {
  const page = await open(demo);
  await page.evaluate('navigator.clipboard.writeText = () => Promise.reject(new Error("refused")), 0');
  for (let press = 0; press < 3; press++) await page.getByRole('button', { name: 'Copy command' }).click();
  expect(await page.locator('textarea').count()).toBe(1);
  expect(await page.locator('textarea').inputValue()).toMatch(/^@craterbot run /);
});
