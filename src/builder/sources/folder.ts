/** A folder of the user's. */

import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import type { BuildContext } from '../context.js';
import { copySources, fromHere, isWithin, mirrored } from '../tools/folders.js';
import { ignoreRefusal } from '../tools/processes.js';
import { dependencyTables, readToml } from '../tools/toml.js';
import type { Source } from './source.js';

export function folderSource(argument: string): Source {
  const id = basename(resolve(argument));
  return {
    kind: 'folder',
    id,
    argument,
    async fetch(files, context, repository) {
      const path = realpathSync(argument);
      await copyWithNeighbours(path, files, context, repository);
      return { id, argument: fromHere(argument), path };
    },
  };
}

/** With its workspace, and the workspace of every package that it names by path. */
async function copyWithNeighbours(
  first: string,
  files: string,
  { cargo, work, leftOut }: BuildContext,
  repository = '',
): Promise<void> {
  const inLibrary = (path: string): boolean => repository !== '' && isWithin(repository, path);
  const copied: string[] = [];
  const waiting = [first];
  for (let folder; (folder = waiting.shift());) {
    const path = folder;
    if (
      copied.some((root) => isWithin(root, path)) ||
      (path !== first && inLibrary(path)) ||
      !existsSync(join(path, 'Cargo.toml'))
    )
      continue;
    // A manifest that cargo rejects is for the log to show.
    const workspace = await cargo.workspace(path, work).catch(ignoreRefusal);
    // The library's own workspace comes with each side.
    const holdsLibrary = inLibrary(path);
    const root = workspace && !holdsLibrary ? workspace.workspace_root : path;
    copySources(root, mirrored(files, root), { leftOut, followsPackages: true });
    copied.push(root);
    const patched = dependencyTables(readToml(join(root, 'Cargo.toml'))).flatMap(({ spec }) =>
      typeof spec.path === 'string' ? resolve(root, spec.path) : [],
    );
    const packages = workspace?.packages ?? [];
    waiting.push(
      ...patched,
      ...packages.flatMap(({ manifest_path: manifest, dependencies }) => [
        dirname(manifest),
        ...dependencies.flatMap((dependency) => dependency.path ?? []),
      ]),
    );
  }
  if (!existsSync(join(mirrored(files, first), 'Cargo.toml'))) throw new Error('it has no Cargo.toml');
}
