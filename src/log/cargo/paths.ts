/** Where cargo and rustc keep source code, as the paths in a log show it. */
import { splitNameAndVersion } from '../../crater/crate-id.js';
import type { Package } from '../../model/run.js';

/** Source for patterns. The folder after the first is a package's `name-version`; after the second, a repository's. */
export const REGISTRY_SOURCES = String.raw`[\\/]registry[\\/]src[\\/][^\\/]{1,200}[\\/]`;
const GIT_CHECKOUTS = String.raw`[\\/]git[\\/]checkouts[\\/]`;
export const FETCHED_SOURCES = `(?:${REGISTRY_SOURCES}|${GIT_CHECKOUTS})`;

/** `--remap-path-prefix` may leave no more than the registry's own folder. */
const REGISTRY_ALONE = String.raw`^(?:registry[\\/])?(?:src[\\/])?[\w.-]{1,100}\.[a-z]+-[0-9a-f]{16}[\\/]`;
const REGISTRY_FOLDER = new RegExp(`(?:${REGISTRY_SOURCES}|${REGISTRY_ALONE})([^\\\\/]{1,200})[\\\\/]`);
const GIT_FOLDER = new RegExp(`${GIT_CHECKOUTS}([^\\\\/]{1,200})-[0-9a-f]{16}[\\\\/]`);

export function registryPackageAt(path: string | undefined): Package | undefined {
  const folder = path && REGISTRY_FOLDER.exec(path)?.[1];
  return folder ? splitNameAndVersion(folder) : undefined;
}

export function gitRepositoryAt(path: string | undefined): string | undefined {
  return path && GIT_FOLDER.exec(path)?.[1];
}

export function isAbsolutePath(path: string): boolean {
  return /^(?:\/|\\\\|[A-Za-z]:[\\/])/.test(path);
}

/** The compiler gives a workspace's own files from its root. A relative path can still lead into cargo's cache. */
export function isInWorkspace(path: string): boolean {
  return !isAbsolutePath(path) && !REGISTRY_FOLDER.test(path) && !GIT_FOLDER.test(path);
}

export function isInStd(path: string | undefined): boolean {
  return /^(?:\/rustc\/\w+[\\/]|.*[\\/]rustlib[\\/]src[\\/]rust[\\/])?library[\\/](?:core|alloc|std)[\\/]/.test(
    path ?? '',
  );
}

/** The rest of `path`, if it is in `folder`. */
export function pathWithin(folder: string, path: string): string | undefined {
  const inside = path.startsWith(folder) && /[\\/]/.test(path.charAt(folder.length));
  return inside ? path.slice(folder.length + 1).replaceAll('\\', '/') : undefined;
}

/** A fetched package's file, without the folders of the machine that fetched it. */
export function pathInPackage(file: string): string {
  return file.replace(
    new RegExp(
      `^.*(?:(?:${REGISTRY_SOURCES}|${REGISTRY_ALONE})[^\\\\/]+|${GIT_CHECKOUTS}[^\\\\/]+[\\\\/][^\\\\/]+)[\\\\/]`,
    ),
    '',
  );
}
