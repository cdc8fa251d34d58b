/** `top:N`: the most downloaded dependents that use the base's version. */

import { isSameName } from '../../model/subject.js';
import type { NamedVersion } from '../plan/versions.js';
import { libraryOf } from '../subject.js';
import { meetsRequirement } from '../tools/cargo.js';
import type { Workspace } from '../workspace/workspace.js';
import { CratesIo, CratesIoFailure } from './crates-io.js';
import { DependentListing } from './listing.js';
import { contentsOf } from './words.js';

/** For each that is wanted. */
export const CANDIDATES = 3;
/** Those that seem to be on another major, and whose manifest is read to make sure. */
const MOST_SECOND_LOOKS = 100;

/** What every way of choosing from crates.io needs. */
export interface Registry {
  cratesIo: CratesIo;
  listing: DependentListing;
  /** Whether this requirement on this package takes a release that the change would replace. */
  isOnTheBase: (dependency: [name: string, requirement: string]) => boolean;
  /** The library's own members, and the releases that the user named. */
  isTaken: (name: string) => boolean;
}

export async function openRegistry(workspace: Workspace): Promise<Registry> {
  const { subject, options } = workspace;
  // Between two toolchains, the library only says whose dependents `top:N` means.
  const { change, lines } =
    subject.kind === 'library' ? subject : await libraryOf(options, subject.cargo, workspace);
  const versions = new Map<string, string[]>();
  for (const member of change.tested)
    versions.set(member.name, [member.version, (await lines.newestRelease(member)) ?? member.version]);
  const taken = [
    ...change.end.members.map(({ name }) => name),
    ...options.named
      .filter(({ kind }) => kind === 'release')
      .map(({ argument }) => argument.replace(/@.*/, '')),
  ];
  const cratesIo = new CratesIo(workspace);
  return {
    cratesIo,
    listing: new DependentListing(cratesIo, [...versions.keys()]),
    isOnTheBase: ([name, requirement]) =>
      (versions.get(name) ?? []).some((version) => meetsRequirement(version, requirement)),
    isTaken: (name) => taken.some((other) => isSameName(other, name)),
  };
}

/** If crates.io fails once `wanted` are known, those are enough. */
export async function mostDownloaded(
  wanted: number,
  { listing, isOnTheBase, isTaken }: Registry,
  workspace: Workspace,
): Promise<NamedVersion[]> {
  const found: NamedVersion[] = [];
  let secondLooks = 0;
  // One that supports two majors is listed with its requirement on one of them.
  const usesItToo = async (release: NamedVersion): Promise<boolean> => {
    if (found.length >= wanted || ++secondLooks > MOST_SECOND_LOOKS) return false;
    workspace.progress.doing(`Reading the manifest of ${release.name}`);
    return (
      (await contentsOf(release, workspace).catch(() => undefined))?.dependencies.some(isOnTheBase) === true
    );
  };
  try {
    for await (const { requirements, ...release } of listing) {
      if (
        !isTaken(release.name) &&
        (Object.entries(requirements).some(isOnTheBase) || (await usesItToo(release)))
      )
        found.push(release);
      if (found.length === CANDIDATES * wanted) break;
    }
  } catch (error) {
    if (!(error instanceof CratesIoFailure) || found.length < wanted) throw error;
  }
  return found;
}
