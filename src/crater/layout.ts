/** Where crater puts logs: in a report's tree of files, and in its archives. */
import { parseCrateId, percentDecode, percentEncode, registryId } from './crate-id.js';
import { COMPARISONS } from './result.js';

export interface LogLocation {
  layout: 'tree' | 'archive';
  /** What precedes crater's own part of the path. */
  prefix: string;
  id: string;
  toolchain: string;
  comparison?: string;
  commit?: string;
}

const TREE = /(?<=^|\/)([^/]+)\/(reg|gh|local|path|git)\/([^/]+)\/log\.txt$/;
const ARCHIVE =
  /(?<=^|\/)([a-z-]+)\/((?:reg|gh)\/[^/]+\/[^/]+|(?:local|path|git)\/[^/]+)(?:\/([0-9a-f]{40}))?\/([^/]+)\.txt$/;

export function locateLog(path: string): LogLocation | undefined {
  return path.endsWith('/log.txt') ? locateInTree(path) : locateInArchive(path);
}

function locateInTree(path: string): LogLocation | undefined {
  const match = TREE.exec(path);
  if (!match) return undefined;
  const { 1: toolchain = '', 2: kind = '', 3: name = '' } = match;
  // The tree spells the names of path and git crates in a way of its own, so those are left to the header.
  if (kind === 'path' || kind === 'git') return undefined;
  // An owner's name has no dot, so the first one ends it.
  const id = kind === 'reg' ? registryId(name) : `${kind}/${kind === 'gh' ? name.replace('.', '/') : name}`;
  if (!id) return undefined;
  return { layout: 'tree', prefix: path.slice(0, match.index), id, toolchain: percentDecode(toolchain) };
}

function locateInArchive(path: string): LogLocation | undefined {
  const match = ARCHIVE.exec(path);
  if (!match) return undefined;
  const { 1: folder = '', 2: id = '', 3: commit, 4: toolchain = '' } = match;
  return {
    layout: 'archive',
    prefix: path.slice(0, match.index),
    id,
    toolchain: percentDecode(toolchain),
    comparison: COMPARISONS.find((comparison) => comparison === folder),
    commit,
  };
}

/** A log's address in the published report at `base`, which ends in a slash. */
export function publishedLogUrl(base: string, toolchain: string, id: string): string {
  const { source: kind, name: bare, version } = parseCrateId(id);
  const name = version ? `${bare}-${version}` : percentDecode(bare.replace('/', '.'));
  return [base, addressSegment(toolchain), '/', kind, '/', addressSegment(name), '/log.txt'].join('');
}

/** Crater escapes a name once to store it, and the address then escapes that stored name. */
function addressSegment(name: string): string {
  return encodeURIComponent(name.replace(/[^ -~]+|[<>:"/\\|?*]/g, percentEncode));
}

export function archiveUrl(base: string, comparison: string): string {
  return `${base}logs-archives/${encodeURIComponent(comparison)}.tar.zst`;
}
