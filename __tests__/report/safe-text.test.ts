import { readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { acceptLine } from '../../src/config/entries.js';
import { code, fenced, folded, link, table } from '../../src/report/markdown/syntax.js';
import { escapeHtml, safeLine, safeLines, sentenceAsHtml } from '../../src/report/safe-text.js';
import { quote } from '../../src/util/words.js';
import { tar } from '../helpers/archives.js';
import { fileOf } from '../helpers/files.js';
import { fc, textFrom } from '../helpers/fuzz.js';
import { github } from '../helpers/github.js';
import { HOSTILE, hostileLogs } from '../helpers/hostile.js';
import { manyCrates, reportTree, RUNS } from '../helpers/logs.js';
import { outsideCode, tablesOf, textOf, toHtml } from '../helpers/markdown.js';
import { action, cli, runnerCommands } from '../helpers/run.js';
import { answer } from '../helpers/server.js';

const text = textFrom([
  ...HOSTILE,
  '`',
  '```',
  '|',
  '\\',
  '\n',
  '\r',
  ' ',
  '#',
  '[',
  '\x1b[0m',
  '&lt;',
  '\ud800',
]);
const tags = (html) => html.match(/<[^>]*>/g) ?? [];

describe('any text', () => {
  test('stays inside its cell, as code', () => {
    fc.assert(
      fc.property(text, (untrusted) => {
        const markdown = table(['A', 'B'], [[code(untrusted, 1000), 'next']]);
        const [[, [cell, next]]] = tablesOf(markdown);
        expect([cell.replace(/\s/g, ''), next]).toEqual([safeLine(untrusted).replace(/\s/g, ''), 'next']);
        expect(outsideCode(markdown)).toBe(outsideCode(table(['A', 'B'], [['', 'next']])));
      }),
    );
  });

  test('stays inside its fence, and gives craterbot no order', () => {
    fc.assert(
      fc.property(text, (untrusted) => {
        const markdown = (content) => folded('title', [fenced(content)]);
        expect(outsideCode(markdown(untrusted))).toBe(outsideCode(markdown('plain')));
        expect(markdown(untrusted)).not.toMatch(/^@craterbot/m);
      }),
    );
  });

  test("stays inside a link's address", () => {
    fc.assert(
      fc.property(text, (untrusted) => {
        expect(toHtml(link('log', `https://logs.example/${untrusted}`))).toMatch(
          /^<p><a href="https:[^"<>]*">log<\/a><\/p>$/,
        );
      }),
    );
  });

  test('is text in HTML', () => {
    fc.assert(
      fc.property(text, (untrusted) => {
        expect(textOf(escapeHtml(untrusted))).toBe(safeLine(untrusted));
        expect(tags(sentenceAsHtml(`a ${quote(untrusted)} b`))).toEqual(['<code>', '</code>']);
      }),
    );
  });

  test('is no command in the job log', () => {
    fc.assert(
      fc.property(text, (untrusted) => {
        expect(
          runnerCommands(
            safeLines(untrusted)
              .map((line) => `│ ${line}`)
              .join('\n'),
          ),
        ).toEqual([]);
      }),
    );
  });

  test('survives as a value in an accept line', () => {
    fc.assert(
      fc.property(text, (test) => {
        expect(parse(safeLine(acceptLine({ test })))).toEqual([{ test, reason: 'say why' }]);
      }),
    );
  });
});

describe.each([
  ['small', {}],
  ['large', manyCrates(40, [RUNS.pass, RUNS.pass])],
])('a %s run with hostile text everywhere', (_, others) => {
  const logs = async () => fileOf('all.tar', await tar({ ...hostileLogs(), ...reportTree(others) }));

  test('changes no markup, mentions no one and commands nothing', async () => {
    const server = await github();
    server.fail(/statuses/, answer(422, HOSTILE.join('\n')));
    const { commands, summary, outputs } = await action(
      { logs: `${await logs()}\n${HOSTILE.join(' ')}`, status: 'crater' },
      { server, isBundled: true },
    );
    for (const markdown of [server.comments[0].body, summary]) {
      expect(markdown).toContain('EVIL');
      expect(outsideCode(markdown)).not.toMatch(/EVIL|@|#\d/);
      expect(markdown).not.toMatch(/^@craterbot/m);
    }
    expect(commands.filter(({ name }) => !['error', 'warning'].includes(name))).toEqual([]);
    expect(commands.filter(({ message, properties }) => message.startsWith('EVIL') && !properties)).toEqual(
      [],
    );
    expect(readFileSync(outputs['report-html'], 'utf8')).not.toMatch(/<img|<script>EVIL/);
  });

  test("is harmless in the CLI's own output", async () => {
    const { stdout, stderr } = await cli([await logs()]);
    expect(runnerCommands(stdout + stderr)).toEqual([]);
    expect(stdout + stderr).not.toContain('\x1b');
  });
});
