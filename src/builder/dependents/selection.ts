/** Which members of a dependent use the library, and which features turn it on. */

import { groupBy } from '../../util/collections.js';
import type { CargoPackage, Metadata } from '../tools/cargo.js';

export interface Selection {
  members: CargoPackage[];
  /** As `member/feature`. */
  features: string[];
}

/** The ids of the packages from which one of `wanted` can be reached, those included. */
export function packagesReaching(
  { packages, resolve: graph }: Metadata,
  wanted: (one: CargoPackage) => boolean,
): Set<string> {
  const users = groupBy(
    (graph?.nodes ?? []).flatMap(({ id, deps }) => deps.map(({ pkg }) => ({ id, pkg }))),
    ({ pkg }) => pkg,
  );
  const reaching = new Set(packages.filter(wanted).map(({ id }) => id));
  for (const id of reaching) for (const user of users.get(id) ?? []) reaching.add(user.id);
  return reaching;
}

export function membersOf({ packages, workspace_members: ids }: Metadata): CargoPackage[] {
  return packages.filter(({ id }) => ids.includes(id));
}

/** Features that are there for other toolchains or for tools, and break an ordinary build. */
const NOT_FOR_USERS = /nightly|unstable|rustc-dep-of-std|docsrs|^_/;

/**
 * The features of `member` that name one of `leads`: the dependencies through which it reaches the library.
 * `alreadyOn` says that one which it has by default is enough.
 */
export function featuresNaming(
  member: CargoPackage,
  leads: (name: string) => boolean,
  alreadyOn: boolean,
): string[] {
  const dependencies = member.dependencies.filter(({ name }) => leads(name));
  const keys = dependencies
    .filter(({ optional }) => optional || !alreadyOn)
    .map(({ name, rename }) => rename ?? name);
  const named = (entry: string): string => entry.replace(/^dep:|\/.*/g, '');
  const byDefault = new Set(['default']);
  for (const feature of byDefault)
    for (const entry of member.features[feature] ?? []) byDefault.add(named(entry));
  const off = keys.filter((key) => !alreadyOn || !byDefault.has(key));
  const turnsOn = ([feature, entries]: [string, string[]]): boolean =>
    !NOT_FOR_USERS.test(feature) && entries.some((entry) => off.includes(named(entry)));
  return Object.entries(member.features)
    .filter(turnsOn)
    .map(([feature]) => `${member.name}/${feature}`);
}
