/** A crate is accepted once the config file covers all its errors. */

import type { Config } from '../config/config-file.js';
import { acceptLine, type AcceptEntry } from '../config/entries.js';
import { entriesMatching } from '../config/matching.js';
import type { CrateError } from '../model/crate-error.js';
import type { ConfigUse, CrateResult } from '../model/report.js';
import { TAGS, type Tag } from '../model/taxonomy.js';
import { getOrAdd, groupBy, orNothing, sortedUnique } from '../util/collections.js';

export interface Acceptance {
  /** With their tags, and `accepted` where that holds. */
  crates: CrateResult[];
  /** Each points at its crate in `crates`. */
  errors: CrateError[];
  /** The errors that stand, and that no entry covers. */
  open: ReadonlySet<CrateError>;
  config?: ConfigUse;
}

/** `today` is `YYYY-MM-DD`. */
export function applyAccepts(
  crates: CrateResult[],
  errors: CrateError[],
  config: Config | undefined,
  today: string,
): Acceptance {
  const entries = config?.accept ?? [];
  const hasExpired = ({ until }: AcceptEntry): boolean => until !== undefined && until < today;
  const unused = new Set(entries.filter((entry) => !hasExpired(entry)));
  const covering = entriesMatching([...unused]);
  const results = new Map<CrateResult, CrateResult>();
  const covered = new Map<CrateError, string[]>();
  for (const [crate, standing] of groupBy(
    errors.filter(({ stands }) => stands),
    (error) => error.crate,
  )) {
    const reasons = standing.flatMap((error) =>
      covering(error).map((entry) => {
        unused.delete(entry);
        getOrAdd(covered, error, () => []).push(entry.reason);
        return entry.reason;
      }),
    );
    const accepted = standing.every((error) => covered.has(error)) && {
      outcome: 'accepted' as const,
      reasons: sortedUnique(reasons),
    };
    results.set(crate, { ...crate, tags: orNothing(tagsOfCrate(standing)), ...accepted });
  }
  const resultOf = (crate: CrateResult): CrateResult => results.get(crate) ?? crate;
  const updated = errors.map((error) => ({
    ...error,
    crate: resultOf(error.crate),
    reasons: covered.get(error),
  }));
  return {
    crates: crates.map(resultOf),
    errors: updated,
    open: new Set(updated.filter(({ stands }, index) => stands && !covered.has(errors[index] as CrateError))),
    config: config && {
      file: config.file,
      expired: orNothing(entries.filter(hasExpired).map(acceptLine)),
      unused: orNothing([...unused].map(acceptLine)),
      unusedChanges: orNothing([...unused].flatMap(({ change = [] }) => change)),
    },
  };
}

/** A crate has opted in only if every error is of its own choosing. */
function tagsOfCrate(errors: CrateError[]): Tag[] {
  return TAGS.filter((tag) =>
    tag === 'opted-in'
      ? errors.every(({ tags }) => tags.includes(tag))
      : errors.some(({ tags }) => tags.includes(tag)),
  );
}
