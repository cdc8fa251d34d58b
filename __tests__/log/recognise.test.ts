/** Cargo's output as other tools leave it gives the verdict that it gives bare. */
import { describe, expect, test } from '@jest/globals';
import { fixture, LABELS } from '../helpers/fixtures.js';
import { craterLog, FINISHED, judge, REGISTRY, RUNS, stderr } from '../helpers/logs.js';

const CARGO_LOGS = LABELS.filter(([name]) => name.startsWith('cargo/')).map(([name]) => fixture(name));
const verdictOf = (log) => {
  const { class: runClass, cause, culprits, evidence } = judge(log) ?? {};
  return { runClass, cause, culprits, text: evidence?.text };
};
const PASSED = `   Compiling app v1.0.0 (/app)\n${FINISHED}\n`;
const prefixed = (log, prefix) => log.replace(/^(?=.*\n)/gm, (_, at) => prefix(at));
const two = (number) => String(number % 60).padStart(2, '0');

describe('a prefix that the lines share', () => {
  const PREFIXES = {
    'a date and a name': (at) => `2026/06/11 14:03:${two(at)} melange (plover/x86_64): `,
    'a level that varies': (at) => `2026/06/11 14:03:${two(at)} ${at % 3 ? 'WARN' : 'INFO'} `,
    'a padded level': (at) => `14:03:${two(at)} [${at % 2 ? 'INFO ' : 'DEBUG'}] `,
    'a stream': (at) => `2026-06-11T14:03:${two(at)}.123456Z 01${at % 2 ? 'E' : 'O'} `,
    'a time in brackets': (at) => `[2026-06-11T14:03:${two(at)}.123Z] `,
    'a time and two blanks': (at) => `14:03:${two(at)}  `,
    'padded seconds': (at) => `[${String(at).padStart(5)}s] `,
    'a name': () => 'plover-1.2> ',
    'a bar': () => '| ',
    'a system log': (at) => `Jun ${at < 200 ? ' 9' : '10'} 14:03:52 builder make[${at}]: `,
    'a word': () => 'remote:        ',
  };

  test.each(Object.entries(PREFIXES))('%s changes no verdict, and moves no line', (_, prefix) => {
    for (const log of [...CARGO_LOGS, craterLog(RUNS.dependency), craterLog()]) {
      const framed = prefixed(log, prefix);
      expect(verdictOf(framed)).toEqual(verdictOf(log));
      expect(judge(framed).evidence?.line).toBe(judge(log).evidence?.line);
    }
  });

  test.each([
    '14:03:59 ERROR failed to pack the package',
    '14:03:59 [x] ERRO something else went wrong',
    'Finished: FAILURE',
    'web | error: could not compile `other` (lib)',
  ])('does not hide that the tool then failed: %s', (line) => {
    const log = prefixed(PASSED, () => '14:03:52 INFO ');
    expect([judge(log).class, judge(`${log}${line}\n`).class]).toEqual(['success', 'genuine']);
  });

  test("is not what a test or a build script puts before another cargo's lines", () => {
    const nested = (prefix) =>
      `${prefix}   Compiling inner v1.0.0\n${prefix}error: could not compile \`inner\`\n`;
    const tests = `\nrunning 1 test\n${nested('[child] ')}test t ... ok\n\ntest result: ok. 1 passed; 0 failed\n`;
    expect(judge(PASSED + tests).class).toBe('success');
    expect(judge(nested('warning: app@1.0.0: ') + PASSED).class).toBe('success');
  });
});

test("another program's dated errors are no log", () => {
  expect(judge('14:03:52 app: starting\n14:03:53 app: error: no route to the printer\n')).toBeUndefined();
});

describe('Windows PowerShell', () => {
  const wrap = (line, width) => {
    const rows = [''];
    for (const word of line.match(/\S+ ?| /g) ?? []) {
      if (rows.at(-1) !== '' && rows.at(-1).length + word.length > width) rows.push('');
      rows.push(...(rows.pop() + word).match(new RegExp(`.{1,${width}}`, 'g')));
    }
    return rows.join('\r\n');
  };
  function redirected(log, width) {
    const [first, ...rest] = log.split('\n');
    const category = `    + CategoryInfo          : NotSpecified: (${first.slice(0, 30)}:String) [], RemoteException`;
    const frame = ['At line:1 char:1', '+ cargo build 2>&1', '+ ~~~~~~~~~~~~~~~~', category];
    const lines = [
      `cargo : ${first}`,
      ...frame,
      '    + FullyQualifiedErrorId : NativeCommandError',
      ' ',
      ...rest,
    ];
    // Standard output is not wrapped.
    return lines.map((line) => (line.startsWith('{') ? line : wrap(line, width))).join('\r\n');
  }
  const classOf = (log) => ({ ...verdictOf(log), text: undefined });

  test.each([60, 79, 119])('at a width of %i changes no verdict', (width) => {
    for (const log of CARGO_LOGS)
      expect(classOf(Buffer.from(`\ufeff${redirected(log, width)}`, 'utf16le'))).toEqual(classOf(log));
  });

  test('gives the line of the file, also after an editor has trimmed it', () => {
    const headline = 'error: failed to run custom build command for `glyph-sys v0.6.2`';
    const saved = redirected(`   Compiling glyph-sys v0.6.2\n${headline}\n`, 55);
    for (const log of [saved, saved.replace(/ +(?=\r)/g, '')]) {
      const { culprits, evidence } = judge(log);
      expect([culprits, evidence.text]).toEqual([['glyph-sys@0.6.2'], headline]);
      expect(log.split('\n')[evidence.line - 1]).toContain('error: failed to run');
    }
  });

  test('its frame is no failure', () => {
    expect(judge(redirected(PASSED, 119)).class).toBe('success');
    expect(judge(redirected(`${FINISHED}\n`, 119)).class).toBe('success');
  });
});

describe("cargo's error in another tool's line", () => {
  const MANIFEST = 'error: failed to parse manifest at `/py/Cargo.toml`';

  test.each([
    [`💥 maturin failed\n  Caused by: \`cargo metadata\` exited with an error: ${MANIFEST}\n`, 'manifest'],
    [`Error: Error during execution of \`cargo metadata\`: ${MANIFEST}\n`, 'manifest'],
    [`${PASSED}error: \`cargo metadata\` exited with an error: ${MANIFEST}\n`, 'manifest'],
    [
      'Error: CargoMetadata { stderr: "    Updating crates.io index\\nerror: failed to get `a` as a dependency\\n\\nCaused by:\\n  [6] Could not resolve host\\n" }\n',
      'network',
    ],
    [
      `  error: subprocess-exited-with-error\n\n      ${MANIFEST}\n\n      Caused by:\n        no\n`,
      'manifest',
    ],
  ])('is read: case %#', (log, cause) => {
    expect(judge(log).cause).toBe(cause);
  });

  test("is the build script's, where that quotes it", () => {
    const log = `error: failed to run custom build command for \`bind v1.0.0\`\n\nCaused by:\n  --- stderr\n  cargo metadata failed: ${MANIFEST}\n`;
    expect(judge(log).cause).toBe('dependency-build-script');
  });

  test('is no log in prose, and no failure in a test or a warning', () => {
    expect(judge(`Notes\nWe once saw this: ${MANIFEST}\n`)).toBeUndefined();
    const quote = `cargo failed: ${MANIFEST}`;
    expect(
      judge(
        `warning: ${quote}\n${PASSED}\nrunning 1 test\n${quote}\ntest t ... ok\n\ntest result: ok. 1 passed\n`,
      ).class,
    ).toBe('success');
  });
});

describe('docs.rs', () => {
  const command = (words) => `[INFO] running \`Command { std: "docker" ${words}, kill_on_drop: false }\`\n`;
  const log = (output, { errors = '', subcommand = 'rustdoc' } = {}) =>
    `${errors && `# pre-build errors\n${errors}\n\n`}# build log\n` +
    command(`"exec" "5c1d" "/opt/rustwide/cargo-home/bin/cargo" "+nightly" "${subcommand}" "--lib"`) +
    output +
    command('"inspect" "5c1d"');
  const NO_LIBRARY = stderr('error: no library targets found in package `app`');

  test('a log is whole where the container is inspected', () => {
    expect([judge(log(NO_LIBRARY)).cause, judge(log(stderr(FINISHED))).class]).toEqual([
      'manifest',
      'success',
    ]);
  });

  test('blanks at the ends of its lines change nothing', () => {
    expect(judge(log(NO_LIBRARY).replaceAll('\n', '  \n')).cause).toBe('manifest');
  });

  test("the page's own error counts", () => {
    const building = stderr(' Documenting app v1.0.0 (/opt/rustwide/workdir)');
    expect(judge(log(building, { errors: 'container ran out of memory' })).cause).toBe('out-of-memory');
    expect(judge(log(stderr(FINISHED), { errors: 'the upload was refused' })).class).not.toBe('success');
    expect(judge('# pre-build errors\ninvalid Cargo.toml syntax\n').cause).toBe('manifest');
  });

  test("a part of crater's log that stops there may have lost its reason", () => {
    expect(judge(log(NO_LIBRARY, { subcommand: 'check' })).cause).toBe('cut-off');
  });
});

describe('cargo install', () => {
  const INSTALLING = '  Installing tool v1.3.0\n';
  const fails = (name, target = 'lib') =>
    `   Compiling ${name} v1.3.0\nerror[E0282]: type annotations needed\n --> ${REGISTRY}/${name}-1.3.0/src/main.rs:5:1\n\nerror: could not compile \`${name}\` (${target}) due to 1 previous error\n`;
  const GAVE_UP =
    'error: failed to compile `tool v1.3.0`, intermediate artifacts can be found at `/tmp/x`.\n';

  test.each([
    [INSTALLING + fails('tool'), 'compile-error'],
    [fails('tool') + GAVE_UP, 'compile-error'],
    [fails('tool', 'bin "tool"'), 'compile-error'],
    [
      `${INSTALLING}error: failed to run custom build command for \`tool v1.3.0\`\n\nCaused by:\n  no luck\n${GAVE_UP}`,
      'build-script',
    ],
    [INSTALLING + fails('helper') + GAVE_UP, 'dependency-compile'],
    [`${INSTALLING}${FINISHED}\n${fails('tool')}`, 'dependency-compile'],
  ])('blames what failed: case %#', (log, cause) => {
    expect(judge(log).cause).toBe(cause);
  });
});

test("a vendored package's missing source is that package's failure", () => {
  const log =
    '   Compiling zipkit v1.0.0\nerror[E0583]: file not found for module `target`\n --> vendor/zipkit/src/lib.rs:3:1\n\nerror: could not compile `zipkit` (lib) due to 1 previous error\n';
  expect(judge(log)).toMatchObject({ class: 'dependency', culprits: ['zipkit@1.0.0'] });
});
