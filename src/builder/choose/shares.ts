/** How jobs divide the dependents. Each job makes the whole choice, and keeps its part. */

import { crc32 } from 'node:zlib';
import { compareText } from '../../util/collections.js';
import type { Share } from '../options.js';

/** The user's list is the same in every job, so it is dealt out evenly. */
export function namedOfShare<T extends { id: string }>(named: T[], { part, of }: Share): T[] {
  const byName = named.toSorted((a, b) => compareText(a.id, b.id));
  return named.filter((dependent) => byName.indexOf(dependent) % of === part - 1);
}

/** By name, so that a change of rank between two jobs loses none. */
export function isOfShare({ name }: { name: string }, { part, of }: Share): boolean {
  return crc32(name) % of === part - 1;
}
