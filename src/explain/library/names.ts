/** Names the errors of a library's dependents. An id accepts one change, to one item, from one version. */

import type { Api, ApiChange } from '../../model/api-change.js';
import type { Build, Library } from '../../model/builder-output.js';
import type { UnnamedError } from '../../model/crate-error.js';
import type { Run } from '../../model/run.js';
import { isSameName } from '../../model/subject.js';
import { grouped, orNothing, sortedUnique } from '../../util/collections.js';
import type { Locate, Naming } from '../kinds/kind.js';
import { tiesOf } from './ties.js';
import { describeApiChange } from './titles.js';

export interface LibraryFacts {
  libraries: readonly Library[];
  /** Absent where rustdoc gave nothing, or the logs are the user's own. */
  changes?: ApiChange[];
  versions: NonNullable<Build['versions']>;
}

export function libraryFactsOf(libraries: readonly Library[], builds: Build[]): LibraryFacts {
  const apis = apisOf(builds);
  return {
    libraries,
    changes: apis.some(({ isUnread }) => !isUnread) ? apis.flatMap(({ changes }) => changes) : undefined,
    versions: builds.flatMap(({ versions = [] }) => versions),
  };
}

/** Every share of a run has the same one. */
export function apisOf(builds: Build[]): Api[] {
  return grouped(builds, ({ subject }) => subject).flatMap((shares) =>
    shares
      .flatMap(({ api }) => api ?? [])
      .sort((a, b) => (a.unknown?.length ?? 0) - (b.unknown?.length ?? 0))
      .slice(0, 1),
  );
}

/** `widget@1.4.2`: the version that the change starts from. The user's own logs show it where they build the library. */
export function originOf(
  { libraries, versions }: LibraryFacts,
  runs: (Run | undefined)[],
): string | undefined {
  const [first] = libraries;
  const shown = runs
    .flatMap((run) => run?.localPackages ?? [])
    .find(({ name }) => isSameName(name, first?.name ?? ''))?.version;
  const from = orNothing(sortedUnique(versions.map((one) => one.from)))?.join('+') ?? shown;
  return first && from !== undefined ? `${first.name}@${from}` : undefined;
}

export function nameByApi(error: UnnamedError, changes: ApiChange[], locate: Locate): Naming[] {
  return tiesOf(error, changes, locate).map(({ tie, change }) => {
    const { what, kind, path, after, place } = change;
    // Items of other kinds may have the same path.
    const ofKind = /^(?:feature|default|dependency|macro|struct_field|proc_\w+)$/.test(kind) ? [kind] : [];
    return {
      key: [what, ...ofKind, `${change.package}::${path}`, ...(after === undefined ? [] : [after])],
      title: describeApiChange(change, tie.effect),
      place,
      api: change,
    };
  });
}
