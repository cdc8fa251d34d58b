/** The dependents of all the library's packages as one list, the most downloaded first. A page is asked for only when it is needed. */

import { groupBy } from '../../util/collections.js';
import type { NamedVersion } from '../plan/versions.js';
import { CratesIo, MOST_REQUESTS, type ListedDependent } from './crates-io.js';

/** The rest of the requests are for the top ten's versions and dependents. */
const MOST_PAGES = 18;

interface PagesOfPackage {
  name: string;
  pages: number;
  /** None that is still to come has more downloads. Below zero once there are no more. */
  frontier: number;
}

export class DependentListing {
  private readonly packages: PagesOfPackage[];
  private readonly found: (ListedDependent & { of: string })[] = [];

  constructor(
    private readonly cratesIo: Pick<CratesIo, 'dependentsOf'>,
    names: string[],
  ) {
    this.packages = names.map((name) => ({ name, pages: 0, frontier: Infinity }));
  }

  /** Those of a large workspace for which no request was left. */
  get unasked(): string[] {
    return this.packages.filter(({ pages }) => pages === 0).map(({ name }) => name);
  }

  /** Each crate once, with what it asks of each package that it was found under. */
  async *[Symbol.asyncIterator](): AsyncGenerator<NamedVersion & { requirements: Record<string, string> }> {
    const given = new Set<string>();
    for (let isOver = false; !isOver;) {
      const [next] = this.packages.toSorted((a, b) =>
        a.frontier < b.frontier ? 1 : a.frontier > b.frontier ? -1 : 0,
      );
      const asked = this.packages.reduce((sum, { pages }) => sum + pages, 0);
      isOver = !next || next.frontier < 0 || asked >= (next.pages === 0 ? MOST_REQUESTS - 2 : MOST_PAGES);
      const settled = this.found
        .filter(({ downloads }) => isOver || downloads >= (next?.frontier ?? 0))
        .sort((a, b) => b.downloads - a.downloads);
      for (const [name, same] of groupBy(settled, (one) => one.name)) {
        if (given.has(name)) continue;
        given.add(name);
        yield {
          name,
          version: same[0].version,
          requirements: Object.fromEntries(same.map(({ of, requirement }) => [of, requirement])),
        };
      }
      if (!next || isOver) continue;
      const { listed, isLast } = await this.cratesIo.dependentsOf(next.name, next.pages + 1);
      this.found.push(...listed.map((one) => ({ ...one, of: next.name })));
      Object.assign(next, {
        pages: next.pages + 1,
        frontier: isLast ? -1 : (listed.at(-1)?.downloads ?? -1),
      });
    }
  }
}
