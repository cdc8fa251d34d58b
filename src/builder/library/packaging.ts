/** Packages a side of the library as `cargo publish` would. */

import { mkdirSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { groupBy } from '../../util/collections.js';
import { Cargo, isNewerRust } from '../tools/cargo.js';
import { remove } from '../tools/folders.js';
import { configured, gitIn } from '../tools/git.js';
import { runTool } from '../tools/processes.js';
import type { Layout } from './layout.js';

/** Gives the folder that the packages are unpacked in, each under its name. */
export async function packageMembers({ folder, members }: Layout, cargo: Cargo): Promise<string> {
  const [archives, packages] = [`${folder}-archives`, `${folder}-packages`];
  // Outside a repository, cargo would leave out the files whose names begin with a dot. Some releases need a commit too.
  const git = gitIn(folder);
  await git('init', '-q');
  const anyone = ['user.name=builder', 'user.email=builder@example.invalid', 'commit.gpgsign=false'];
  await git(...configured(anyone), 'commit', '-q', '--allow-empty', '--message=Empty');
  await git('add', '--force', '--intent-to-add', '.');
  const flags = [
    '--no-verify',
    '--allow-dirty',
    '--no-metadata',
    `--target-dir=${archives}`,
    ...(isNewerRust('1.87', cargo.toolchain.version) ? [] : ['--exclude-lockfile']),
  ];
  try {
    for (const [workspace, together] of groupBy(members, (member) => member.workspace))
      await cargo.run(
        ['package', ...flags, ...together.map(({ name }) => `--package=${name}`)],
        join(folder, workspace),
      );
  } finally {
    remove(join(folder, '.git'));
  }
  for (const { name, version } of members) {
    const cwd = join(packages, name);
    mkdirSync(cwd, { recursive: true });
    await runTool(
      'tar',
      ['-xzf', relative(cwd, join(archives, 'package', `${name}-${version}.crate`)), '--strip-components=1'],
      { cwd },
    );
    // No dependent's build reads these.
    for (const file of ['Cargo.lock', 'Cargo.toml.orig', '.cargo_vcs_info.json']) remove(join(cwd, file));
    writeFileSync(join(cwd, '.cargo-checksum.json'), '{"files":{}}');
  }
  return packages;
}
