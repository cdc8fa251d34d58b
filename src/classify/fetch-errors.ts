/** Which dependency a failure to fetch or resolve is about. */
import { REGISTRY_SOURCES } from '../log/cargo/paths.js';
import type { Transcript } from '../log/transcript.js';
import { packageId, parsePackageId } from '../model/errors.js';
import type { Package } from '../model/run.js';
import { sortedUnique } from '../util/collections.js';
import { Memo } from '../util/memo.js';

/** Each has the groups `name` and, where cargo prints one, `version`. The most exact come first. */
const NAMINGS = [
  /^(?<name>[\w-]+)@(?<version>\S+) requires rustc /,
  /(?:failed to (?:download|unpack package|verify the checksum of)|checksum for|^error: package) `(?<name>[\w-]+) v(?<version>[^\s`]+)/,
  /failed to select a version for the requirement `(?<name>[\w-]+) = "[^"]*"` \(locked to (?<version>[^)]+)\)/,
  // A requirement is no version, unless it allows only one.
  /failed to select a version for the requirement `(?<name>[\w-]+) = "(?:=(?<version>\d+\.\d+\.[\w.+-]+)")?/,
  /failed to download from `\S{0,200}\/crates\/(?<name>[\w-]+)\/(?<version>\d[^/]*)\/download/,
  new RegExp(
    String.raw`${REGISTRY_SOURCES}(?<name>[\w-]{1,64})-(?<version>\d+\.\d+\.[^\\/]{1,64})[\\/]Cargo\.toml`,
  ),
  /(?:failed to (?:get|load source for dependency|select a version for)|no matching package named|^searched package name:|^error: patch(?: for)?) `(?<name>[\w-]+)`/,
];
const YANKED = /^version (\S+) is yanked/;

const NAMED = new Memo((text): Partial<Package> & { rank: number } => {
  const rank = NAMINGS.findIndex((naming) => naming.test(text));
  const { name, version } = NAMINGS[rank]?.exec(text)?.groups ?? {};
  return { rank, name, version };
});

export function dependenciesNamed({ statements }: Transcript): Package[] {
  const said = statements.filter(({ speaker }) => speaker === 'cargo' || speaker === 'supervisor');
  const named = said.map(({ text }) => NAMED.of(text)).filter(({ name }) => name !== undefined);
  if (named.length === 0) return [];
  const mostExact = named.reduce((least, { rank }) => Math.min(least, rank), Infinity);
  const yanked = said.map(({ text }) => YANKED.exec(text)?.[1]).findLast(Boolean);
  const ids = named
    .filter(({ rank }) => rank === mostExact)
    .map(({ name = '', version }) => packageId({ name, version: yanked ?? version }));
  return sortedUnique(ids).map(parsePackageId);
}
