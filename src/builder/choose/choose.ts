/** Which dependents this share builds. */

import { compareText } from '../../util/collections.js';
import type { BuildOptions, Share } from '../options.js';
import type { Dependent } from '../sources/source.js';
import { libraryOf, type BuildSubject } from '../subject.js';
import type { Workspace } from '../workspace/build.js';
import { rankDependents, type Ranking } from './top.js';

export interface Choice {
  named: Dependent[];
  ranking: Ranking;
  /** The ids of the named ones that are left to other shares. That of a release is known only once it is fetched. */
  ofOtherShares: string[];
}

export async function chooseDependents(
  subject: BuildSubject,
  options: BuildOptions,
  workspace: Workspace,
): Promise<Choice> {
  const { named, top, share } = options;
  const ours = namedOfShare(named, share);
  // Between two toolchains, the library only says whose dependents `top:N` means.
  const library =
    top && (subject.kind === 'library' ? subject : await libraryOf(options, subject.cargo, workspace));
  return {
    named: ours,
    ranking:
      top && library
        ? await rankDependents(top, library.change, library.lines, named, share)
        : { candidates: [], wanted: 0 },
    ofOtherShares: named
      .filter((dependent) => !ours.includes(dependent) && dependent.kind !== 'release')
      .map(({ id }) => id),
  };
}

export function namedOfShare<T extends { id: string }>(named: T[], { part, of }: Share): T[] {
  const byName = named.toSorted((a, b) => compareText(a.id, b.id));
  return named.filter((dependent) => byName.indexOf(dependent) % of === part - 1);
}
