/** What each side of the library is called when it is patched into a dependent. */
import { compare, prerelease } from 'semver';
import { groupBy } from '../../util/collections.js';
import { lineOf } from '../../util/versions.js';
import { CRATES_IO, meetsRequirement } from '../tools/cargo.js';

/** How a dependent gets one of the library's packages. */
export interface Use {
  name: string;
  version: string;
  /** As `cargo metadata` spells it. `null` for a path. */
  source: string | null;
  /** What the packages outside the library ask of it. */
  requirements: string[];
}

/** Each member's version as the dependent sees it. It is the real one unless cargo would then pass the side over. */
export function labelsFor(members: NamedVersion[], uses: Use[]): Map<string, string> {
  const useOf = ({ name }: NamedVersion): Use | undefined => uses.find((use) => use.name === name);
  const fits = (member: NamedVersion, version: string): boolean => {
    const use = useOf(member);
    return (
      !use ||
      (lineOf(version) === lineOf(use.version) &&
        use.requirements.every((requirement) => meetsRequirement(version, requirement)))
    );
  };
  const labels = new Map<string, string>();
  // Members with one version may count on that, as those that name a private module after it do.
  for (const [real, together] of groupBy(members, ({ version }) => version)) {
    const keepsItsVersion = together.every(
      (member) =>
        fits(member, real) &&
        (!prerelease(real) || useOf(member)?.source !== CRATES_IO || useOf(member)?.version === real),
    );
    const common = keepsItsVersion
      ? real
      : (together
          .flatMap((member) => useOf(member)?.version ?? [])
          .sort(compare)
          .at(-1) ?? real);
    for (const member of together)
      labels.set(member.name, fits(member, common) ? common : (useOf(member)?.version ?? common));
  }
  return labels;
}

export interface NamedVersion {
  name: string;
  version: string;
}
