/** The filters live in the address, so that a view can be reloaded and shared. */
import type { Store } from './store.js';

const FILTER_NAMES = ['q', 'outcome', 'class', 'cause', 'root'] as const;
export type Filters = Record<(typeof FILTER_NAMES)[number], string>;

export function filtersInAddress(): Filters {
  const parameters = new URLSearchParams(location.hash.slice(1));
  return Object.fromEntries(FILTER_NAMES.map((name) => [name, parameters.get(name) ?? ''])) as Filters;
}

export function addressOf(filters: Partial<Filters>): string {
  return `#${new URLSearchParams(Object.entries(filters).filter(([, value]) => value)).toString()}`;
}

/** The numbers of the rows that match. Every word of the search must be in the crate's name, its line or its root cause. */
export function matchingRows({ rows, causes }: Store, filters: Filters): number[] {
  const words = filters.q
    .split(/\s+/)
    .filter(Boolean)
    .map((word) => {
      const pattern = new RegExp(word.replace(/[^\w]/g, '\\$&'), 'i');
      return { pattern, roots: causes.map(({ title, id }) => pattern.test(title) || pattern.test(id)) };
    });
  const wantedRoot = filters.root ? causes.findIndex(({ id }) => id === filters.root) : undefined;
  const matches: number[] = [];
  rows.forEach(([id, outcome, runClass, cause, root, line], index) => {
    if ((filters.outcome && outcome !== filters.outcome) || (filters.class && runClass !== filters.class))
      return;
    if (
      (filters.cause && cause !== filters.cause) ||
      (wantedRoot !== undefined && (root !== wantedRoot || root < 0))
    )
      return;
    if (words.every(({ pattern, roots }) => roots[root] || pattern.test(id) || pattern.test(line)))
      matches.push(index);
  });
  return matches;
}
