/** A library has an API for each set of its features. The widest gives the changes, and the others what now needs a feature. */

import { isBreaking } from '../../model/api-change.js';
import { itemChanges, sidesOf, type FoundChange } from './difference.js';
import { implChanges } from './impls.js';
import { Surface } from './surface.js';

/** `earlier` is all the features that the base had. */
export const FEATURE_SETS = ['all', 'earlier', 'default', 'none'] as const;
export type FeatureSet = (typeof FEATURE_SETS)[number];

export function changesBetween(start: Surface, end: Surface): FoundChange[] {
  const sides = sidesOf(start, end);
  return [...itemChanges(sides), ...implChanges(sides)];
}

/** `byFeatures` is in the order of FEATURE_SETS, without the sets that did not build. */
export function mergeFeatureSets(
  byFeatures: Map<FeatureSet, FoundChange[]>,
  hasDroppedDefaults: boolean,
): FoundChange[] {
  const keysOf = ({ kind, package: name, path, paths }: FoundChange): string[] =>
    (paths ?? [`${name} ${path}`]).map((one) => `${kind} ${one}`);
  const [widest = [], ...narrower] = byFeatures.values();
  // No one has a new feature on yet, so what only that takes away breaks no one.
  const felt = new Set((byFeatures.get('earlier') ?? widest).flatMap(keysOf));
  const merged = widest.filter(
    (change) => !isBreaking(change) || keysOf(change).some((key) => felt.has(key)),
  );
  const known = new Set(merged.flatMap(keysOf));
  const goneWithNoFeatures = new Set(
    byFeatures
      .get('none')
      ?.filter(({ what }) => what === 'removed')
      .flatMap(keysOf),
  );
  for (const change of narrower.flat()) {
    // An item that no longer needs a feature is not new.
    if (change.what === 'added' || keysOf(change).some((key) => known.has(key))) continue;
    for (const key of keysOf(change)) known.add(key);
    const byDefaultFeatures =
      (hasDroppedDefaults && !keysOf(change).some((key) => goneWithNoFeatures.has(key))) || undefined;
    merged.push(
      change.what === 'removed' ? { ...change, aspect: 'needs-feature', byDefaultFeatures } : change,
    );
  }
  return merged;
}
