/** A dependent's targets: which compiled, and how cargo is told of some of them. */

import { isLibraryTarget, type CargoPackage, type CargoTarget } from '../tools/cargo.js';
import { enabledBy } from './features.js';

/** One thing that cargo compiles of a member. A library or a program is compiled again for its own tests. */
export interface Target {
  member: string;
  /** `lib`, `bin`, `test`, `bench`, `example` or `custom-build`. */
  kind: string;
  name: string;
  isOwnTests: boolean;
}

export function targetOf(
  member: string,
  target: Pick<CargoTarget, 'name' | 'kind'>,
  asTest: boolean,
): Target {
  const kind = isLibraryTarget(target) ? 'lib' : (target.kind[0] ?? '');
  return { member, kind, name: target.name, isOwnTests: asTest && kind !== 'test' && kind !== 'bench' };
}

/** As cargo names it in an error: `app (lib test)`, `app (bench "speed")`. */
export function describeTarget({ member, kind, name, isOwnTests }: Target): string {
  return `${member} (${kind === 'lib' ? kind : `${kind} "${name}"`}${isOwnTests ? ' test' : ''})`;
}

/** Its users get it. */
export function isShipped({ kind, isOwnTests }: Target): boolean {
  return (kind === 'lib' || kind === 'bin') && !isOwnTests;
}

export function includesTarget(targets: Target[], target: Target): boolean {
  return targets.some((other) => describeTarget(other) === describeTarget(target));
}

/** Those that `--all-targets` compiles with these features. */
export function targetsOf(member: CargoPackage, features: string[]): Target[] {
  const enabled = enabledBy(member.features, [
    'default',
    ...features.map((feature) => feature.replace(`${member.name}/`, '')),
  ]);
  return member.targets
    .filter(
      (target) =>
        !target.kind.includes('custom-build') &&
        (target['required-features'] ?? []).every((feature) => enabled.has(feature)),
    )
    .flatMap((target) => {
      const plain = targetOf(member.name, target, false);
      return isShipped(plain) && target.test ? [plain, { ...plain, isOwnTests: true }] : plain;
    });
}

export function flagOf({ kind, name }: Target): string {
  return kind === 'lib' ? '--lib' : `--${kind}=${name}`;
}

/** Cargo cannot leave a target out, so the others are named. Only `--tests` compiles a library's own tests. */
export function targetFlags(all: Target[], leftOut: Target[]): string[] {
  if (leftOut.length === 0) return ['--all-targets'];
  const takesAllTests = !leftOut.some(({ kind, isOwnTests }) => kind === 'test' || isOwnTests);
  const named = all.filter(
    (target) =>
      !includesTarget(leftOut, target) && !target.isOwnTests && !(takesAllTests && target.kind === 'test'),
  );
  return [...new Set(named.map(flagOf)), ...(takesAllTests ? ['--tests'] : [])];
}
