/** The library's packages in one copy of its repository. */

import { dirname, join, posix, relative, sep } from 'node:path';
import type { Library } from '../../model/builder-output.js';
import { messageOf, UsageError } from '../../util/errors.js';
import {
  Cargo,
  isLibraryTarget,
  type CargoDependency,
  type CargoPackage,
  type Metadata,
} from '../tools/cargo.js';
import { isWithin } from '../tools/folders.js';
import { failureOf, ignoreRefusal } from '../tools/processes.js';
import { isTable, readToml, tableAt } from '../tools/toml.js';

export interface Member extends Library {
  version: string;
  rustVersion?: string;
  /** Others can depend on it. */
  isPublic: boolean;
  /** The folder of its workspace. A path dependency may have one of its own. */
  workspace: string;
  features: Record<string, string[]>;
  dependencies: CargoDependency[];
}

export interface Layout {
  /** The copy. Every other folder is relative to it. */
  folder: string;
  workspace: string;
  members: Member[];
  /** Path dependencies that lie outside the repository, by their absolute paths. */
  neighbours: string[];
  /** Cargo's build folders. */
  generated: string[];
}

/** The members of the workspace at `start`, and every package that they need by path. */
export async function readLayout(cargo: Cargo, root: string, start: string, what: string): Promise<Layout> {
  const within = (path: string): string => relative(root, path).replaceAll(sep, '/') || '.';
  const first = await cargo.workspace(start).catch((error: unknown) => {
    throw new UsageError(`cargo cannot read ${what} (${messageOf(failureOf(error))}). Mend that first.`);
  });
  const layout: Layout = {
    folder: root,
    workspace: within(first.workspace_root),
    members: [],
    neighbours: [],
    generated: [],
  };
  const add = (
    { workspace_root: workspace, target_directory: target }: Metadata,
    packages: CargoPackage[],
  ): void => {
    layout.generated.push(target);
    for (const { name, version, publish, targets, features, dependencies, ...one } of packages)
      layout.members.push({
        name,
        version,
        rustVersion: one.rust_version ?? undefined,
        folder: within(dirname(one.manifest_path)),
        workspace: within(workspace),
        isPublic: publish?.length !== 0 && targets.some(isLibraryTarget),
        features,
        dependencies,
      });
  };
  add(first, first.packages);
  // The list grows while it is read.
  for (const { dependencies } of layout.members)
    for (const { path, kind } of dependencies) {
      if (
        path === undefined ||
        kind === 'dev' ||
        layout.members.some(({ folder }) => folder === within(path))
      )
        continue;
      if (!isWithin(root, path)) layout.neighbours.push(path);
      // One that cargo cannot read is for a build's log to show.
      const other = isWithin(root, path) ? await cargo.workspace(path, root).catch(ignoreRefusal) : undefined;
      if (other)
        add(
          other,
          other.packages.filter(({ manifest_path: manifest }) => dirname(manifest) === path),
        );
    }
  return layout;
}

/** What the members' `include` lists, as git's patterns from the repository's root. */
export function includedPatterns({ folder: root, members }: Layout): string[] {
  return members.flatMap(({ folder, workspace }) => {
    const { include } = tableAt(readToml(join(root, folder, 'Cargo.toml')), 'package');
    const listed = isTable(include)
      ? tableAt(readToml(join(root, workspace, 'Cargo.toml')), 'workspace', 'package').include
      : include;
    return (Array.isArray(listed) ? listed : []).map((pattern) => patternFromRoot(folder, String(pattern)));
  });
}

/** A pattern with no slash before its end matches at any depth. */
export function patternFromRoot(folder: string, pattern: string): string {
  const [, negation = '', rest = ''] = /^(!?)(.*)$/s.exec(pattern) ?? [];
  return negation + posix.join('/', folder, /\/./.test(rest) ? '' : '**', rest);
}
