/** What the change does to the library's API. Where rustdoc cannot tell, that costs the names and no verdict. */

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { apiChangeSchema, isBreaking, type Api, type ApiChange } from '../../model/api-change.js';
import { SIDES, type Side } from '../../model/taxonomy.js';
import { groupBy, orNothing, sortedUnique } from '../../util/collections.js';
import { messageOf } from '../../util/errors.js';
import { shorten } from '../../util/text.js';
import type { Snapshot } from '../library/change.js';
import type { Progress } from '../progress.js';
import { filesUnder } from '../tools/folders.js';
import type { Workspace } from '../workspace/workspace.js';
import type { FoundChange } from './difference.js';
import { changesBetween, FEATURE_SETS, mergeFeatureSets, type FeatureSet } from './feature-sets.js';
import { Doc } from './json.js';
import { manifestChanges } from './manifest.js';
import { Places } from './places.js';
import { optionalFeatures, PackageDocs, withSiblings } from './rustdoc.js';
import { Surface } from './surface.js';

/** The plan goes into the report. What can break someone is kept first. */
const MOST_CHANGES = 5000;

export async function readApiChanges(workspace: Workspace): Promise<Api | undefined> {
  const { subject } = workspace;
  if (subject.kind !== 'library') return undefined;
  const { start, end, tested } = subject.change;
  const packages = withSiblings(
    tested.map(({ name }) => name),
    [...end.members, ...start.members],
  );
  const docsOf = (snapshot: Snapshot): PackageDocs[] =>
    snapshot.members
      .filter(({ name }) => packages.some((one) => one.name === name))
      .map((member) => new PackageDocs(member, snapshot, subject, workspace));
  const docs = { start: docsOf(start), end: docsOf(end) };
  const pairs = docs.end.flatMap(({ member: after }) =>
    docs.start
      .filter(({ member }) => member.name === after.name)
      .map(({ member: before }) => ({ before, after })),
  );
  const mayGate =
    pairs.some(({ before, after }) => !isDeepStrictEqual(before.features, after.features)) ||
    !isDeepStrictEqual(cfgLines(start), cfgLines(end));

  const unknown = new Map<string, string>();
  const surfaces = new Map<FeatureSet, Record<Side, Surface>>();
  const hasNewFeatures = pairs.some(({ before, after }) =>
    optionalFeatures(after).some((feature) => !optionalFeatures(before).includes(feature)),
  );
  const isNeeded = { all: true, earlier: hasNewFeatures, default: true, none: mayGate };
  for (const set of FEATURE_SETS.filter((one) => isNeeded[one])) {
    const sides = await surfacesWith(set, docs, unknown, workspace.progress);
    if (sides) surfaces.set(set, sides);
  }
  const found = new Map([...surfaces].map(([set, sides]) => [set, changesBetween(sides.start, sides.end)]));

  const places = new Places({ start: start.folder, end: end.folder });
  const changes: ApiChange[] = [];
  const namesFrom = (crate: string): string[] =>
    sortedUnique([...surfaces.values()].flatMap((sides) => [...(sides.end.foreignNames.get(crate) ?? [])]));
  for (const { before, after } of pairs)
    for (const change of manifestChanges(before, after, namesFrom))
      if (change.kind !== 'dependency' || !packages.some(({ name }) => name === change.path))
        changes.push({ ...change, place: await places.inManifest(change, after) });
  const ofItems = mergeFeatureSets(
    found,
    changes.some(({ kind }) => kind === 'default'),
  ).sort((a, b) => rankOf(a) - rankOf(b));
  const familyOf = ({ what, spans: [span] }: FoundChange): string =>
    `${what}:${span?.file ?? ''}:${span?.lines[0] ?? 0}:${span?.column ?? 0}`;
  const families = groupBy(
    ofItems.filter(({ isMadeHere }) => isMadeHere),
    familyOf,
  );
  for (const change of ofItems.slice(0, MOST_CHANGES)) {
    const family =
      change.isMadeHere && (families.get(familyOf(change))?.length ?? 0) > 1 ? familyOf(change) : undefined;
    const what = change.aspect === 'needs-feature' ? 'changed' : change.what;
    changes.push(apiChangeSchema.parse({ ...change, what, family, ...(await places.ofItem(change)) }));
  }
  return {
    changes,
    leftOut: ofItems.length > MOST_CHANGES ? ofItems.length - MOST_CHANGES : undefined,
    unknown: orNothing([...unknown].map(([name, why]) => ({ package: name, why }))),
    isUnread: surfaces.size === 0 || undefined,
  };
}

function rankOf(change: FoundChange): number {
  return isBreaking(change) ? 0 : change.what === 'deprecated' ? 1 : change.isForeign ? 2 : 3;
}

/**
 * A package that cannot be documented with these features on both sides has its default ones instead.
 * One that cannot be with those either is left out, and named in `unknown`.
 */
async function surfacesWith(
  set: FeatureSet,
  docs: Record<Side, PackageDocs[]>,
  unknown: Map<string, string>,
  { doing }: Progress,
): Promise<Record<Side, Surface> | undefined> {
  const read: Record<Side, Doc[]> = { start: [], end: [] };
  for (const name of sortedUnique([...docs.end, ...docs.start].map(({ member }) => member.name))) {
    doing(`Reading the API of ${name}`);
    const attempt = async (features: FeatureSet): Promise<void> => {
      const both: [Side, Doc][] = [];
      for (const side of SIDES)
        for (const one of docs[side].filter(({ member }) => member.name === name)) {
          const answer = await one.with(features);
          if ('why' in answer) throw new Error(answer.why);
          both.push([side, new Doc(answer.json, name, one.folder)]);
        }
      for (const [side, doc] of both) read[side].push(doc);
    };
    await attempt(set)
      .catch(() => attempt('default'))
      .catch((error: unknown) => unknown.set(name, shorten(messageOf(error), 300)));
  }
  return read.end.length === 0 ? undefined : { start: new Surface(read.start), end: new Surface(read.end) };
}

/** Only a change to one of these can put an item behind a default feature, so only then is the API read with no features. */
function cfgLines({ folder, members }: Snapshot): string[] {
  return members.flatMap((member) =>
    filesUnder(join(folder, member.folder))
      .filter((file) => file.endsWith('.rs'))
      .flatMap((file) => readFileSync(join(folder, member.folder, file), 'utf8').match(/cfg.*\n.*/g) ?? []),
  );
}
