/** A release from crates.io. It comes through cargo, which knows the mirrors and the checksums. */
import { join } from 'node:path';
import { valid } from 'semver';
import { isSameName } from '../../model/subject.js';
import type { BuildContext } from '../context.js';
import { usersCargoConfig } from '../tools/cargo-config.js';
import { downloadsOf, vendoredPackages } from '../tools/downloads.js';
import { copySources } from '../tools/folders.js';
import { failureOf, ignoreRefusal } from '../tools/processes.js';
import type { LockedPackage } from '../tools/toml.js';
import { STRANGERS_PATH, type Source } from './source.js';

export function cratesIoAddress(): string {
  return (process.env.CRATER_TRIAGE_CRATES_IO || 'https://crates.io').replace(/\/$/, '');
}

export function releaseSource(name: string, version: string | undefined): Source {
  const isExact = version !== undefined && valid(version) !== null;
  const argument = version === undefined ? name : `${name}@${version}`;
  return {
    kind: 'release',
    id: isExact ? `reg/${name}/${version}` : argument,
    argument,
    async fetch(files, context) {
      const requirement = isExact ? `=${version}` : version === undefined ? '*' : `${version}.*`;
      const { folder, ...release } = await fetchRelease(name, requirement, context);
      copySources(folder, join(files, STRANGERS_PATH));
      return {
        id: `reg/${release.name}/${release.version}`,
        argument: `${release.name}@${release.version}`,
        address: `${cratesIoAddress()}/crates/${release.name}/${release.version}`,
        path: STRANGERS_PATH,
      };
    },
  };
}

export interface UnpackedRelease {
  name: string;
  version: string;
  folder: string;
}

/** Without its dependencies, where cargo can do that. One of them may be gone. */
export async function fetchRelease(
  name: string,
  requirement: string,
  { cargo, work }: BuildContext,
): Promise<UnpackedRelease> {
  const fetchAs = async (spelling: string): Promise<UnpackedRelease> => {
    const alone = requirement.startsWith('=')
      ? await cargo.download(spelling, requirement.slice(1), work).catch(ignoreRefusal)
      : undefined;
    const release = alone ?? (await cargo.choose(spelling, requirement, work, 'fetch'));
    if (!release) throw new Error('cargo found no such crate');
    return { name: release.name, version: release.version, folder: unpackedFolder(release, work) };
  };
  return fetchAs(name).catch((error: unknown) => {
    const meant = otherSpelling(name, failureOf(error).output);
    if (meant === undefined) throw error;
    return fetchAs(meant);
  });
}

/** Cargo suggests the name as it is really spelt. */
export function otherSpelling(name: string, complaint: string): string | undefined {
  const [, suggested = ''] = /(?:perhaps you meant|packages with similar names): +(.*)/.exec(complaint) ?? [];
  return suggested.match(/[\w-]+/g)?.find((other) => isSameName(other.toLowerCase(), name.toLowerCase()));
}

/** `cargo metadata` would say, but it leaves out a crate that is only a program. */
function unpackedFolder(release: LockedPackage, scratch: string): string {
  const { name, version } = release;
  const [downloaded] = downloadsOf(release);
  const folder =
    downloaded?.folder ??
    usersCargoConfig(scratch)
      .vendorFolders.flatMap(vendoredPackages)
      .find((one) => one.name === name && one.version === version)?.folder;
  if (folder === undefined) throw new Error("it is not in cargo's cache");
  return folder;
}
