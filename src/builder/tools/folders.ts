/** Everything is built in copies, so the user's files are never written to. */

import { createHash, hash } from 'node:crypto';
import {
  chmodSync,
  copyFileSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  rmSync,
  statSync,
  symlinkSync,
} from 'node:fs';
import { dirname, isAbsolute, join, relative, sep } from 'node:path';
import { compareText } from '../../util/collections.js';

export function isWithin(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way !== '..' && !way.startsWith(`..${sep}`) && !isAbsolute(way);
}

/** A copy has its original's whole path under `tree`, so that relative paths lead to other copies. */
export function mirrored(tree: string, path: string): string {
  return join(tree, path.replace(/^(\w):/, '$1'));
}

export interface Copying {
  leftOut?: string[];
  /** A link to a package elsewhere is replaced by a copy of it. Only the user's own folders are trusted so far. */
  followsPackages?: boolean;
}

/** No link in the copy leads out of it, so nothing can be read or written through one. */
export function copySources(
  from: string,
  to: string,
  copying: Copying = {},
  root = realpathSync(from),
): void {
  mkdirSync(to, { recursive: true });
  for (const entry of readdirSync(from, { withFileTypes: true })) {
    const [source, copy] = [join(from, entry.name), join(to, entry.name)];
    if (entry.name === '.git' || copying.leftOut?.includes(source)) continue;
    if (entry.isFile()) copyFile(source, copy);
    else if (entry.isSymbolicLink()) copyLink(source, copy, root, copying);
    else if (entry.isDirectory() && !existsSync(join(source, 'CACHEDIR.TAG')))
      copySources(source, copy, copying, root);
  }
}

function copyFile(from: string, to: string): void {
  rmSync(to, { force: true });
  copyFileSync(from, to);
  chmodSync(to, statSync(to).mode | 0o600);
}

function copyLink(link: string, copy: string, root: string, copying: Copying): void {
  if (!existsSync(link)) return;
  const target = realpathSync(link);
  remove(copy);
  if (isWithin(root, target)) symlinkSync(relative(realpathSync(dirname(link)), target) || '.', copy);
  else if (copying.followsPackages && existsSync(join(target, 'Cargo.toml')) && !isWithin(target, root))
    copySources(target, copy, { leftOut: copying.leftOut });
}

/** Paths relative to `folder`, in sorted order. No link is followed. */
export function filesUnder(folder: string, prefix = ''): string[] {
  return readdirSync(join(folder, prefix), { withFileTypes: true })
    .sort((a, b) => compareText(a.name, b.name))
    .flatMap((entry) =>
      entry.isDirectory()
        ? filesUnder(folder, `${prefix}${entry.name}/`)
        : entry.isFile()
          ? prefix + entry.name
          : [],
    );
}

/** Of all that a build can tell apart: names, bytes, which files can be run, and where links lead. */
export function digestOf(folder: string): string {
  const digest = createHash('sha256');
  for (const name of readdirSync(folder).sort(compareText)) {
    const path = join(folder, name);
    const stats = lstatSync(path);
    const contents = stats.isDirectory()
      ? digestOf(path)
      : stats.isFile()
        ? `${stats.mode & 0o100} ${hash('sha256', readFileSync(path))}`
        : stats.isSymbolicLink() && readlinkSync(path);
    digest.update(`${name}\0${String(contents)}\0`);
  }
  return digest.digest('hex').slice(0, 32);
}

/** A test may leave folders that are read-only. */
export function remove(path: string): void {
  try {
    rmSync(path, { recursive: true, force: true });
  } catch {
    makeWritable(path);
    rmSync(path, { recursive: true, force: true, maxRetries: 3 });
  }
}

export function makeWritable(path: string): void {
  if (!lstatSync(path, { throwIfNoEntry: false })?.isDirectory()) return;
  chmodSync(path, 0o700);
  for (const name of readdirSync(path)) makeWritable(join(path, name));
}

/** A path as a report may show it: it leads there from the current folder, and says nothing of the machine above that. */
export function fromHere(path: string): string {
  const way = relative('.', path).replaceAll(sep, '/');
  return way.startsWith('..') || isAbsolute(way) ? way : `./${way}`;
}
