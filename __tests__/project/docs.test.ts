import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { LIMITS } from '../../src/limits.js';
import { CAUSES } from '../../src/model/taxonomy.js';
import { bytesInWords, figure } from '../../src/util/words.js';
import { tablesOf, textOf, toHtml } from '../helpers/markdown.js';
import { ACTION, cli } from '../helpers/run.js';

const read = (page) => readFileSync(page, 'utf8');
const table = (page, heading) =>
  tablesOf(read(page))
    .find(([[first]]) => first === heading)
    .slice(1);
const rendered = (markdown = '') => textOf(toHtml(markdown)).trim();

test('the reference table equals action.yml', () => {
  const rows = (kind, entries) =>
    Object.entries<{ default?: string; description: string }>(entries).map(([name, entry]) => [
      name,
      kind,
      entry.default ?? '',
      rendered(entry.description),
    ]);
  expect(table('docs/reference.md', 'Name')).toEqual([
    ...rows('input', ACTION.inputs),
    ...rows('output', ACTION.outputs),
  ]);
});

test("the reference has the CLI's help as it is printed", async () => {
  expect(read('docs/reference.md')).toContain((await cli(['--help'])).stdout);
});

test('the limits are those of the code', () => {
  const stated = table('docs/limits.md', 'What')
    .map(([, limit]) => limit)
    .join('\n');
  for (const [name, value] of Object.entries(LIMITS))
    expect(stated).toMatch(
      new RegExp(`\\b${name.endsWith('Bytes') ? bytesInWords(value) : figure(value)}\\b`),
    );
});

test('every class is listed with its causes', () => {
  const listed = table('docs/verdicts.md', 'Class').map(([name, , causes]) => [name, causes.split(', ')]);
  expect(Object.fromEntries(listed)).toEqual(CAUSES);
});

test("the README's demo command prints the report", async () => {
  const [, args] = /^node dist\/cli\/index\.js (.*?) *(?:#.*)?$/m.exec(read('README.md'));
  expect(await cli(args.split(' '))).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('6 of 11 crates regressed'),
  });
});

test('every link leads to a file, and to a heading in it', () => {
  const pages = ['README.md', 'fixtures/README.md', ...readdirSync('docs').map((name) => `docs/${name}`)];
  const anchors = (page) =>
    [...read(page).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const broken = pages
    .filter((page) => page.endsWith('.md'))
    .flatMap((page) =>
      [...toHtml(read(page)).matchAll(/(?:href|src)="(?!https?:)([^"#]*)(?:#([^"]*))?"/g)].flatMap(
        ([link, path, anchor]) => {
          const target = path ? join(dirname(page), path) : page;
          return existsSync(target) && (!anchor || anchors(target).includes(anchor))
            ? []
            : `${page}: ${link}`;
        },
      ),
    );
  expect(broken).toEqual([]);
});

test.each([
  ['docs/builder.md', parse(read('build/action.yml')).inputs],
  ['docs/libraries.md', parse(read('.github/workflows/dependents.yml')).on.workflow_call.inputs],
])('the table of inputs in %s is what is declared', (page, inputs) => {
  expect(table(page, 'Name')).toEqual(
    Object.entries<{ default?: string; description: string }>(inputs).map(([name, input]) => [
      name,
      String(input.default ?? ''),
      rendered(input.description),
    ]),
  );
});
