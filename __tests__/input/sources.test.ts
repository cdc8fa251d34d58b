import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { beforeAll, describe, expect, test } from '@jest/globals';
import { unzstd } from '../../src/input/archive/decompress.js';
import { splitAtFrameEnds } from '../../src/input/archive/zstd-frames.js';
import { demoEntries, skippableFrame, tar, zip, zstd } from '../helpers/archives.js';
import { DEMO, fileOf, filesIn, folderOf, under } from '../helpers/files.js';
import { fc } from '../helpers/fuzz.js';
import { craterLog, END, manyCrates, reportTree, RUNS, START, stdout } from '../helpers/logs.js';
import { BUNDLED, node, triage } from '../helpers/run.js';

const { pass, error } = RUNS;
const logOf = (name, run = pass) => craterLog({ crate: `${name}-1.0.0`, ...run });
let demo;
let demoTar: Buffer;

beforeAll(async () => {
  demo = (await triage([DEMO])).outcomes;
  demoTar = await tar(demoEntries());
});

describe('on disk', () => {
  test('a folder gives its logs under any name, and other files are passed over', async () => {
    const folder = folderOf({
      'a.txt': logOf('a'),
      'deep/er/b.log': logOf('b'),
      c: logOf('c'),
      'd.txt.gz': gzipSync(logOf('d')),
      'README.md': `An example:\n${logOf('quoted', error)}`,
      'notes.txt': 'The budget is late\n',
      'package.json': '{"name": "other", "version": ',
      'logo.png': Buffer.alloc(2000),
    });
    const { outcomes, code } = await triage([folder]);
    expect([outcomes, code]).toEqual([{ a: 'passed', b: 'passed', c: 'passed', d: 'passed' }, 0]);
  });

  test('a glob takes the files and folders that it matches', async () => {
    const cwd = folderOf({ 'x/a.log': logOf('a'), 'x/b.txt': logOf('b'), 'y/in/c.txt': logOf('c') });
    expect((await triage(['**/*.log'], { cwd })).outcomes).toEqual({ a: 'passed' });
    expect((await triage(['*/i?'], { cwd })).outcomes).toEqual({ c: 'passed' });
  });

  test('a path that exists is never a pattern', async () => {
    const cwd = folderOf({ 'run[1]/a.txt': logOf('a'), 'run1/b.txt': logOf('b') });
    expect((await triage(['run[1]'], { cwd })).outcomes).toEqual({ a: 'passed' });
  });

  test('a loop of links is walked once', async () => {
    const folder = folderOf({ 'in/a.txt': logOf('a') });
    symlinkSync('..', join(folder, 'in/up'));
    const { report, code } = await triage([folder]);
    expect([code, report.crates.map(({ end }) => end.log)]).toEqual([0, ['logs/in/a.txt']]);
  });

  test('an unreadable start log is named, and its crate is not taken for a new failure', async () => {
    const folder = folderOf(reportTree({ 'a-1.0.0': [null, error], 'b-1.0.0': [pass, pass] }));
    mkdirSync(join(folder, START, 'reg/a-1.0.0'));
    symlinkSync('log.txt', join(folder, START, 'reg/a-1.0.0/log.txt'));
    const { outcomes, code, stderr } = await triage([folder]);
    expect([outcomes, code]).toEqual([{ a: 'inconclusive', b: 'passed' }, 2]);
    expect(stderr).toMatch(/a-1\.0\.0\/log\.txt: its symbolic links form a loop/);
  });

  test.each([
    ['empty', ''],
    ['binary', Buffer.alloc(900)],
  ])("a file in a log's place that is %s is no pass", async (_, content) => {
    const files = { ...reportTree({ 'a-1.0.0': [pass, null] }), [`${END}/reg/a-1.0.0/log.txt`]: content };
    expect((await triage([folderOf(files)])).outcomes).toEqual({ a: 'inconclusive' });
  });
});

describe('archives give the outcomes of the folder', () => {
  const KINDS = {
    tar: () => demoTar,
    'tar.gz': () => gzipSync(demoTar),
    'tar.zst': () => zstd(demoTar),
    'zstd frames with skippable ones between': () =>
      Buffer.concat([
        zstd(demoTar.subarray(0, 7000)),
        skippableFrame(Buffer.from('note')),
        zstd(demoTar.subarray(7000)),
        skippableFrame(Buffer.alloc(0)),
      ]),
    zip: () => zip(demoEntries()),
    ZIP64: () => zip(demoEntries(), { zip64: true }),
    'zip of the report tree': () => zip(filesIn(DEMO)),
    'tar.zst in a zip': () => zip({ 'all.tar.zst': zstd(demoTar) }),
    'zip in a tar': async () => tar({ 'all.zip': await zip(demoEntries()) }),
    'gzipped logs in a tar': () =>
      tar(
        Object.fromEntries(Object.entries(demoEntries()).map(([name, log]) => [`${name}.gz`, gzipSync(log)])),
      ),
  };

  test.each(Object.entries(KINDS))('%s, under a name that says nothing', async (_, make) => {
    const { outcomes, code } = await triage([fileOf('download', await make())]);
    expect([outcomes, code]).toEqual([demo, 1]);
  });

  test.each(readdirSync('fixtures/archives').filter((name) => !name.startsWith('long-names')))(
    '%s',
    async (name) => {
      const { outcomes, code } = await triage([`fixtures/archives/${name}`]);
      expect([outcomes, code]).toEqual([demo, 1]);
    },
  );

  test.each(['tar.zst', 'zip'])('%s on standard input, leaving nothing behind', async (kind) => {
    const scratch = folderOf();
    const { outcomes } = await triage(['-'], { stdin: await KINDS[kind](), env: { TMPDIR: scratch } });
    expect([outcomes, readdirSync(scratch)]).toEqual([demo, []]);
  });
});

test("crater's archive layout gives the crate, the order of its toolchains and crater's comparison", async () => {
  const headless = (run) => craterLog({ ...run, showsSide: false }).replace(/.* against .*\n/, '');
  const archive = await tar({
    'regressed/gh/org/re.po/zeta.txt': craterLog({ crate: 'org/re.po', toolchain: 'zeta', showsSide: false }),
    'regressed/gh/org/re.po/alpha.txt': headless(error),
  });
  const { report } = await triage([fileOf('all.tar', archive)]);
  expect(report.experiments).toMatchObject([{ start: 'zeta', end: 'alpha' }]);
  expect(report.crates).toMatchObject([{ id: 'gh/org/re.po', outcome: 'regressed', crater: 'regressed' }]);
});

test('entry names with .. or a leading slash are only names', async () => {
  const files = { 'up/up/a.txt': logOf('a'), 'Xabs/b.txt': logOf('b') };
  const renamed = (bytes) =>
    Buffer.from(
      bytes.toString('latin1').replaceAll('up/up/', '../../').replaceAll('Xabs/', '/abs/'),
      'latin1',
    );
  const cwd = folderOf({
    'in/here/logs.zip': renamed(await zip(files)),
    'in/here/logs.tar': await tar({ '../../c.txt': logOf('c'), '/abs/d.txt': logOf('d') }),
  });
  const { outcomes, code } = await triage(['.'], { cwd: join(cwd, 'in/here') });
  expect([Object.keys(outcomes), code]).toEqual([['a', 'b', 'c', 'd'], 0]);
  expect(readdirSync(cwd)).toEqual(['in']);
});

describe('a damaged archive is named, and what came before is reported', () => {
  const files = reportTree(manyCrates(60, [pass, error]));
  const half = (bytes) => bytes.subarray(0, Math.floor(bytes.length / 2));
  const flipped = (bytes, at) =>
    Buffer.from(bytes).fill(
      bytes.at(at) ^ 1,
      (at + bytes.length) % bytes.length,
      ((at + bytes.length) % bytes.length) + 1,
    );
  const DAMAGE = {
    'a tar cut inside an entry': [
      (bytes) => bytes.subarray(0, bytes.length - 2000),
      'tar archive is cut short',
    ],
    'a tar cut between entries': [(bytes) => bytes.subarray(0, -1024), 'tar archive is cut short'],
    'a tar with a broken header': [
      (bytes) => flipped(bytes, bytes.lastIndexOf('ustar') - 150),
      'tar archive is corrupt',
    ],
    'gzip cut short': [(bytes) => half(gzipSync(bytes)), 'gzip data is cut short'],
    'gzip with a wrong checksum': [(bytes) => flipped(gzipSync(bytes), -6), 'gzip data is corrupt'],
    'zstd cut short': [(bytes) => zstd(bytes).subarray(0, -5000), 'zstd data is cut short'],
    'zstd cut between frames': [(bytes) => zstd(half(bytes)), 'tar archive is cut short'],
    'zstd followed by junk': [
      (bytes) => Buffer.concat([zstd(bytes), Buffer.from('junk')]),
      'zstd data is corrupt',
    ],
    'a zip entry with a wrong checksum': [
      async () => {
        const bytes = await zip(files, { compress: false });
        return flipped(bytes, bytes.lastIndexOf('mismatched'));
      },
      'checksum does not match',
    ],
  };

  test.each(Object.entries(DAMAGE))('%s', async (_, [damage, message]) => {
    const { code, report, stderr } = await triage([fileOf('all.bin', await damage(await tar(files)))]);
    expect(code).toBe(2);
    expect(stderr).toMatch(new RegExp(`^error: all\\.bin.*${message}`, 'm'));
    expect(report.crates.length).toBeGreaterThan(15);
    expect(report.totals.crates.passed).toBe(0);
  });

  test('a zip cut short, beside a whole input', async () => {
    const { code, outcomes, stderr } = await triage([fileOf('all.zip', half(await zip(files))), DEMO]);
    expect([code, outcomes]).toEqual([2, demo]);
    expect(stderr).toContain('all.zip: the zip archive is cut short or corrupt');
  });

  test('zstd with a wrong checksum', async () => {
    const bytes = flipped(readFileSync('fixtures/archives/one-frame.tar.zst'), -1);
    const { code, stderr } = await triage([fileOf('all.tar.zst', bytes)]);
    expect(code).toBe(2);
    expect(stderr).toContain('all.tar.zst: the zstd data is corrupt');
  });

  test('a gzipped log with a wrong checksum proves no pass', async () => {
    const { code, outcomes } = await triage([fileOf('a.txt.gz', flipped(gzipSync(logOf('a')), -6))]);
    expect(code).toBe(2);
    expect(Object.values(outcomes)).not.toContain('passed');
  });

  test('a results.json cut short', async () => {
    const whole = filesIn(DEMO);
    const folder = folderOf({ ...whole, 'results.json': half(whole['results.json']) });
    const { code, outcomes, stderr } = await triage([folder]);
    expect([code, outcomes]).toEqual([2, demo]);
    expect(stderr).toContain('results.json: its JSON is cut short');
  });
});

test("a compressed archive whose logs span many of the decoder's chunks is read whole", async () => {
  const padded = (name, mebibytes) =>
    logOf(name, { at: 'check', output: error.output + stdout('x'.repeat(1007)).repeat(1024 * mebibytes) });
  const archive = await tar(
    Object.fromEntries([3, 30, 3, 3, 3, 3].map((size, index) => [`${index}.txt`, padded(`c${index}`, size)])),
  );
  for (const packed of [gzipSync(archive), zstd(archive)]) {
    const { report } = await triage([fileOf('all', packed)]);
    expect(report.crates.map(({ end }) => end.cause)).toEqual(Array(6).fill('compile-error'));
  }
});

test('thousands of logs, which go to worker threads, get the verdicts that a few do', async () => {
  const kinds = Object.values(RUNS);
  const crates = manyCrates(4000, (index) => [pass, kinds[index % kinds.length]]);
  const config = fileOf('c.yml', 'rules: [{ id: mine, contains: [E0425], class: infra, cause: network }]');
  const archive = fileOf('all.tar.gz', gzipSync(await tar(under('all', reportTree(crates)))));
  const { report } = await triage([archive, '--config', config], BUNDLED);
  const rules = ['passed', 'compile-error', 'mine', 'dependency-error', 'disk-full', 'timeout', 'ice'];
  expect(report.crates).toHaveLength(4000);
  const wrong = report.crates.filter(
    ({ id, start, end }) =>
      start.rule !== 'passed' ||
      end.rule !== rules[Number(/\d+/.exec(id)) % rules.length] ||
      !end.log.includes(id.replace('/1.0.0', '-1.0.0')),
  );
  expect(wrong).toEqual([]);
});

describe('the walk over zstd frames', () => {
  const frames = fc.array(
    fc.oneof(
      fc.uint8Array().map((bytes) => zstd(Buffer.from(bytes))),
      fc.uint8Array().map((bytes) => skippableFrame(Buffer.from(bytes))),
      fc.constant(readFileSync('fixtures/archives/one-frame.tar.zst')),
    ),
    { minLength: 1, maxLength: 5 },
  );
  const ends = (parts) => parts.map((_, index) => Buffer.concat(parts.slice(0, index + 1)).length);
  async function* chunks(bytes, size) {
    for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
  }
  async function walk(bytes, size) {
    const parts = [];
    for await (const part of splitAtFrameEnds(chunks(bytes, size))) parts.push(part.bytes);
    return parts;
  }
  const size = fc.integer({ min: 1, max: 40 }).map((root) => root * root + 1);

  test('passes every byte on, and ends a chunk with each frame', () =>
    fc.assert(
      fc.asyncProperty(frames, size, async (given, chunkSize) => {
        const parts = await walk(Buffer.concat(given), chunkSize);
        expect(Buffer.concat(parts).equals(Buffer.concat(given))).toBe(true);
        let length = 0;
        expect(parts.map((part) => (length += part.length))).toEqual(expect.arrayContaining(ends(given)));
      }),
    ));

  test('lets the decoder give the content of every frame, however short', () =>
    fc.assert(
      fc.asyncProperty(fc.array(fc.uint8Array(), { minLength: 1 }), size, async (contents, chunkSize) => {
        const given = contents.flatMap((bytes) =>
          [skippableFrame, zstd].map((wrap) => wrap(Buffer.from(bytes))),
        );
        const decoded = [];
        for await (const chunk of unzstd(chunks(Buffer.concat(given), chunkSize)))
          decoded.push(Buffer.from(chunk));
        expect(Buffer.concat(decoded).equals(Buffer.concat(contents))).toBe(true);
      }),
    ));

  test('refuses every cut inside a frame', () =>
    fc.assert(
      fc.asyncProperty(frames, size, fc.nat(), async (given, chunkSize, at) => {
        const cut = Buffer.concat(given).subarray(0, at % ends(given).at(-1));
        fc.pre(!ends(given).includes(cut.length));
        await expect(walk(cut, chunkSize)).rejects.toThrow('cut short');
      }),
    ));

  test('ends any bytes in a result or an error of its own', () =>
    fc.assert(
      fc.asyncProperty(fc.uint8Array({ maxLength: 60 }), size, async (junk, chunkSize) => {
        const bytes = Buffer.concat([Buffer.from('28b52ffd', 'hex'), junk]);
        await walk(bytes, chunkSize).catch((fault) => expect(fault.message).toContain('zstd'));
      }),
    ));
});

test("a name that is cut to 100 bytes in its header, as crater's tar library writes it, is read whole", async () => {
  const { report, code } = await triage(['fixtures/archives/long-names.tar.zst']);
  expect(report.crates.map(({ id }) => id)).toContain(`gh/example-org/${'x'.repeat(33)}`);
  expect([report.inputs.read, code]).toEqual([2 * report.crates.length, 1]);
});

test('a worker that crashes as it starts is an error, and not lost logs', async () => {
  const copy = folderOf({
    'package.json': '{"type":"module"}',
    'worker/index.js': 'throw new Error("damaged")',
  });
  cpSync('dist/cli', join(copy, 'cli'), { recursive: true });
  const logs = fileOf('all.tar', await tar(reportTree(manyCrates(600, [RUNS.error, RUNS.error]))));
  const { code, stderr } = await node([join(copy, 'cli/index.js'), logs], {});
  // With one core, no worker is started.
  expect([code, stderr]).toEqual(
    availableParallelism() > 1 ? [2, expect.stringContaining('a worker thread failed')] : [0, ''],
  );
});
