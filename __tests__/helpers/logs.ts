/** Writes crater logs around any output, framed as rustwide frames them. */
import { createHash } from 'node:crypto';
import { classify } from '../../src/classify/classify.js';
import { runToJson } from '../../src/stored/run-json.js';

export const START = `master#${'a'.repeat(40)}`;
export const END = `try#${'b'.repeat(40)}`;
export const REGISTRY = '/opt/rustwide/cargo-home/registry/src/registry.example-1949cf8c6b5b557f';
export const FINISHED = '    Finished `dev` profile [unoptimized + debuginfo] target(s) in 0.31s';

const records = (stream) => (text) =>
  text
    .split('\n')
    .map((line) => `[INFO] [${stream}] ${line}\n`)
    .join('');
export const stdout = records('stdout');
export const stderr = records('stderr');

const STEPS = {
  checking: ['check'],
  linting: ['clippy'],
  fixing: ['fix'],
  building: ['build', 'test-build'],
  testing: ['build', 'test-build', 'test'],
  documenting: ['doc', 'docs-rs'],
  'checking unstable': [],
};
const JSON_FLAG = '--message-format=json';
const ARGUMENTS = {
  metadata: 'metadata --no-deps --format-version=1',
  'test-build': `test --frozen --no-run ${JSON_FLAG}`,
  test: 'test --frozen',
  'docs-rs': `rustdoc --lib -Zrustdoc-map --frozen ${JSON_FLAG}`,
};

const running = (words) =>
  `[INFO] running \`Command { std: ${words
    .split(' ')
    .map((word) => `"${word}"`)
    .join(' ')}, kill_on_drop: false }\`\n`;

export interface LogOptions {
  /** As a header spells it: `name-1.0.0` or `org/repo`. */
  crate?: string;
  side?: 'start' | 'end';
  toolchain?: string;
  experiment?: string;
  action?: string;
  commit?: string;
  /** The step that prints `output`. The run stops there unless it `passes`. */
  at?: string;
  output?: string;
  passes?: boolean;
  trailer?: string;
  /** By rustwide's version. */
  framing?: '0.22' | '0.23' | '0.25';
  /** Logs from before 2023 do not show their side in a path. */
  showsSide?: boolean;
  cargoFlags?: string;
}

export function craterLog(options: LogOptions = {}) {
  const {
    crate = 'demo-1.0.0',
    side = 'end',
    experiment = 'pr-1',
    at,
    output = '',
    passes = at === undefined,
  } = options;
  const { toolchain = side === 'start' ? START : END, trailer, framing = '0.22', showsSide = true } = options;
  const {
    action = ['testing', ...Object.keys(STEPS)].find((verb) => STEPS[verb].includes(at)) ?? 'checking',
  } = options;
  const [, name, version] = /^([^/]+)-(\d.*)$/.exec(crate) ?? [];
  const source = `/workspace/builds/worker-1${showsSide ? `-tc${side === 'start' ? 1 : 2}` : ''}/source`;
  const cargo = `/opt/rustwide/cargo-home/bin/cargo +${toolchain.replace(/^\w+#|\+.*/g, '')}`;
  const stops = (step) => at === step && !passes;
  const ending = trailer === undefined ? '' : `\n\n${trailer}`;

  let log = name
    ? `[INFO] fetching crate ${name} ${version}...\n`
    : `[INFO] cloning repository https://github.com/${crate}\n${running(`git clone --bare https://github.com/${crate}`)}`;
  if (at === 'download') log += output;
  if (stops('download')) return log + ending;
  if (!name) log += running('git rev-parse HEAD') + stdout(options.commit ?? 'c'.repeat(40));
  log += `[INFO] ${action} ${crate} against ${toolchain} for ${experiment}\n`;
  log += name
    ? `[INFO] extracting crate ${name} ${version} into ${source}\n`
    : running(`git clone /workspace/cache ${source}`);
  log += running(`${cargo} fetch --manifest-path Cargo.toml`) + (at === 'prepare' ? output : '');
  if (stops('prepare')) return log + ending;

  const seed = createHash('sha256').update([crate, experiment, side, output, ''].join());
  const idOf = (step) =>
    seed
      .copy()
      .update(String(framing === '0.25' || step))
      .digest('hex');
  const create = (id, command) =>
    running(`docker create -e RUSTFLAGS=--cap-lints=forbid --network none image ${command}`) + stdout(id);
  const remove = (id) => running(`docker rm -f ${id}`) + stdout(id);
  if (framing === '0.25') log += create(idOf(''), 'sleep infinity') + running(`docker start ${idOf('')}`);
  for (const step of ['metadata', ...STEPS[action]]) {
    const id = idOf(step);
    const flags = options.cargoFlags && step !== 'metadata' ? ` ${options.cargoFlags}` : '';
    const command = `${cargo} ${ARGUMENTS[step] ?? `${step} --frozen ${JSON_FLAG}`}${flags}`;
    if (framing === '0.23') log += create(id, 'sleep infinity') + running(`docker start ${id}`);
    log +=
      framing === '0.22'
        ? create(id, command) + running(`docker start -a ${id}`)
        : running(`docker exec -e RUSTFLAGS=--cap-lints=forbid ${id} ${command}`);
    const finished = step === 'metadata' || flags ? '' : stderr(FINISHED);
    const own = at === step ? output : '';
    log += step === 'test' ? finished + own : own + (stops(step) ? '' : finished);
    log += (framing === '0.23' ? running(`docker stop -t 1 ${id}`) : '') + running(`docker inspect ${id}`);
    if (framing !== '0.25') log += remove(id);
    if (stops(step)) break;
  }
  return log + (framing === '0.25' ? remove(idOf('')) : '') + ending;
}

export function judge(log: string | Buffer, rules = []) {
  const run = classify(Buffer.from(log), rules).at(-1)?.run;
  return run && { ...run, ...runToJson(run), errors: run.errors };
}

export const own = (name = 'demo') => stderr(`    Checking ${name} v1.0.0 (/opt/rustwide/workdir)`);
export const couldNotCompile = (name = 'demo') =>
  stderr(`error: could not compile \`${name}\` (lib) due to 1 previous error`);

export function diagnostic(
  headline,
  { file = 'src/lib.rs', source = 'let total: u8 = rows;', note = '' } = {},
) {
  return stdout(
    `${headline}\n --> ${file}:2:5\n  |\n2 |     ${source}\n  |     ^^^^^\n${note && `  |\n  = ${note}\n`}`,
  );
}

export const ownError = (headline = 'error[E0308]: mismatched types', options = {}) =>
  own() + diagnostic(headline, options) + couldNotCompile();

export const lint = (name, message = 'unused import: `std::fmt`') =>
  diagnostic(`error: ${message}`, { note: `note: \`#[deny(${name})]\` on by default` });

export function dependencyError(
  name = 'rowset',
  version = '0.2.3',
  headline = 'error[E0308]: mismatched types',
) {
  return (
    stderr(`    Checking ${name} v${version}`) +
    diagnostic(headline, { file: `${REGISTRY}/${name}-${version}/src/lib.rs` }) +
    couldNotCompile(name)
  );
}

export function compilerExit(how, name = 'demo') {
  return stderr(
    `error: could not compile \`${name}\` (lib)\n\nCaused by:\n  process didn't exit successfully: \`rustc --crate-name ${name} src/lib.rs\` (${how})`,
  );
}

export function scriptFailure(
  printed,
  { of = 'demo v1.0.0 (/opt/rustwide/workdir)', how = 'exit status: 101' } = {},
) {
  const body = `process didn't exit successfully: \`/opt/rustwide/target/debug/build/x/build-script-build\` (${how})\n--- stderr\n${printed}`;
  return stderr(
    `   Compiling ${of}\nerror: failed to run custom build command for \`${of}\`\n\nCaused by:\n${body.replace(/^/gm, '  ')}`,
  );
}

export function linkFailure(note, name = 'demo') {
  return (
    stdout(
      `error: linking with \`cc\` failed: exit status: 1\n  |\n  = note: "cc" "-m64" "-o" "demo"\n  = note: ${note}\n`,
    ) + couldNotCompile(name)
  );
}

/** `failed` maps each failing test to its panic message. */
export function testRun(failed: Record<string, string>, passed: string[] = []) {
  const names = Object.keys(failed);
  const results = [
    ...passed.map((name) => `test ${name} ... ok`),
    ...names.map((name) => `test ${name} ... FAILED`),
  ];
  const opening = stdout(`\nrunning ${results.length} tests\n${results.join('\n')}\n`);
  if (names.length === 0)
    return opening + stdout(`test result: ok. ${passed.length} passed; 0 failed; 0 ignored`);
  const sections = names.map(
    (name) => `---- ${name} stdout ----\n\nthread '${name}' panicked at src/lib.rs:9:5:\n${failed[name]}\n`,
  );
  const closing = `failures:\n\n${sections.join('\n')}\nfailures:\n${names.map((name) => `    ${name}\n`).join('')}\ntest result: FAILED. ${names.length} failed`;
  return opening + stdout(closing) + stderr('error: test failed, to rerun pass `--lib`');
}

export const TIMEOUT = '[ERROR] error running command: no output for 300 seconds\n';

/** Whole kinds of run, for tests about what happens after classifying. */
export const RUNS = {
  pass: {},
  error: { at: 'check', output: ownError() },
  otherError: { at: 'check', output: ownError('error[E0425]: cannot find value `x` in this scope') },
  dependency: { at: 'check', output: dependencyError() },
  diskFull: {
    at: 'check',
    output:
      own() +
      stderr('error: failed to write `target/x`\n\nCaused by:\n  No space left on device (os error 28)'),
  },
  timeout: { at: 'check', output: own() + TIMEOUT },
  ice: {
    at: 'check',
    output:
      own() +
      stdout('error: internal compiler error: compiler/rustc_middle/src/ty/mod.rs:12:3: no type for `x`\n') +
      compilerExit('exit status: 101'),
  },
} satisfies Record<string, LogOptions>;

type Pair = [start: LogOptions | null, end: LogOptions | null];

/** The files of crater's report tree, for crates given as `{ 'name-1.0.0': [start, end] }`. */
export function reportTree(crates: Record<string, Pair>, shared: LogOptions = {}) {
  const files: Record<string, string> = {};
  for (const [crate, pair] of Object.entries(crates)) {
    pair.forEach((run, index) => {
      const options: LogOptions = { crate, side: index === 0 ? 'start' : 'end', ...shared, ...run };
      const folder = crate.includes('/') ? `gh/${crate.replace('/', '.')}` : `reg/${crate}`;
      if (run) files[`${options.toolchain ?? [START, END][index]}/${folder}/log.txt`] = craterLog(options);
    });
  }
  return files;
}

export function manyCrates(amount, pair: Pair | ((index: number) => Pair), name = 'crate') {
  return Object.fromEntries(
    Array.from({ length: amount }, (_, index) => [
      `${name}${index}-1.0.0`,
      typeof pair === 'function' ? pair(index) : pair,
    ]),
  );
}

/** `rows` are `[name, comparison, start result, end result]`, all at version 1.0.0. */
export function resultsJson(rows) {
  const crates = rows.map(([name, res, ...results]) => ({
    name: `${name}-1.0.0`,
    krate: { Registry: { name, version: '1.0.0' } },
    res,
    runs: [START, END].map((toolchain, side) =>
      results[side]
        ? { res: results[side], log: `${encodeURIComponent(toolchain)}/reg/${name}-1.0.0` }
        : null,
    ),
  }));
  return JSON.stringify({ crates });
}

export function configJson(fields = {}) {
  const toolchains = [START, END].map((toolchain) => ({
    source: { type: 'ci', sha: toolchain.slice(-40) },
    ci_try: toolchain === END,
  }));
  return JSON.stringify({ name: 'pr-1', toolchains, mode: 'check-only', cap_lints: 'forbid', ...fields });
}
