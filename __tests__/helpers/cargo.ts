/** Tiny Rust packages and git repositories, for real cargo to build with no network. */
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { filesIn, folderOf, under, type Files } from './files.js';
import { MANIFEST, node, triage } from './run.js';

export function rustPackage(name, source, { version = '1.0.0', dependencies = '', more = '' } = {}): Files {
  return {
    'Cargo.toml': `[package]\nname = "${name}"\nversion = "${version}"\nedition = "2021"\n\n[dependencies]\n${dependencies}\n${more}`,
    'src/lib.rs': source,
  };
}

export function git(folder, ...args: string[]) {
  const identity = ['-c', 'user.name=bot', '-c', 'user.email=bot@example.invalid'];
  return execFileSync('git', [...identity, ...args], { cwd: folder, encoding: 'utf8', stdio: 'pipe' }).trim();
}

/** With `files` committed, and `changed` written over them. */
export function repositoryOf(files: Files, changed: Files = {}) {
  const folder = folderOf(files);
  git(folder, 'init', '-b', 'main');
  git(folder, 'add', '.');
  git(folder, 'commit', '-m', 'Start');
  for (const [name, content] of Object.entries(changed)) writeFileSync(join(folder, name), content);
  return folder;
}

/** Cargo takes `published` for all of crates.io. */
export function cargoEnvironment(published: Record<string, Files> = {}) {
  const packages = Object.entries(published).map(([name, files]) =>
    under(name, { ...files, '.cargo-checksum.json': '{"files":{}}' }),
  );
  const registry = folderOf(Object.assign({}, ...packages));
  const config = `[source.crates-io]\nreplace-with = "local"\n[source.local]\ndirectory = ${JSON.stringify(registry)}\n[net]\noffline = true\n`;
  return {
    PATH: process.env.PATH,
    HOME: folderOf(),
    CARGO_HOME: folderOf({ 'config.toml': config }),
    RUSTUP_HOME: process.env.RUSTUP_HOME ?? join(homedir(), '.rustup'),
    // Nothing listens there.
    CRATER_TRIAGE_CRATES_IO: 'http://127.0.0.1:9',
    GITHUB_SERVER_URL: 'http://127.0.0.1:9',
    RUSTUP_DIST_SERVER: 'http://127.0.0.1:9',
  };
}

export function builder(args: string[], options: { cwd: string; env: Record<string, string> }) {
  return node([resolve(MANIFEST.bin['crater-triage-build']), ...args], options);
}

export const BEFORE = rustPackage('stack', 'pub fn pop() -> u8 { 1 }\npub fn peek() -> u8 { 1 }\n');
export const AFTER = rustPackage('stack', 'pub fn peek() -> u8 { 1 }\n', { version: '2.0.0' });
export const user = (name, call = 'pop', dependencies = 'stack = "1"') =>
  rustPackage(name, `pub fn run() -> u8 { stack::${call}() }\n`, { dependencies });
export const dependent = (source, files: Files = {}, more = {}) =>
  join(
    folderOf(
      under('app', { ...rustPackage('app', source, { dependencies: 'stack = "1"', ...more }), ...files }),
    ),
    'app',
  );

/** By default, of a change that takes `pop` out of `stack`. */
export async function build(
  args: string[],
  { cwd = repositoryOf(BEFORE, AFTER), env = {}, published = {} } = {},
) {
  const output = join(folderOf(), 'out');
  const result = await builder(['--output', output, ...args], {
    cwd,
    env: { ...cargoEnvironment({ stack: BEFORE, ...published }), ...env },
  });
  return {
    ...result,
    output,
    outcomes: async () => (await triage([output])).outcomes,
    logs: () => Object.values(filesIn(output)).join(''),
  };
}
