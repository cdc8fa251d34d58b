/** Which entries of the config file match an error. */

import picomatch from 'picomatch';
import { withoutVersion } from '../crater/crate-id.js';
import { idsOf, type CrateError } from '../model/crate-error.js';
import { culpritOf, packageId } from '../model/errors.js';
import type { Cause } from '../model/taxonomy.js';
import { groupBy } from '../util/collections.js';
import type { MatchKeys } from './entries.js';

/** A later rule may know such an error better. An entry that gives its signature still means that error. */
const VAGUE_CAUSES: Cause[] = ['unrecognised', 'build-script', 'unresolvable'];

/** Gives the entries that match an error. Long lists are of the lines that reports offer, so those are looked up by id. */
export function entriesMatching<Entry extends MatchKeys>(
  entries: readonly Entry[],
): (error: CrateError) => Entry[] {
  const filed = entries.flatMap((entry) => {
    const matches = matcherOf(entry);
    return [entry.change].flat().map((id) => ({ id, entry, matches }));
  });
  const byChange = groupBy(filed, ({ id }) => id);
  return (error) =>
    [...idsOf(error), undefined]
      .flatMap((id) => byChange.get(id) ?? [])
      .filter(({ matches }) => matches(error))
      .map(({ entry }) => entry);
}

function matcherOf({
  crate,
  culprit,
  code,
  test,
  cause,
  signature,
  tag,
}: MatchKeys): (error: CrateError) => boolean {
  const [fitsCrate, fitsCulprit, fitsTest] = [globOf(crate), globOf(culprit), globOf(test)];
  // A dependency's error is accepted by naming the dependency. A code can only narrow that.
  const hasCode = (error: CrateError): boolean =>
    error.code === undefined || culpritOf(error)
      ? culprit !== undefined && (error.end.errors ?? []).some((other) => other.code === code)
      : error.code === code;
  const hasCause = (error: CrateError): boolean =>
    cause === error.cause ||
    (error.culprit !== undefined && cause === error.end.cause) ||
    (signature !== undefined && VAGUE_CAUSES.some((vague) => vague === cause));
  return (error) =>
    (signature === undefined || signature === error.signature) &&
    (tag === undefined || error.tags.includes(tag)) &&
    (code === undefined || hasCode(error)) &&
    (cause === undefined || hasCause(error)) &&
    (crate === undefined || crate === withoutVersion(error.pair.id) || fitsCrate(error.pair.id)) &&
    (culprit === undefined ||
      culprit === error.culprit?.name ||
      fitsCulprit(error.culprit && packageId(error.culprit))) &&
    (test === undefined || fitsTest(error.test));
}

function globOf(glob = '*'): (text: string | undefined) => boolean {
  const [literalStart = ''] = glob.includes('|') ? [] : glob.split(/[*?[{(\\".]/, 1);
  let fits: ((text: string) => boolean) | undefined;
  return (text) =>
    text !== undefined &&
    text.startsWith(literalStart) &&
    (text === glob ||
      (fits ??= picomatch(glob, { bash: true, dot: true, nonegate: true, noextglob: true }))(text));
}
