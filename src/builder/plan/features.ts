/** Which features of a dependent are turned on. */

import { nameInManifest, type CargoDependency, type CargoPackage } from '../tools/cargo.js';

/** Each feature is `member/feature`, or as the user wrote it. */
export interface FeatureChoice {
  /** The fewest that turn the library on. */
  features: string[];
  /** For a second pass. With them alone, a break of the default build could hide. */
  moreFeatures: string[];
  /** Whether the second pass has tests of its own to expect: it passes features on, or builds further targets. */
  testsMoreFeatures: boolean;
}

/** Features that are there for other toolchains or for tools, and break an ordinary build. */
const NOT_FOR_USERS = /nightly|unstable|rustc-dep-of-std|docsrs|^_/;
/** These take code away. */
const SUBTRACTS = /^(?:no|disable|force|deny)[-_]/;

export function isForUsers(feature: string): boolean {
  return !NOT_FOR_USERS.test(feature);
}

/** Every feature and `dep:` entry that these bring with them. */
export function enabledBy(table: Record<string, string[]>, features: string[]): Set<string> {
  const enabled = new Set(features);
  for (const entry of enabled) {
    const [, strong] = /^([^?]+)\//.exec(entry) ?? [];
    for (const next of strong === undefined ? (table[entry] ?? []) : [strong, `dep:${strong}`])
      enabled.add(next);
  }
  return enabled;
}

/**
 * `leads` are the dependencies through which the member reaches the library.
 * `anyDependency`: a feature may bring in other optional dependencies, which only a check can afford.
 */
export function chooseFeatures(
  member: CargoPackage,
  leads: CargoDependency[],
  anyDependency = false,
): FeatureChoice {
  const { features: table, dependencies, targets } = member;
  const brings = (feature: string): Set<string> => enabledBy(table, ['default', feature]);
  const byDefault = brings('default');
  const usable = Object.keys(table).filter(
    (feature) =>
      !byDefault.has(feature) &&
      [...brings(feature)].every((entry) => byDefault.has(entry) || isForUsers(entry)),
  );
  const off = leads.filter((lead) => lead.optional && !byDefault.has(`dep:${nameInManifest(lead)}`));
  const fewest = off.flatMap((lead) =>
    usable
      .filter((feature) => brings(feature).has(`dep:${nameInManifest(lead)}`))
      .sort((a, b) => brings(a).size - brings(b).size)
      .slice(0, 1),
  );

  const naming = featuresNaming(member, leads);
  const required = targets.flatMap((target) => target['required-features'] ?? []).filter(isForUsers);
  const others = dependencies
    .filter((one) => one.optional && !leads.includes(one))
    .map((one) => `dep:${nameInManifest(one)}`);
  const plain = usable.filter(
    (feature) =>
      !SUBTRACTS.test(feature) &&
      (anyDependency || !others.some((other) => brings(feature).has(other) && !byDefault.has(other))),
  );
  const first = enabledBy(table, ['default', ...fewest]);
  const beyond = (features: string[]): string[] =>
    [...new Set(features)].filter((feature) => !first.has(feature));
  return {
    features: ofMember(member, [...new Set(fewest)]),
    moreFeatures: ofMember(member, beyond([...naming, ...required, ...plain])),
    testsMoreFeatures: beyond([...naming, ...required]).length > 0,
  };
}

/** Those that turn one of `leads` on, or pass a feature on to it. */
export function featuresNaming({ features }: CargoPackage, leads: CargoDependency[]): string[] {
  const names = (entry: string): boolean =>
    leads.map(nameInManifest).includes(entry.replace(/^dep:|\??\/.*/g, ''));
  return Object.keys(features).filter(
    (feature) => feature !== 'default' && isForUsers(feature) && features[feature]?.some(names),
  );
}

export function ofMember({ name }: CargoPackage, features: string[]): string[] {
  return features.map((feature) => (feature.includes('/') ? feature : `${name}/${feature}`));
}

/** Before edition 2021, cargo takes the name of the package in whose folder it runs for a dependency's. */
export function featureFlags(features: string[], packageHere: string | undefined): string[] {
  const prefix = `${packageHere ?? ''}/`;
  const spelt = features.map((feature) =>
    feature.startsWith(prefix) ? feature.slice(prefix.length) : feature,
  );
  return spelt.length > 0 ? [`--features=${spelt.join(',')}`] : [];
}
