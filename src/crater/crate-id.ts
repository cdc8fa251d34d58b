/** Crater's ids for crates: `reg/<name>/<version>`, `gh/<org>/<repo>`, `local/…`, `path/…` and `git/…`. */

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

export function isCraterId(id: string): boolean {
  return /^(?:reg|gh|local|path|git)\//.test(id);
}

/** What a retry matches by, since it builds the newest version. */
export function withoutVersion(id: string): string {
  return id.startsWith('reg/') ? id.slice(0, id.lastIndexOf('/')) : id;
}

/** `name@version`, as the crate is called when it is someone's dependency. */
export function asPackage(id: string): string | undefined {
  const [kind, name, version] = id.split('/');
  return kind === 'reg' && name && version ? `${name}@${version}` : undefined;
}

/** `serde 1.0.0`, `org/repo`. */
export function displayName(id: string): string {
  if (id.startsWith('reg/')) return id.slice('reg/'.length).replace('/', ' ');
  return id.startsWith('gh/') ? id.slice('gh/'.length) : id;
}
