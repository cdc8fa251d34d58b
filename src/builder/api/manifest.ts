/** What a change does to a package's features and dependencies. */
import { minVersion } from 'semver';
import type { ApiChange } from '../../model/api-change.js';
import { orNothing, sortedUnique } from '../../util/collections.js';
import { lineOf } from '../../util/versions.js';
import type { Member } from '../library/layout.js';
import { enabledBy, isForUsers } from '../plan/features.js';
import { asRange } from '../tools/cargo.js';

type Manifest = Pick<Member, 'name' | 'features' | 'dependencies'>;

/** `namesFrom` gives the items of a dependency that are in the API. */
export function manifestChanges(
  before: Manifest,
  after: Manifest,
  namesFrom: (crate: string) => string[],
): ApiChange[] {
  const common = { package: after.name };
  const defaults = ({ features }: Manifest): Set<string> => enabledBy(features, ['default']);
  const dropped = [...defaults(before)].filter(
    (feature) => feature !== 'default' && feature in after.features && !defaults(after).has(feature),
  );
  const linesOf = ({ dependencies }: Manifest, name: string): string[] =>
    dependencies
      .filter((one) => one.name === name && one.kind === null && one.req !== '*')
      .map(({ req }) => lineOf(minVersion(asRange(req))?.version ?? req));
  return [
    ...Object.keys(before.features)
      .filter((feature) => feature !== 'default' && !(feature in after.features))
      .map((path): ApiChange => ({
        what: 'removed',
        kind: 'feature',
        ...common,
        path,
        hidden: !isForUsers(path) || undefined,
      })),
    ...(dropped.length > 0
      ? [
          {
            what: 'changed',
            kind: 'default',
            ...common,
            path: 'default',
            provides: dropped,
            after: dropped.join('+'),
          } as const,
        ]
      : []),
    ...sortedUnique(before.dependencies.map(({ name }) => name)).flatMap((path): ApiChange[] => {
      const [old, now] = [linesOf(before, path), linesOf(after, path)];
      if (now.length === 0 || old.every((line) => now.includes(line))) return [];
      const provides = orNothing(namesFrom(path.replaceAll('-', '_')));
      return [
        {
          what: 'changed',
          kind: 'dependency',
          ...common,
          path,
          after: now.join('+'),
          provides,
          hidden: !provides || undefined,
        },
      ];
    }),
  ];
}
