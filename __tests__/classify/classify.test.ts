import { describe, expect, test } from '@jest/globals';
import { fixture, LABELS } from '../helpers/fixtures.js';
import {
  compilerExit,
  couldNotCompile,
  craterLog,
  dependencyError,
  diagnostic,
  FINISHED,
  judge,
  lint,
  own,
  ownError,
  REGISTRY,
  RUNS,
  scriptFailure,
  stderr,
  stdout,
  testRun,
} from '../helpers/logs.js';

const verdict = (run) => [run?.class, run?.cause, ...(run?.culprits ?? [])];
const check = (output) => judge(craterLog({ at: 'check', output }));
const TRUNCATED = '[WARN] too many lines in the log, truncating it\n';
const upTo = (log, text) => log.slice(0, log.indexOf('\n', log.lastIndexOf(text)) + 1);

test.each(LABELS)('%s', (name, label) => {
  expect(verdict(judge(fixture(name)))).toEqual(label);
});

describe('as people save them', () => {
  const eachLine = (change) => (log) => log.split('\n').map(change).join('\n');
  const utf16 = (log) => Buffer.from(`\ufeff${log.replaceAll('\n', '\r\n')}`, 'utf16le');
  const SAVED = {
    CRLF: (log) => log.replaceAll('\n', '\r\n'),
    'CR alone': (log) => log.replaceAll('\n', '\r'),
    'a BOM': (log) => `\ufeff${log}`,
    'UTF-16': utf16,
    'big-endian UTF-16': (log) => utf16(log).swap16(),
    colours: eachLine((line) => `\x1b[0m${line.replace(/error|Finished|Compiling/, '\x1b[1;31m$&\x1b[0m')}`),
    timestamps: eachLine((line) => `2026-03-01T10:20:30.1234567Z ${line}`),
    'an indent': eachLine((line) => line && `    ${line}`),
    'a tab': eachLine((line) => `\t${line}`),
    'a title': (log) => `Build log, 1 March\n==================\n\n${log}`,
    'blank lines above': (log) => `\n\n\n${log}`,
    'no final newline': (log) => log.trimEnd(),
    'trimmed lines': eachLine((line) => line.trimEnd()),
    'no-break spaces': (log) => log.replaceAll(' ', '\u00a0'),
    'no-break spaces in runs, as a browser copies them': (log) => log.replace(/ (?= )/g, '\u00a0'),
    'padded lines': eachLine((line) => line && `${line}  `),
    'timestamps but for the first': eachLine((line, at) =>
      at ? `2026-03-01T10:20:30.1234567Z ${line}` : line,
    ),
    'an indent, then trimmed': (log) => log.replace(/^(?=.)/gm, '    ').trim(),
    "a runner's marks on errors": (log) => log.replace(/^(?=\[ERROR\]|error)/gm, '##[error]'),
    'the BOMs of files that were joined': (log) => log.replace(/(?<=\n)(?=\[ERROR\]|error)/g, '\ufeff'),
    'a stray NUL': (log) => `Saved\0\n${log}`,
    'bytes that are not UTF-8': (log) =>
      Buffer.concat([Buffer.from('Caf\xe9 \xff\xc0\n', 'latin1'), Buffer.from(log)]),
  };

  test.each(Object.entries(SAVED))('with %s', (_, save) => {
    const verdicts = LABELS.map(([name]) => [name, verdict(judge(save(fixture(name))))]);
    expect(verdicts).toEqual(LABELS);
  });

  test.each(Object.entries(SAVED))('no failure becomes a pass with %s', (_, save) => {
    const names = ['field/crater-test-allocation-glued.txt', 'pairs/nextest-no-exit/end/defrag.log'];
    expect(names.map((name) => judge(save(fixture(name))).cause)).toEqual(['out-of-memory', 'cut-off']);
  });

  test.each([/\s+/g, /\n/g])('crater logs with %s turned into spaces', (lost) => {
    const labels = LABELS.filter(([name]) => name.startsWith('faults/'));
    expect(labels.map(([name]) => [name, verdict(judge(fixture(name).replace(lost, ' ')))])).toEqual(labels);
  });

  test("cargo's output with its newlines lost keeps its class and cause", () => {
    for (const [name, [runClass, cause]] of LABELS.filter(([name]) => name.startsWith('cargo/'))) {
      const run = judge(fixture(name).replace(/\s+/g, ' '));
      // JSON messages are read as text then, which does not tell a lint from an error.
      const expected = name.endsWith('-json.log') ? { class: runClass } : { class: runClass, cause };
      expect({ name, ...run }).toMatchObject({ name, ...expected });
    }
  });

  test.each([
    ['nextest', fixture('pairs/red-nextest-2/end/pagecache.log')],
    ['nextest, interrupted', fixture('pairs/nextest-no-exit/end/defrag.log')],
    ['nextest, cut', fixture('pairs/nextest-no-exit/end/scrubber.log')],
    ['--quiet', fixture('pairs/red-quiet-2/end/quota.log').replace('3 tests\n', '3 tests\n. 1/3\n')],
    ['a warning first', `warning: no edition set\n${fixture('cargo/tests-fail-in-two-targets.log')}`],
  ])('the failed tests are known with no newlines: %s', (_, log) => {
    const read = ({ cause, tests }) => [cause, tests.failed];
    for (const lost of [/\s+/g, /\n/g]) expect(read(judge(log.replace(lost, ' ')))).toEqual(read(judge(log)));
  });

  test('the line number is that of the file as saved', () => {
    const log = `Title\n\n${craterLog(RUNS.error)}`;
    expect(log.split('\n')[judge(log).evidence.line - 1]).toContain('error[E0308]');
  });

  test('a note below a passing log is no trailer', () => {
    expect(judge(`${craterLog()}\nSaved from the browser\n`).class).toBe('success');
  });

  test.each([
    '',
    'Meeting notes\nThe error: budget is late\n',
    '\0\x01\x02binary',
    '[INFO] Building jar: target/app.jar\n',
  ])('%j is no log', (text) => {
    expect(judge(text)).toBeUndefined();
  });
});

describe('framing', () => {
  const ACTIONS = [
    'testing',
    'building',
    'checking',
    'linting',
    'documenting',
    'fixing',
    'checking unstable',
  ];

  describe.each(['0.22', '0.23', '0.25'] as const)('rustwide %s', (framing) => {
    test.each(ACTIONS)('a pass of %s', (action) => {
      expect(judge(craterLog({ action, framing })).class).toBe('success');
    });

    test.each(['check', 'clippy', 'fix', 'build', 'test-build', 'doc', 'docs-rs'])(
      'a failure in %s',
      (at) => {
        expect(judge(craterLog({ at, framing, output: ownError() }))).toMatchObject({
          cause: 'compile-error',
          step: at,
        });
      },
    );
  });

  test('records of 2018', () => {
    const of2018 = (log) =>
      log
        .replace(/Command \{ std: (.*), kill_on_drop: false \}/g, '$1')
        .replace(/^\[INFO\] \[stdout\]/gm, '[INFO] blam!')
        .replace(/^\[INFO\] \[stderr\]/gm, '[INFO] kablam!')
        .replace(/^\[INFO\]/gm, 'Sep 01 02:58:21.346 INFO');
    expect(judge(of2018(craterLog())).class).toBe('success');
    expect(verdict(judge(of2018(craterLog(RUNS.dependency))))).toEqual([
      'dependency',
      'dependency-compile',
      'rowset@0.2.3',
    ]);
  });

  test('only the last attempt counts', () => {
    const failed = craterLog({
      at: 'prepare',
      output: stderr('error: No space left on device (os error 28)'),
    });
    expect(judge(failed + failed + craterLog())).toMatchObject({ class: 'success', attempts: 3 });
  });

  test('--quiet hides `Finished` from a pass', () => {
    expect(judge(craterLog({ action: 'testing', cargoFlags: '-q' })).class).toBe('success');
    expect(judge(craterLog({ ...RUNS.error, cargoFlags: '-q' })).cause).toBe('compile-error');
    expect(
      judge(craterLog({ at: 'test', output: testRun({ adds: 'wrong' }), cargoFlags: '--quiet' })).cause,
    ).toBe('test-failure');
  });

  test('an error fails a step only after the last `Finished`', () => {
    const output = stderr(`${FINISHED}\nerror: failed to write \`a.html\``);
    expect(judge(craterLog({ at: 'check', output, passes: true })).class).toBe('success');
    expect(check(output).class).not.toBe('success');
  });

  test('a container that could not be removed changes nothing', () => {
    const log = `${upTo(craterLog(), '"rm"')}${stderr('Error response from daemon: busy')}[ERROR] failed to delete container 1a\n[ERROR] caused by: busy\n`;
    expect(judge(log).class).toBe('success');
  });

  test('a failed `docker create` ends the log with no trailer', () => {
    expect(judge(upTo(craterLog(), '"create"') + stderr('an error in new words'))).toMatchObject({
      cause: 'docker',
      step: 'check',
    });
  });

  test('a docs.rs log has no header, and its container lives on', () => {
    const log = upTo(craterLog({ action: 'documenting', framing: '0.25' }), '"inspect"');
    expect(judge(log.slice(log.lastIndexOf('[INFO] running `Command { std: "docker" "exec"'))).class).toBe(
      'success',
    );
  });

  test.each(['crate skipped', '[WARN] crate skipped\n'])('%j', (log) => {
    expect(judge(log).cause).toBe('skipped');
  });

  test('a truncated log is unknowable, unless it shows an error or has a trailer', () => {
    const building = upTo(craterLog(RUNS.error), 'Checking');
    expect(judge(building + TRUNCATED)).toMatchObject({ cause: 'truncated', step: 'check' });
    expect(judge(building + diagnostic('error[E0308]: mismatched types') + TRUNCATED).cause).toBe(
      'compile-error',
    );
    expect(judge(`${building}${TRUNCATED}\n\nsandbox container could not be created: x`).cause).toBe(
      'docker',
    );
  });

  test('a copy cut before the cause of a failure blames no one', () => {
    const log = craterLog({ at: 'check', output: own() + compilerExit('signal: 9, SIGKILL: kill') });
    expect(judge(upTo(log, 'could not compile')).cause).toBe('cut-off');
  });
});

describe('details', () => {
  test('culprits are sorted, and the first one gives the evidence', () => {
    const run = check(
      dependencyError('zeta', '1.0.0') +
        dependencyError('sha-1', '0.10.1-rc.1', 'error[E0635]: unknown feature `x`'),
    );
    expect(run).toMatchObject({
      culprits: ['sha-1@0.10.1-rc.1', 'zeta@1.0.0'],
      codes: ['E0308', 'E0635'],
      signature: 'E0635: unknown feature _',
    });
  });

  test('of two versions of a package, the one that the error points into', () => {
    expect(check(dependencyError('rowset', '0.1.0') + stderr('    Checking rowset v0.2.3')).culprits).toEqual(
      ['rowset@0.1.0'],
    );
  });

  test('a crate can depend on another version of itself', () => {
    expect(check(own() + dependencyError('demo', '2.0.0')).culprits).toEqual(['demo@2.0.0']);
    expect(check(stderr('    Checking demo v2.0.0') + ownError()).culprits).toBeUndefined();
  });

  test('a git dependency is named by its package, not its repository', () => {
    const file = '/opt/rustwide/cargo-home/git/checkouts/tools-599055f9b994d3b9/f94dd6b/core/src/lib.rs';
    const output =
      stderr('    Checking tools-core v0.4.0 (https://git.example/tools#f94dd6b)') +
      diagnostic('error[E0308]: mismatched types', { file });
    expect(check(output + couldNotCompile('tools-core')).culprits).toEqual(['tools-core@0.4.0']);
  });

  test("a dependency's failed script outranks the crate's own error", () => {
    const run = check(ownError() + scriptFailure('no SDK', { of: 'rowset v0.2.3' }));
    expect(run).toMatchObject({
      cause: 'dependency-build-script',
      culprits: ['rowset@0.2.3'],
      errors: expect.arrayContaining([expect.objectContaining({ code: 'E0308' })]),
    });
  });

  test('a dependency that was only killed is no culprit', () => {
    expect(
      check(
        stderr('    Checking big v1.0.0') +
          compilerExit('signal: 9, SIGKILL: kill', 'big') +
          dependencyError(),
      ).culprits,
    ).toEqual(['rowset@0.2.3']);
  });

  test('an ICE in a dependency is genuine, with its culprit and its place', () => {
    const ice = diagnostic(
      'error: internal compiler error: compiler/rustc_middle/src/ty/mod.rs:12:3: no type',
      { file: `${REGISTRY}/rowset-0.2.3/src/lib.rs` },
    );
    const run = check(
      stderr('    Checking rowset v0.2.3') + ice + compilerExit('exit status: 101', 'rowset'),
    );
    expect(run).toMatchObject({
      class: 'genuine',
      culprits: ['rowset@0.2.3'],
      signature: 'compiler/rustc_middle/src/ty/mod.rs:12',
    });
  });

  test('lint names, however rustc gives them', () => {
    expect(judge(fixture('faults/doc-broken-link.txt')).codes).toEqual(['rustdoc::broken_intra_doc_links']);
    expect(judge(fixture('cargo/lints.log')).codes).toEqual(['dead_code', 'unused_imports']);
    expect(judge(fixture('cargo/lints-json.log')).codes).toEqual(['dead_code']);
    expect(check(lint('clippy::never_loop') + couldNotCompile()).codes).toEqual(['clippy::never_loop']);
  });

  test("failed tests are the harness's, not those that a test printed", () => {
    const run = judge(
      craterLog({
        at: 'test',
        output: stdout('test forged ... FAILED') + testRun({ 'a::b': 'wrong sum' }, ['c']),
      }),
    );
    expect(run).toMatchObject({
      tests: { failed: ['a::b'], passed: ['c'] },
      evidence: { text: 'wrong sum' },
    });
  });

  test('a full disk keeps the dependency being fetched, and what crater said', () => {
    expect(judge(fixture('faults/disk-git-database.txt'))).toMatchObject({
      fetching: 'ledgerline',
      crater: 'broken:missing-deps',
    });
  });

  test('kept text is Unicode', () => {
    expect(check(ownError('error[E0425]: cannot find value `größe`')).evidence.text).toContain('größe');
  });
});

describe("cargo's output alone", () => {
  const compiled = `   Compiling app v0.1.0 (/work/app)\n${FINISHED}\n`;

  test.each([
    ['`Finished`', compiled, 'none'],
    ['no `Finished`', '   Compiling app v0.1.0 (/work/app)\n', 'cut-off'],
    ['a second build begun', `${compiled}   Compiling app v0.1.0 (/work/app)\n`, 'cut-off'],
    ['tests with no result', `${compiled}\nrunning 2 tests\ntest a ... ok\n`, 'cut-off'],
    [
      'interrupted tests, and then more text',
      `${fixture('pairs/nextest-no-exit/end/defrag.log')}Post job cleanup.\n`,
      'cut-off',
    ],
    [
      'tests with no result, and then a command that passes',
      `${compiled}running 2 tests\n     Running tests/io.rs (target/debug/deps/io-1a)\n${compiled}`,
      'cut-off',
    ],
    ['doctests begun', upTo(fixture('cargo/test-pass.log'), 'Doc-tests'), 'cut-off'],
    [
      'doctests, and standard output first',
      `running 0 tests\ntest result: ok. 0 passed\n${compiled}   Doc-tests app\n`,
      'none',
    ],
    ['doctests, and standard error alone', `${compiled}   Doc-tests app\n`, 'none'],
    [
      'a test program begun',
      `${compiled}     Running tests/io.rs (target/debug/deps/io-1a)\nerror: printed by a test\n`,
      'none',
    ],
    [
      'errors that a test prints',
      `${compiled}running 1 test\nerror: could not compile \`x\`\ntest result: ok. 1 passed\n`,
      'none',
    ],
    ['`exit status: 0`', `${compiled}running 1 test\nexit status: 0\n`, 'none'],
    ['`exit status: 1`', `${compiled}exit status: 1\n`, 'no-diagnostic'],
    ["`timeout`'s exit status", `${compiled}running 1 test\nexit status: 124\n`, 'timeout'],
    ['an exit status that is not last', 'exit status: 0\n   Compiling app v0.1.0 (/work/app)\n', 'cut-off'],
  ])('with %s', (_, log, cause) => {
    expect(judge(log).cause).toBe(cause);
  });

  test('a library that is patched in from outside the workspace is a dependency', () => {
    const log =
      '    Checking mylib v2.0.0 (/work/mylib)\nerror[E0308]: mismatched types\n --> /work/mylib/src/lib.rs:1:1\n\nerror: could not compile `mylib` (lib)\n';
    expect(verdict(judge(log))).toEqual(['dependency', 'dependency-compile', 'mylib@2.0.0']);
  });

  test('JSON messages alone are enough', () => {
    const messages = (name) => fixture(name).replace(/^[^{].*\n/gm, '');
    expect(verdict(judge(messages('cargo/git-dependency-error-json.log')))).toEqual([
      'dependency',
      'dependency-compile',
      'helper@0.3.0',
    ]);
    expect(judge(messages('cargo/pass-json.log')).class).toBe('success');
  });
});

test.each([
  'Running migrations',
  'Running setup (once)',
  'Running migrations/001.sql',
  'Doc-tests follow',
  'failures: 0',
  '\0'.repeat(40),
  'ann\tlogin\t2026-03-01T10:00:00Z ok\nbob\tlogout\t2026-03-01T10:00:01Z ok',
])('a test that prints %j changes nothing', (printed) => {
  const read = (log) => {
    const { cause, tests, binaries } = judge(log);
    return { cause, tests, binaries };
  };
  for (const name of ['test-pass', 'tests-fail-in-two-targets', 'test-allocation-fails']) {
    const log = fixture(`cargo/${name}.log`);
    expect(read(log.replace(/^running .*\n/m, `$&${printed}\n`))).toEqual(read(log));
  }
  const ofCrater = fixture('faults/disk-in-test.txt');
  const printing = ofCrater.replace(/\] running \d.*\n/, `$&${stderr(printed)}`);
  expect(read(printing.replaceAll('\n', '\r\n'))).toEqual(read(ofCrater));
});

test("under --quiet, a test that prints crater's records does not make it crater's log", () => {
  const log = fixture('pairs/red-quiet-2/end/quota.log').replace('3 tests\n', '$&[WARN] crate skipped\n');
  expect(judge(log).tests.failed).toEqual(['tests::label', 'tests::limit']);
});

test("blanks at the ends of lines are no part of a test's name", () => {
  const log = fixture('pairs/red-nextest-2/end/pagecache.log');
  expect(judge(log.replaceAll('\n', '  \n')).tests.failed).toEqual(['tests::banner', 'two_pages']);
});

test('a panic in the standard library is placed by the first caller in a full backtrace', () => {
  const std = '/rustc/0123abcd/library/core/src/slice/sort.rs:8:5';
  const frames = [
    std,
    std,
    `${REGISTRY}/rowset-1.2.0/src/lib.rs:7:9`,
    std,
    '/opt/rustwide/workdir/src/lib.rs:3:1',
  ]
    .map((place, index) => `   ${index}:     0x55befe8772ca - some::function\n            at ${place}`)
    .join('\n');
  const output = testRun({ sorts: `no total order\nstack backtrace:\n${frames}` });
  const [error] = judge(craterLog({ at: 'test', output: output.replace('src/lib.rs:9:5', std) })).errors;
  expect(error).toMatchObject({ evidence: { text: 'no total order' }, package: { name: 'rowset' } });
});
