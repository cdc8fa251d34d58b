/** Crater's ids for crates: `reg/<name>/<version>`, `gh/<org>/<repo>`, `local/…`, `path/…` and `git/…`. */

import type { Package } from '../model/run.js';

const COMMIT_SUFFIX = /\/[0-9a-f]{40}$/;

/** `sha-1-0.10.1` splits at the last dash before the first dot, since names have no dots. */
export function splitNameAndVersion(text: string): { name: string; version: string } | undefined {
  const dash = text.lastIndexOf('-', text.indexOf('.'));
  return dash > 0 ? { name: text.slice(0, dash), version: text.slice(dash + 1) } : undefined;
}

export function registryId(nameAndVersion: string): string | undefined {
  const parts = splitNameAndVersion(nameAndVersion);
  return parts && `reg/${parts.name}/${parts.version}`;
}

export function repositoryId(url: string): string {
  const github = /^https:\/\/github\.com\/([^/]+\/[^/]+)/.exec(url)?.[1];
  return github ? `gh/${github}` : `git/${escapeForId(url)}`;
}

/** Percent-encodes every byte but ASCII letters and digits. */
export function escapeForId(text: string): string {
  return text.replace(/[^A-Za-z0-9]+/g, percentEncode);
}

export function percentEncode(text: string): string {
  return Buffer.from(text).toString('hex').toUpperCase().replace(/../g, '%$&');
}

/** Lenient: crater never escapes `%` itself, so a stray one is just text. */
export function percentDecode(text: string): string {
  if (!text.includes('%')) return text;
  return text.replace(/(?:%[0-9A-F]{2})+/gi, (run) => Buffer.from(run.replaceAll('%', ''), 'hex').toString());
}

/** From the crate as a log's header spells it. */
export function idFromHeader(crate: string): string {
  if (crate.endsWith(' (local)')) return `local/${crate.slice(0, -' (local)'.length)}`;
  const bare = crate.replace(COMMIT_SUFFIX, '');
  if (bare.includes('%3A%2F%2F')) return `git/${bare}`;
  if (bare.includes('/')) return `gh/${bare}`;
  return registryId(bare) ?? `path/${bare}`;
}

const SOURCES = ['reg', 'gh', 'local', 'path', 'git'] as const;

export interface CrateId extends Package {
  /** Absent for an id that is not crater's, such as a log's path. */
  source?: (typeof SOURCES)[number];
}

/** Only a crate of the registry has a version. A repository's name is `org/repo`. */
export function parseCrateId(id: string): CrateId {
  const source = SOURCES.find((prefix) => id.startsWith(`${prefix}/`));
  const rest = source ? id.slice(source.length + 1) : id;
  if (source !== 'reg') return { source, name: rest };
  const [name = '', version] = rest.split('/');
  return { source, name, version };
}

export function isCraterId(id: string): boolean {
  return parseCrateId(id).source !== undefined;
}

/** What a retry matches by, since it builds the newest version. */
export function withoutVersion(id: string): string {
  const { source, name } = parseCrateId(id);
  return source === 'reg' ? `reg/${name}` : id;
}

/** The crate as it is called when it is someone's dependency. */
export function asPackage(id: string): Package | undefined {
  const { name, version } = parseCrateId(id);
  return version ? { name, version } : undefined;
}

/** `serde 1.0.0`, `org/repo`. */
export function displayName(id: string): string {
  const { source, name, version } = parseCrateId(id);
  return version
    ? `${name} ${version}`
    : source === 'reg' || source === 'gh'
      ? name
      : id.replace(/(?<=\w)\.(?:log|txt)$/, '');
}

const LONGEST_PATH = 50;

/** Enough of a path to tell a log from its neighbours, where there is little room. */
export function shortPath(path: string): string {
  const parts = path.split('/');
  // Crater calls its logs `log.txt`, so it takes the folders to name one.
  return parts.slice(parts.at(-1) === 'log.txt' ? -3 : -2).join('/');
}

/** A plain log's crate is known by its path, which may be long. */
export function shortName(id: string): string {
  const name = displayName(id);
  return isCraterId(id) || name.length <= LONGEST_PATH || shortPath(name) === name
    ? name
    : `…/${shortPath(name)}`;
}
