/** Crater builds every crate's latest version, so a run shows whether a broken dependency has a fix. */
import compare from 'semver/functions/compare.js';
import satisfies from 'semver/functions/satisfies.js';
import valid from 'semver/functions/valid.js';
import { asPackage } from '../crater/crate-id.js';
import type { CrateError } from '../model/crate-error.js';
import type { CrateResult, Via } from '../model/report.js';
import type { Package } from '../model/run.js';
import { groupBy } from '../util/collections.js';

export class KnownFixes {
  private readonly versions: Map<string, CrateResult[]>;

  /** `crates` are those of one experiment, and `errors` theirs. */
  constructor(crates: CrateResult[], errors: CrateError[]) {
    const names = new Set(errors.flatMap((error) => (error.inDependency && error.package?.name) || []));
    const nameOf = ({ id }: CrateResult): string => asPackage(id)?.name ?? '';
    this.versions = groupBy(names.size > 0 ? crates.filter((crate) => names.has(nameOf(crate))) : [], nameOf);
  }

  of({ name, version = '' }: Package): Omit<Via, 'culprit' | 'crates'> {
    const built = this.versions.get(name) ?? [];
    const status = built.find(({ id }) => asPackage(id)?.version === version)?.status;
    const fixedIn = built
      .filter((crate) => crate.end?.class === 'success' && crate.status !== 'yanked')
      .map(({ id }) => asPackage(id)?.version ?? '')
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
