import { expect, test } from '@jest/globals';
import { folderOf } from './helpers/files.js';
import { FINISHED } from './helpers/logs.js';
import { action, triage } from './helpers/run.js';

const LIBRARY = '   Compiling stack v1.0.0 (/checkout/crates/stack)\n';
const APP = '   Compiling app v1.0.0 (/dependents/app)\n';
const PASSED = `${LIBRARY}${APP}${FINISHED}\n`;
const failed = (error) =>
  `${LIBRARY}${APP}${error}\nerror: could not compile \`app\` (lib) due to 1 previous error\n`;
const MISSING = failed(
  'error[E0599]: no method named `pop` found for struct `Stack<T>` in the current scope\n --> src/lib.rs:4:7\n',
);
const changed = (file) =>
  failed(
    `error[E0061]: this method takes 2 arguments but 1 argument was supplied\n --> src/lib.rs:4:7\n  |\n4 |     s.push(1);\n  |       ^^^^--- argument #2 is missing\n  |\nnote: method defined here\n --> ${file}:83:12\n  |\n83 |     pub fn push(&mut self, item: T, at: usize) {\n  |            ^^^^\n`,
  );

function sides(ends: Record<string, string>) {
  return {
    logs: folderOf(ends),
    baseline: folderOf(Object.fromEntries(Object.keys(ends).map((name) => [name, PASSED]))),
  };
}

test("changes are the library's items, and only its own lines are annotated", async () => {
  const ends = {
    'a.log': MISSING,
    'b.log': MISSING,
    'c.log': changed('/checkout/crates/stack/src/lib.rs'),
    'd.log': changed('/checkout/crates/stack/../../.github/x.rs'),
  };
  const { commands, summary } = await action({ ...sides(ends), library: 'stack=crates/stack' });
  const properties = commands
    .filter(({ name }) => name === 'error')
    .map(({ properties }) => decodeURIComponent(properties));
  expect(properties[0]).toBe('title=2 dependents: Stack::pop is missing');
  expect(properties.filter((text) => text.includes('file='))).toEqual([
    'title=1 dependent: the signature of push changed,file=crates/stack/src/lib.rs,line=83',
  ]);
  expect(summary.replaceAll('crater-triage', '')).not.toMatch(/\b(?:crater|genuine|start|end)\b/i);
});

test('a pass that did not build the library from a folder is not a pass', async () => {
  const { logs, baseline } = sides({ 'a.log': PASSED.replace(' (/checkout/crates/stack)', '') });
  const { report } = await triage([logs, '--baseline', baseline, '--library', 'stack']);
  expect([report.verdict, report.crates[0].end.cause]).toEqual(['inconclusive', 'not-tested']);
});

test('a new warning is listed, and fails nothing', async () => {
  const warned = `${LIBRARY}${APP}warning: use of deprecated method \`stack::Stack::top\`\n --> src/lib.rs:4:7\n\n${FINISHED}\n`;
  const { code, notices } = await action({ ...sides({ 'a.log': warned }), library: 'stack' });
  expect([code, notices.at(-1)]).toEqual([
    0,
    'New warning in a.log: use of deprecated method `stack::Stack::top`',
  ]);
});

test("a library's report advises on an ICE, and not on crater's sandbox", async () => {
  const { summary } = await action({
    ...sides({
      'ice.log': failed('error: internal compiler error: compiler/rustc_middle/src/ty/mod.rs:12:3: no type'),
      'script.log': `${LIBRARY}${APP}error: failed to run custom build command for \`app v1.0.0 (/dependents/app)\`\n\nCaused by:\n  process didn't exit successfully: \`build-script-build\` (exit status: 101)\n`,
    }),
    library: 'stack',
  });
  expect(summary).toContain('The compiler panicked');
  expect(summary).toContain('script.log');
  expect(summary).not.toContain('sandbox');
});
