/** Everything is built in copies, so the user's files are never written to. */
import { cpSync, existsSync, rmSync } from 'node:fs';
import { basename, isAbsolute, join, relative, sep } from 'node:path';

export function isWithin(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way !== '..' && !way.startsWith(`..${sep}`) && !isAbsolute(way);
}

/** A copy has its original's whole path under `tree`, so that a dependent's relative path to the library leads to its copy. */
export function mirrored(tree: string, path: string): string {
  return join(tree, path.replace(/^(\w):/, '$1'));
}

/** The files get the time of copying, which tells cargo to build them again. */
export function copySources(from: string, to: string, leftOut: string[] = []): void {
  const isBuildFolder = (path: string): boolean => existsSync(join(path, 'CACHEDIR.TAG'));
  const filter = (path: string): boolean =>
    basename(path) !== '.git' && !leftOut.includes(path) && !isBuildFolder(path);
  cpSync(from, to, { recursive: true, verbatimSymlinks: true, filter });
}

export function remove(path: string): void {
  rmSync(path, { recursive: true, force: true, maxRetries: 3 });
}
