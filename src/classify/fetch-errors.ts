/** Which dependency a failure to fetch or resolve is about. */
import { REGISTRY_SOURCES } from '../log/cargo/paths.js';
import type { Transcript } from '../log/transcript.js';
import { distinctPackages } from '../model/errors.js';
import type { Package } from '../model/run.js';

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
  /`\.cargo-checksum\.json` of (?<name>[\w-]+) v(?<version>\S+)/,
  /checksum of:? `?\S{0,400}[\\/]vendor[\w-]{0,40}[\\/](?<name>[\w-]{1,64}?)(?:-(?<version>\d+\.\d+\.[^\\/]{1,64}))?[\\/]/,
  /(?:failed to (?:get|load source for dependency|select a version for)|no matching package named|^searched package name:|^error: patch(?: for)?) `(?<name>[\w-]+)`/,
];
const YANKED = /^version (\S+) is yanked/;

export function dependenciesNamed({ statements }: Transcript): Package[] {
  const lines = statements
    .filter(({ speaker }) => speaker === 'cargo' || speaker === 'supervisor')
    .map(({ text }) => text);
  const naming = NAMINGS.find((pattern) => lines.some((text) => pattern.test(text)));
  const yanked = lines.map((text) => YANKED.exec(text)?.[1]).findLast(Boolean);
  const named = lines.map((text) => naming?.exec(text)?.groups).filter((groups) => groups !== undefined);
  return distinctPackages(named.map(({ name = '', version }) => ({ name, version: yanked ?? version })));
}
