/** Real crates, fetched by cargo, and laid out as a library's repository. */

import { spawnSync } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CRATES_IO } from '../src/builder/tools/cargo.js';
import { downloadsOf } from '../src/builder/tools/downloads.js';
import { copySources, remove } from '../src/builder/tools/folders.js';
import type { Environment } from '../src/builder/tools/processes.js';
import { dependencyTables, editToml, tableAt, writeToml } from '../src/builder/tools/toml.js';

export function run(
  program: string,
  args: string[],
  cwd: string,
  env: Environment = {},
): { status: number | null; output: string; stdout: string } {
  const { status, stdout, stderr, error } = spawnSync(program, args, {
    cwd,
    env: { ...process.env, ...env },
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  if (error) throw error;
  return { status, stdout, output: stdout + stderr };
}

export function mustRun(program: string, args: string[], cwd: string, env: Environment = {}): void {
  const { status, output } = run(program, args, cwd, env);
  if (status !== 0) throw new Error(`${program} ${args.join(' ')} failed:\n${output.slice(-2000)}`);
}

/** Where cargo has unpacked `name@version`. It fetches a yanked one only for a lockfile that names it. */
export function releaseFolder(release: string): string {
  const [name = '', version = ''] = release.split('@');
  if (
    downloadsOf({ name, version }).length === 0 &&
    run('cargo', ['info', '--registry=crates-io', release], tmpdir()).status !== 0
  ) {
    const folder = mkdtempSync(join(tmpdir(), 'crater-triage-pin-'));
    const own = { name: 'pin', version: '0.0.0' };
    writeToml(join(folder, 'Cargo.toml'), {
      package: own,
      lib: { path: 'lib.rs' },
      dependencies: { [name]: `=${version}` },
    });
    writeToml(join(folder, 'Cargo.lock'), {
      version: 3,
      package: [
        { ...own, dependencies: [name] },
        { name, version, source: CRATES_IO },
      ],
    });
    run('cargo', ['fetch'], folder);
    remove(folder);
  }
  const [download] = downloadsOf({ name, version });
  if (!download) throw new Error(`cargo did not unpack ${release}`);
  return download.folder;
}

/** The copy has no lockfile. */
export function copyRelease(release: string, to: string): void {
  copySources(releaseFolder(release), to);
  for (const file of ['Cargo.lock', 'Cargo.toml.orig', '.cargo_vcs_info.json', '.cargo-ok', '.gitignore'])
    remove(join(to, file));
}

/** A workspace whose members name each other by path, as they did before they were published. */
export function writeWorkspace(folder: string, members: string[], version: string): void {
  for (const name of members) {
    remove(join(folder, name));
    copyRelease(`${name}@${version}`, join(folder, name));
    editToml(join(folder, name, 'Cargo.toml'), (manifest) => {
      // Those that were only paths are gone, and a feature may still name one.
      delete tableAt(manifest, 'features').test;
      for (const name of members) Reflect.deleteProperty(tableAt(manifest, 'dev-dependencies'), name);
      delete manifest.profile;
      delete tableAt(manifest, 'package').resolver;
      for (const { name: needed, spec } of dependencyTables(manifest))
        if (members.includes(needed)) spec.path = `../${needed}`;
    });
  }
  writeToml(join(folder, 'Cargo.toml'), { workspace: { members, resolver: '2' } });
}

export function commitAll(folder: string): void {
  for (const args of [
    ['init', '-q', '-b', 'main'],
    ['add', '--force', '.'],
    ['commit', '-q', '-m', 'Base'],
  ])
    mustRun('git', ['-c', 'user.name=bench', '-c', 'user.email=bench@example.invalid', ...args], folder);
}
