/** Gets a dependent's source into the work folder, once for both sides. */
import { existsSync, mkdirSync, realpathSync, symlinkSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { readWorkspace } from './cargo.js';
import type { CratesIo } from './crates-io.js';
import type { Dependent } from './dependents.js';
import { copySources, isWithin, mirrored, remove } from './folders.js';
import { clone } from './git.js';
import { runTool } from './processes.js';

export interface Checkout {
  /** Where the command runs. */
  folder: string;
  commit?: string;
  /** Set for a dependent that is one of the user's folders. */
  original?: string;
}

export interface Fetching {
  /** The folder that all copies go in. */
  tree: string;
  cratesIo: CratesIo;
  timeoutSeconds: number;
  /** The library's repository, which has a copy of its own. */
  repository?: string;
  /** The builder's own folders. */
  leftOut: string[];
}

export async function checkOut(dependent: Dependent, fetching: Fetching): Promise<Checkout> {
  const { tree, cratesIo, timeoutSeconds } = fetching;
  if (dependent.kind === 'unavailable') throw new Error(dependent.reason);
  if (dependent.kind === 'folder') return copyFolder(realpathSync(dependent.folder), fetching);
  const folder = join(tree, 'dependent');
  mkdirSync(folder, { recursive: true });
  if (dependent.kind === 'git') {
    const commit = await clone(dependent.url, dependent.ref, { cwd: folder, timeoutSeconds });
    remove(join(folder, '.git', 'FETCH_HEAD'));
    return { folder, commit };
  }
  await writeFile(join(tree, 'dependent.crate'), cratesIo.download(dependent.release));
  await runTool('tar', ['-xzf', '../dependent.crate', '--strip-components=1'], { cwd: folder });
  return { folder };
}

/** With its workspace. Other packages that it names by path are linked, since nothing is built in their folders. */
async function copyFolder(original: string, { tree, repository, leftOut }: Fetching): Promise<Checkout> {
  // A manifest that cargo rejects is for the log to show.
  const workspace = await readWorkspace({ cwd: original }).catch(() => undefined);
  const root =
    workspace && isWithin(workspace.workspace_root, original) ? workspace.workspace_root : original;
  copySources(root, mirrored(tree, root), leftOut);
  const linkPathsOf = async (packages = workspace?.packages ?? []): Promise<void> => {
    for (const path of packages.flatMap(({ dependencies }) =>
      dependencies.flatMap((dependency) => dependency.path ?? []),
    )) {
      const link = mirrored(tree, path);
      if (
        existsSync(link) ||
        !existsSync(path) ||
        (repository !== undefined && (isWithin(repository, path) || isWithin(path, repository)))
      )
        continue;
      mkdirSync(dirname(link), { recursive: true });
      symlinkSync(path, link, 'junction');
      await linkPathsOf((await readWorkspace({ cwd: path }).catch(() => undefined))?.packages ?? []);
    }
  };
  await linkPathsOf();
  return { folder: mirrored(tree, original), original };
}
