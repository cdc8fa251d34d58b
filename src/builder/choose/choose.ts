/** Which dependents this share builds. */

import type { DependentSettings } from '../../config/schema.js';
import type { Api } from '../../model/api-change.js';
import type { Search } from '../../model/builder-output.js';
import { UsageError } from '../../util/errors.js';
import type { NamedVersion } from '../plan/versions.js';
import { amountOf } from '../sources/list.js';
import { releaseSource } from '../sources/registry.js';
import type { Dependent } from '../sources/source.js';
import type { Workspace } from '../workspace/workspace.js';
import { likelyDependents } from './likely.js';
import { isOfShare, namedOfShare } from './shares.js';
import { mostDownloaded, openRegistry, type Registry } from './top.js';

export interface Choice {
  named: Dependent[];
  /** The ids of the named ones that are left to other shares. That of a release is known only once it is fetched. */
  ofOtherShares: string[];
  /** The best first, and how many of them have to be tested. */
  top: { candidates: Dependent[]; wanted: number };
  /** It waits for the API, so it is asked last. */
  likely: () => Promise<{ candidates: Dependent[]; search?: Search }>;
}

export async function chooseDependents(api: Promise<Api | undefined>, workspace: Workspace): Promise<Choice> {
  const { named, top, likely, share } = workspace.options;
  let opened: Promise<Registry> | undefined;
  const registry = (): Promise<Registry> => (opened ??= openRegistry(workspace));
  const wanted = top ? amountOf(top) : 0;
  const ranked = top ? await mostDownloaded(wanted, await registry(), workspace) : [];
  const dependentOf = ({ name, version }: NamedVersion, settings: DependentSettings): Dependent => ({
    ...releaseSource(name, version),
    settings,
  });
  const isOurs = (release: NamedVersion): boolean => isOfShare(release, share);
  const ours = namedOfShare(named, share);
  return {
    named: ours,
    ofOtherShares: named
      .filter((dependent) => !ours.includes(dependent) && dependent.kind !== 'release')
      .map(({ id }) => id),
    top: {
      candidates: top ? ranked.filter(isOurs).map((release) => dependentOf(release, top)) : [],
      wanted: ranked.slice(0, wanted).filter(isOurs).length,
    },
    async likely() {
      const changes = likely && (await api);
      const isTested = (release: NamedVersion): boolean =>
        ranked
          .slice(0, wanted)
          .some(({ name, version }) => name === release.name && version === release.version);
      const { chosen = [], search } =
        likely && changes
          ? await likelyDependents(amountOf(likely), changes, registry, isTested, workspace)
          : {};
      if (top && ranked.length + named.length + chosen.length === 0)
        throw new UsageError(
          'there are no dependents to build: crates.io lists none for this version. List some: a repository, a folder, or a crate from crates.io.',
        );
      const candidates = chosen
        .filter(({ candidate }) => isOurs(candidate))
        .flatMap(({ candidate, mention }) =>
          likely ? { ...dependentOf(candidate, likely), chosenFor: { mention } } : [],
        );
      return { candidates, search };
    },
  };
}
