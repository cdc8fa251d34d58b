/** What is not understood is bad input or a run, and never a pass. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from '@jest/globals';
import { pack } from 'tar-stream';
import { publishedDemo, tar, zip, zstd } from './helpers/archives.js';
import { fileOf, folderOf, under, type Files } from './helpers/files.js';
import { fc } from './helpers/fuzz.js';
import { github } from './helpers/github.js';
import {
  couldNotCompile,
  craterLog,
  diagnostic,
  FINISHED,
  judge,
  lint,
  manyCrates,
  own,
  reportTree,
  resultsJson,
  RUNS,
} from './helpers/logs.js';
import { action, cli, triage } from './helpers/run.js';
import { serveFiles } from './helpers/server.js';

const { pass, error } = RUNS;
const GREEN = reportTree({ 'fine-1.0.0': [pass, pass] });
const RED = reportTree({ 'broken-1.0.0': [pass, error] });
const PASSED = `   Compiling app v1.0.0 (/work)\n${FINISHED}\n`;
const FAILED =
  '   Compiling app v1.0.0 (/work)\nerror[E0308]: mismatched types\n --> src/lib.rs:1:1\nerror: could not compile `app` (lib)\n';

describe('an input that gives nothing is bad', () => {
  const NOT_ARCHIVES = {
    empty: '',
    'an error page': '<?xml version="1.0"?><Error>Denied</Error>',
    zeros: Buffer.alloc(4096),
    xz: Buffer.from('fd377a585a000004e6d6b446', 'hex'),
  };

  test.each(Object.entries(NOT_ARCHIVES))('one of two archives is %s', async (_, content) => {
    const { code, stderr, outcomes } = await triage([
      folderOf({ 'a.tar.zst': zstd(await tar(GREEN)), 'b.tar.zst': content }),
    ]);
    expect([code, outcomes, stderr]).toEqual([2, { fine: 'passed' }, expect.stringContaining('b.tar.zst')]);
  });

  test.each<Files>([{ 'notes.md': 'Nothing here' }, { 'report.json': '' }])(
    'one of two artifacts holds %j',
    async (files) => {
      const server = await github();
      server.addArtifact('logs-a', await zip(GREEN));
      server.addArtifact('logs-b', await zip(files));
      const { code, errors } = await action({ artifacts: 'logs-*', status: 'crater' }, { server });
      expect([code, errors[0], server.statuses[0].state]).toEqual([
        1,
        expect.stringContaining('logs-b'),
        'error',
      ]);
    },
  );

  test('a crate folder is a link out of its archive', async () => {
    const archive = pack();
    for (const [name, content] of Object.entries(GREEN)) archive.entry({ name }, content);
    archive.entry({ name: 'beta/reg/broken-1.0.0', type: 'symlink', linkname: '/mnt/elsewhere' });
    archive.finalize();
    expect((await triage([fileOf('all.tar', await buffer(archive as never))])).code).toBe(2);
  });

  test('a gzip member follows zeros', async () => {
    const bytes = Buffer.concat([gzipSync(await tar(GREEN)), Buffer.alloc(512), gzipSync(await tar(RED))]);
    expect((await triage([fileOf('all.tar.gz', bytes)])).code).toBe(2);
  });

  test.each(['', '<html>Moved</html>', zstd(Buffer.alloc(1024))])(
    'a published archive is not what results.json lists: %#',
    async (content) => {
      const server = await serveFiles({
        ...(await publishedDemo()),
        'logs-archives/regressed.tar.zst': content,
      });
      expect(await triage([`${server.url}/`])).toMatchObject({ code: 2, report: { verdict: 'fail' } });
    },
  );

  test('a share is misspelt', async () => {
    const server = await serveFiles(await publishedDemo());
    expect((await triage([`${server.url}/logs-archives/regresed.tar.zst`])).code).toBe(2);
  });

  test('a baseline is damaged', async () => {
    const baseline = folderOf({ 'app.log': PASSED, 'more.tar.zst': 'junk' });
    expect((await triage([folderOf({ 'app.log': PASSED }), '--baseline', baseline])).code).toBe(2);
  });
});

describe('no run and no crate vanishes', () => {
  test('the report counts what was read, ignored and bad', async () => {
    const { report } = await triage([
      folderOf({
        ...GREEN,
        'a.log': 'Killed\n',
        'b.log': 'Hello\n',
        'c.txt': 'error: new words\n',
        'logo.png': '\0',
        'd.zip': '',
      }),
    ]);
    expect(report.inputs).toEqual({ read: 5, ignored: 1, bad: 1 });
    expect(report.crates.map(({ end }) => end.class)).toEqual(['infra', 'incomplete', 'genuine', 'success']);
  });

  test('two crater logs in one stream are both read', async () => {
    const stdin = craterLog({ crate: 'a-1.0.0', ...error }) + craterLog({ crate: 'b-1.0.0' });
    expect((await triage(['-'], { stdin })).outcomes).toEqual({ a: 'failed', b: 'passed' });
  });

  test('logs of one name in two inputs are two crates', async () => {
    const folder = folderOf({ 'app/build.log': FAILED, 'server/build.log': PASSED });
    expect((await triage([join(folder, 'app'), join(folder, 'server')])).outcomes).toEqual({
      'app/build.log': 'failed',
      'server/build.log': 'passed',
    });
  });

  test('two files that are named pair, whatever they are called', async () => {
    expect(
      Object.values(
        (await triage([fileOf('after.log', FAILED), '--baseline', fileOf('before.log', PASSED)])).outcomes,
      ),
    ).toEqual(['regressed']);
  });

  test('expect counts only crates with an end run', async () => {
    expect(
      (await triage([folderOf({ ...GREEN, ...reportTree({ 'lost-1.0.0': [pass, null] }) }), '--expect', '2']))
        .code,
    ).toBe(2);
  });

  test('what crater calls regressed is no pass without its logs', async () => {
    const results = resultsJson([['lost', 'regressed', 'test-pass', 'build-fail:unknown']]);
    expect(
      (await triage([folderOf({ ...reportTree(manyCrates(50, [pass, pass])), 'results.json': results })]))
        .code,
    ).toBe(1);
  });

  test('if nothing was compiled on either side, nothing passed', async () => {
    const logs = { 'app.log': 'error: failed to parse manifest at `/work/Cargo.toml`\n' };
    expect((await triage([folderOf(logs), '--baseline', folderOf(logs)])).report.verdict).toBe(
      'inconclusive',
    );
  });

  test("a re-run's artifact is read, though its id is the lower", async () => {
    const server = await github();
    server.addArtifact('logs', await zip(RED), { created_at: '2026-03-01T11:00:00Z' });
    server.addArtifact('logs', await zip(GREEN), { created_at: '2026-03-01T10:00:00Z' });
    expect((await action({ artifacts: 'logs' }, { server })).outputs.verdict).toBe('fail');
  });

  test.each([
    [PASSED, FAILED],
    [FAILED, PASSED],
  ])('of two logs for one run, the worst pair decides: %#', async (first, second) => {
    const [a, b] = [first, second].map((log) => (log === PASSED ? pass : error));
    const twice = (pairOf) =>
      folderOf({
        ...under('a', reportTree({ 'x-1.0.0': pairOf(a) })),
        ...under('b', reportTree({ 'x-1.0.0': pairOf(b) })),
      });
    expect((await triage([twice((run) => [pass, run])])).outcomes).toEqual({ x: 'regressed' });
    expect((await triage([twice((run) => [run, error])])).outcomes).toEqual({ x: 'regressed' });
  });
});

describe('no failure reads as a pass', () => {
  const pairIn = (name) =>
    triage([`fixtures/pairs/${name}/end`, '--baseline', `fixtures/pairs/${name}/start`]);

  test.each(readdirSync('fixtures/pairs'))('%s', async (name) => {
    const wanted = JSON.parse(readFileSync(join('fixtures/pairs', name, 'case.json'), 'utf8'));
    const { outcomes, report } = await pairIn(name);
    for (const [id, outcome] of Object.entries(wanted.outcomes))
      expect([outcome].flat()).toContain(outcomes[id]);
    for (const [id, { failed }] of Object.entries<{ failed?: string[] }>(wanted.end ?? {}))
      for (const test of failed ?? [])
        expect(report.crates.find((crate) => crate.id === id).end.tests.failed.join('\n')).toContain(test);
  });

  test.each([
    ['unnamed-tests', true],
    ['red-nextest-2', false],
  ])('in %s, failed tests with no names leave a crate unjudged: %s', async (name, isDue) => {
    const { crates } = (await pairIn(name)).report;
    expect(
      crates.some(({ outcome, gap }) => outcome === 'still-failing' && gap === 'hidden-by-old-failure'),
    ).toBe(isDue);
  });

  test("a failed test's reason is read from the harness's JSON", () => {
    const { errors } = judge(readFileSync('fixtures/pairs/output-formats/end/json.log'));
    expect(errors.map(({ test, evidence, place }) => [test, evidence.text, place.file])).toEqual([
      ['tests::a_old', 'old', 'src/lib.rs'],
      ['tests::b_new', 'new', 'src/lib.rs'],
    ]);
  });

  test("a status of nextest's that is not known still counts, by its summary", async () => {
    const logOf = (side) =>
      fileOf(
        'a.log',
        readFileSync(`fixtures/pairs/output-formats/${side}/retried-abort.log`, 'utf8').replaceAll(
          ' ABRT ',
          ' NOVEL ',
        ),
      );
    const { report } = await triage([logOf('end'), '--baseline', logOf('start')]);
    expect(report.crates[0].outcome).toBe('regressed');
  });

  test('a patch that only the end leaves unused', async () => {
    const unused = `warning: patch \`stack v2.0.0 (/lib)\` was not used in the crate graph\n${PASSED}`;
    const { report } = await triage([fileOf('a.log', unused), '--baseline', fileOf('a.log', PASSED)]);
    expect([report.verdict, report.crates[0].end.cause]).toEqual(['inconclusive', 'not-tested']);
  });

  test("a hard error that shares words with a lint's message is no lint", () => {
    const output =
      own() +
      lint('unused_imports') +
      diagnostic('error: unused import of a private macro: `x`') +
      couldNotCompile();
    expect(judge(craterLog({ at: 'check', output })).errors.map(({ kind }) => kind)).toEqual([
      'compile',
      'lint',
    ]);
  });

  test('a custom rule does not match a fetch that cargo recovered from', async () => {
    const config = fileOf(
      'c.yml',
      'rules:\n  - { id: mirror, contains: ["got 502"], class: infra, cause: network }\n',
    );
    const log = `warning: spurious network error (3 tries remaining): got 502\n${FAILED}`;
    expect((await triage([fileOf('a.log', log), '--config', config])).report.crates[0].end.cause).toBe(
      'compile-error',
    );
  });

  test('a bad config replaces a green comment', async () => {
    const server = await github();
    await action({ logs: folderOf(GREEN) }, { server });
    await action(
      { logs: folderOf(GREEN), config: fileOf('c.yml', 'acept: []'), comment: 'on-failure' },
      { server },
    );
    expect(server.comments.map(({ body }) => body)).toEqual([
      expect.stringMatching(/❌[^]*unknown key "acept"/),
    ]);
  });
});

test('whatever happens to one file of a run with a regression, the gate does not pass', async () => {
  const crates = { 'a-1.0.0': [pass, pass], 'broken-1.0.0': [pass, error], 'c-1.0.0': [pass, pass] };
  const packed = async (pack) =>
    Object.fromEntries(
      await Promise.all(
        Object.entries(crates).map(async ([name, pair]) => pack(name, reportTree({ [name]: pair }))),
      ),
    );
  const RUNS_AS_FILES: Files[] = [
    reportTree(crates),
    await packed(async (name, files) => [`${name}.tar.zst`, zstd(await tar(files))]),
    await packed(async (name, files) => [`${name}.zip`, await zip(files)]),
    await packed(async (name, files) => [
      `${name}.json`,
      (await cli([folderOf(files), '--format', 'json'])).stdout,
    ]),
    {
      'start/a.log': PASSED,
      'start/b.log': PASSED,
      'start/c.log': PASSED,
      'end/a.log': PASSED,
      'end/b.log': FAILED,
      'end/c.log': PASSED,
    },
  ];
  const MISHAPS: Record<string, (name: string, bytes: Buffer, at: number) => Files> = {
    cut: (name, bytes, at) => ({ [name]: bytes.subarray(0, at) }),
    beheaded: (name, bytes, at) => ({ [name]: bytes.subarray(at) }),
    overwritten: (name, bytes, at) => ({
      [name]: Buffer.from(bytes).fill(0, at, Math.min(bytes.length, at + 64)),
    }),
    emptied: (name) => ({ [name]: '' }),
    dropped: () => ({}),
    duplicated: (name, bytes) => ({ [name]: bytes, [name.replace(/[^/]*$/, 'copy/$&')]: bytes }),
    renamed: (name, bytes, at) => ({ [`${name}${['.bak', '.md', '.1', '.png'][at % 4]}`]: bytes }),
    reordered: (name, bytes, at) => ({
      [name.replace(/^((?:start|end)\/)?/, `$1${at % 2 ? '0' : 'z'}/`)]: bytes,
    }),
  };
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...RUNS_AS_FILES.keys()),
      fc.nat(),
      fc.constantFrom(...Object.keys(MISHAPS)),
      fc.nat(999),
      async (form, which, mishap, thousandths) => {
        const entries = Object.entries(RUNS_AS_FILES[form]);
        // The files that hold the regression are hit half the time.
        const likely = [...entries, ...entries.filter(([name]) => /broken|b\.log/.test(name))];
        const [name, content] = likely[which % likely.length];
        const bytes = Buffer.from(content);
        const others = Object.fromEntries(entries.filter(([other]) => other !== name));
        const cwd = folderOf({
          ...others,
          ...MISHAPS[mishap](name, bytes, Math.floor((bytes.length * thousandths) / 1000)),
        });
        const inputs = name.endsWith('.log') ? [`${cwd}/end`, '--baseline', `${cwd}/start`] : [cwd];
        expect({
          name,
          ...(await cli([...inputs, '--expect', '3'])),
        }).not.toMatchObject({ code: 0 });
      },
    ),
    { numRuns: Number(process.env.FUZZ_RUNS ?? 80) },
  );
}, 900_000);
