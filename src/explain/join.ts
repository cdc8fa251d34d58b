/** Joins errors into changes: by their ids, and then by their links. */

import { idsOf, type CrateError, type Link } from '../model/crate-error.js';
import { groupBy, grouped } from '../util/collections.js';

export type Errors = [CrateError, ...CrateError[]];

export function joinErrors(errors: CrateError[]): Errors[] {
  const joinedTo = new Map<string, string>();
  const rootOf = (id: string): string => {
    let root = id;
    for (let next; (next = joinedTo.get(root)) !== undefined;) root = next;
    if (root !== id) joinedTo.set(id, root);
    return root;
  };
  // What one macro call made is one row, and each item keeps its own id.
  const linksOf = ({ links, change: { api } }: CrateError): Link[] =>
    api?.family === undefined ? links.filter(({ isWeak }) => !isWeak) : [{ id: api.family }];
  for (const linked of grouped(
    errors.flatMap((error) => linksOf(error).map((link) => ({ error, link }))),
    ({ link }) => link.id,
  )) {
    const members = linked.map(({ error }) => error);
    if (linked[0].link.acrossRounds && hasSeveralInOneRound(members)) continue;
    const root = rootOf(linked[0].error.change.id);
    for (const other of new Set(members.map(({ change }) => rootOf(change.id))))
      if (other !== root) joinedTo.set(other, root);
  }
  return grouped(errors, ({ change }) => rootOf(change.id));
}

function hasSeveralInOneRound(errors: CrateError[]): boolean {
  return grouped(errors, ({ pair }) => pair.experiment).some(([first, ...rest]) =>
    rest.some(({ change }) => change.id !== first.change.id),
  );
}

/** As few ids as match every error, the widest first. Errors of one id need no other. */
export function coveringIds(errors: Errors): string[] {
  const ids: string[] = [];
  for (let left: CrateError[] = errors; left.length > 0;) {
    const byId = groupBy(
      [
        ...left.map((error) => ({ error, id: error.change.id })),
        ...left.flatMap((error) =>
          error.links.filter(({ isWeak }) => !isWeak).map(({ id }) => ({ error, id })),
        ),
      ],
      ({ id }) => id,
    );
    const [widest] = [...byId].reduce((best, entry) => (entry[1].length > best[1].length ? entry : best));
    ids.push(widest);
    left = left.filter((error) => !idsOf(error).includes(widest));
  }
  return ids;
}
