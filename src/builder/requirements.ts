/** Cargo's version requirements, as `cargo metadata` and crates.io spell them. They differ from npm's only by their commas. */
import satisfies from 'semver/functions/satisfies.js';
import minVersion from 'semver/ranges/min-version.js';

function asRange(requirement: string): string {
  return requirement.replaceAll(',', ' ');
}

export function meetsRequirement(version: string, requirement: string): boolean {
  return (
    satisfies(version, asRange(requirement)) || satisfies(version.replace(/-.*/, ''), asRange(requirement))
  );
}

/** `preferred` if it will do, and else the lowest version that does. */
export function versionFor(requirements: string[], preferred: string): string {
  const range = asRange(requirements.join(' '));
  return range === '' || satisfies(preferred, range) ? preferred : (minVersion(range)?.version ?? preferred);
}
