/** Tiny Rust packages and git repositories, for real cargo to build with no network. */
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { folderOf, under, type Files } from './files.js';
import { MANIFEST, node } from './run.js';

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
