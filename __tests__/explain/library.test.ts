import { expect, test } from '@jest/globals';
import { folderOf } from '../helpers/files.js';
import { FINISHED } from '../helpers/logs.js';
import { action, cli, triage } from '../helpers/run.js';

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
    'New warning in a: use of deprecated method `stack::Stack::top`',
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
  expect(summary).toContain('`script`');
  expect(summary).not.toContain('sandbox');
});

test.each([
  ['E0425', 'cannot find function `pop` in crate `stack`', '`pop` is missing'],
  ['E0433', 'failed to resolve: could not find `heap` in `stack`', '`heap` is missing'],
  ['E0609', 'no field `len` on type `Stack`', '`Stack::len` is missing'],
  ['E0560', 'struct `Stack` has no field named `len`', '`Stack::len` is missing'],
  ['E0407', 'method `flush` is not a member of trait `Sink`', '`Sink::flush` is missing'],
  ['E0063', 'missing field `cap` in initializer of `Stack`', '`Stack::cap` is a new field'],
  ['E0027', 'pattern does not mention field `cap`', '`cap` is a new field'],
  ['E0616', 'field `len` of struct `Stack` is private', '`Stack::len` is private'],
  ['E0603', 'function `pop` is private', '`pop` is private'],
  ['E0004', 'non-exhaustive patterns: `Kind::C` not covered', '`Kind::C` is a new variant'],
  ['E0046', 'not all trait items implemented, missing: `flush`', '`flush` must now be implemented'],
  ['E0053', 'method `write` has an incompatible type for trait', 'the signature of `write` changed'],
  ['E0133', 'call to unsafe function `stack::pop` is unsafe', '`pop` is now unsafe'],
  ['E0107', 'missing generics for struct `Stack`', 'the parameters of `Stack` changed'],
  ['E0423', 'expected value, found struct `Stack`', '`Stack` is another kind of item'],
])('%s names its item', async (code, message, title) => {
  const { logs, baseline } = sides({ 'a.log': failed(`error[${code}]: ${message}\n --> src/lib.rs:4:7\n`) });
  expect((await triage([logs, '--baseline', baseline, '--library', 'stack'])).report.changes).toMatchObject([
    { title },
  ]);
});

test.each([
  [
    'error[E0277]: `Rc<u8>` cannot be sent between threads safely\n --> src/lib.rs:4:7\n  = help: within `Job`, the trait `Send` is not implemented for `Rc<u8>`\nnote: required because it appears within the type `Handle`\n --> /checkout/crates/stack/src/lib.rs:3:12\nnote: required because it appears within the type `Job`\n --> src/lib.rs:1:8\n',
    '`Handle` is no longer `Send`',
  ],
  [
    'error[E0046]: not all trait items implemented, missing: `flush`\n --> src/lib.rs:4:1\n  |\n4 | impl stack::Sink for File {\n  | ^^^^^^^^^^^^^^^^^^^^^^^^^ missing `flush` in implementation\n',
    '`Sink::flush` must now be implemented',
  ],
  [
    'error[E0015]: cannot call non-const function `zero` in constants\n --> src/lib.rs:1:15\n  |\n1 | const Z: u8 = stack::zero();\n  |               ^^^^^^^^^^^^^\n',
    '`zero` is no longer `const`',
  ],
  [
    'error[E0308]: mismatched types\n --> src/lib.rs:4:7\nnote: there are multiple different versions of crate `bytes` in the dependency graph\n',
    'the library takes another version of `bytes`, whose types are in its API',
  ],
])("a title names the library's item, never the dependent's: case %#", async (error, title) => {
  const { logs, baseline } = sides({ 'a.log': failed(error) });
  const { changes } = (await triage([logs, '--baseline', baseline, '--library', 'stack'])).report;
  expect(changes).toMatchObject([{ title }]);
});

test.each(['text', 'markdown', 'html'])(
  "the %s report names the library, in none of crater's words",
  async (format) => {
    const { logs, baseline } = sides({ 'app.log': MISSING, 'cut.log': LIBRARY, 'fine.log': PASSED });
    const { stdout } = await cli([logs, '--baseline', baseline, '--library', 'stack', '--format', format]);
    const words = stdout.replace(/<(script|style)[^]*?<\/\1>|<[^>]*>|crater-triage/g, ' ');
    expect(words.trim().split('\n')[0]).toContain('stack');
    expect(words).not.toMatch(/\b(?:crater|craterbot|culprits?|retry list|experiment|genuine)\b/i);
  },
);

test('a trait that cannot be imported takes its methods with it', async () => {
  const errors =
    'error[E0432]: unresolved import `stack::Peek`\n --> src/lib.rs:1:5\n\nerror[E0599]: no method named `peek` found for struct `Stack` in the current scope\n --> src/lib.rs:4:7\n  |\n  = help: items from traits can only be used if the trait is in scope\n';
  const { logs, baseline } = sides({ 'a.log': failed(errors) });
  expect((await triage([logs, '--baseline', baseline, '--library', 'stack'])).report.changes).toMatchObject([
    { title: '`Peek` is missing' },
  ]);
});

test('a break before anything is compiled is a regression', async () => {
  const { logs, baseline } = sides({ 'a.log': 'error: failed to select a version for `stack`.\n' });
  expect((await triage([logs, '--baseline', baseline, '--library', 'stack'])).outcomes).toEqual({
    'a.log': 'regressed',
  });
});
