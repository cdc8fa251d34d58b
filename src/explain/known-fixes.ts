/** Crater builds every crate's latest version, so a run shows whether a broken dependency has a fix. */
import compare from 'semver/functions/compare.js';
import satisfies from 'semver/functions/satisfies.js';
import valid from 'semver/functions/valid.js';
import { asPackage } from '../crater/crate-id.js';
import { parsePackageId } from '../model/errors.js';
import type { CrateResult, Via } from '../model/report.js';
import { groupBy } from '../util/collections.js';

export class KnownFixes {
  private readonly versions: Map<string, CrateResult[]>;

  /** `crates` are those of one experiment, and `names` the dependencies that will be asked about. */
  constructor(crates: CrateResult[], names: ReadonlySet<string>) {
    const nameOf = ({ id }: CrateResult): string =>
      id.startsWith('reg/') ? id.slice('reg/'.length, id.lastIndexOf('/')) : '';
    this.versions = groupBy(names.size > 0 ? crates.filter((crate) => names.has(nameOf(crate))) : [], nameOf);
  }

  of(culprit: string): Omit<Via, 'culprit' | 'crates'> {
    const { name, version = '' } = parsePackageId(culprit);
    const built = this.versions.get(name) ?? [];
    const status = built.find(({ id }) => asPackage(id) === culprit)?.status;
    const fixedIn = built
      .filter((crate) => crate.end?.class === 'success' && crate.status !== 'yanked')
      .map(({ id }) => id.slice(id.lastIndexOf('/') + 1))
      .filter((passed) => valid(passed) && valid(version) && compare(passed, version) > 0)
      .sort(compare)
      .at(-1);
    return {
      fixedIn,
      compatible: fixedIn === undefined ? undefined : satisfies(fixedIn, `^${version}`),
      status,
    };
  }
}
