/** A newer version that passed, alone or as another crate's dependency, shows that a broken dependency has a fix. */
import compare from 'semver/functions/compare.js';
import satisfies from 'semver/functions/satisfies.js';
import valid from 'semver/functions/valid.js';
import type { Series } from '../compare/compare.js';
import { asPackage } from '../crater/crate-id.js';
import type { CrateError } from '../model/crate-error.js';
import { packageId, packageOf } from '../model/errors.js';
import type { CrateResult, Via } from '../model/report.js';
import type { Package } from '../model/run.js';
import { isReal } from '../model/taxonomy.js';
import { groupBy, sortedUnique } from '../util/collections.js';

export class KnownFixes {
  private readonly versions: Map<string, CrateResult[]>;

  private readonly compiled: Map<string, Package[]>;

  /** `errors` are those of the series. */
  constructor({ crates, rounds }: Series, errors: CrateError[]) {
    const names = new Set(errors.flatMap((error) => (error.inDependency && error.package?.name) || []));
    const nameOf = ({ id }: CrateResult): string => asPackage(id)?.name ?? '';
    this.versions = groupBy(names.size > 0 ? crates.filter((crate) => names.has(nameOf(crate))) : [], nameOf);
    // An earlier round may have had another compiler.
    const current = rounds.filter(({ end }) => end === rounds.at(-1)?.end);
    const compiled = current.flatMap((round) => round.compiled ?? []).map(packageOf);
    this.compiled = groupBy(compiled, ({ name }) => name);
  }

  /** `errors` are those of one change. A version that passed alone may still break a dependent that turns a feature on. */
  of({ name, version = '' }: Package, errors: CrateError[]): Omit<Via, 'culprit' | 'crates'> {
    const broken = sortedUnique(
      errors.map((error) =>
        error.inDependency && error.package?.name === name ? error.package.version : undefined,
      ),
    ).filter((one) => valid(one));
    const through = errors.filter(
      (error) => error.package?.name === name && error.package.version === version,
    );
    const pinned = through.some(({ end }) => end.heldBack?.includes(packageId({ name, version })));
    const built = this.versions.get(name) ?? [];
    const status = built.find(({ id }) => asPackage(id)?.version === version)?.status;
    const versionsOf = (some: CrateResult[]): string[] => some.map(({ id }) => asPackage(id)?.version ?? '');
    const unfit = versionsOf(built.filter((crate) => crate.status === 'yanked' || isReal(crate.end)));
    const fixedIn = [
      ...versionsOf(built.filter((crate) => crate.end?.class === 'success' && crate.status !== 'yanked')),
      ...(this.compiled.get(name) ?? [])
        .map((one) => one.version ?? '')
        .filter((one) => !unfit.includes(one)),
    ]
      .filter((passed) => valid(passed) && valid(version) && broken.every((one) => compare(passed, one) > 0))
      .sort(compare)
      .at(-1);
    const compatible = fixedIn === undefined ? undefined : satisfies(fixedIn, `^${version}`);
    return {
      fixedIn,
      compatible,
      pinned: (pinned && compatible) || undefined,
      ambiguous: through.some(({ end }) => end.inSeveralVersions?.includes(name)) || undefined,
      status,
    };
  }
}
