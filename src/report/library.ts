/** What every format says of a library's change. Text from logs stands between backticks. */
import valid from 'semver/functions/valid.js';
import { apisOf } from '../explain/library/names.js';
import { describeApiChange, withTheRest } from '../explain/library/titles.js';
import { isBreaking } from '../model/api-change.js';
import type { ConfigChange } from '../model/builder-output.js';
import type { NewWarning, Report } from '../model/report.js';
import type { SourcePlace } from '../model/run.js';
import { grouped, present, sortedUnique } from '../util/collections.js';
import { lineOf } from '../util/versions.js';
import { count, figure, joined, quote, someOf } from '../util/words.js';
import { dependentListings, nameOf, type Listing } from './dependents.js';
import { vocabularyOf } from './vocabulary.js';

const MOST_USES = 30;

/** `1.4.2 → 1.4.3`. The package is named where the others do not agree on that. */
export function describeBump({ builds }: Report): string | undefined {
  const all = builds.flatMap(({ versions = [] }) => versions);
  const { name = '', from = '', to = '' } = all.find((one) => one.from !== one.to) ?? {};
  if (!valid(from) || !valid(to)) return undefined;
  const whose = all.every((other) => other.from === from && other.to === to) ? '' : `with ${quote(name)} `;
  return `${whose}${from} → ${to}${lineOf(from) === lineOf(to) ? '' : ', a major bump'}`;
}

/** With its bump, or else with the version that all its packages have. */
export function describeLibrary(report: Report): string {
  const all = report.builds.flatMap(({ versions = [] }) => versions);
  const [only = '', other] = sortedUnique(all.flatMap(({ from, to }) => [from, to]));
  return joined(' ', [
    vocabularyOf(report).name,
    describeBump(report) ?? (!other && valid(only) !== null && only),
  ]);
}

export interface UnusedBreak {
  title: string;
  place?: SourcePlace;
}

/** The removals and changes that broke no one who was built. */
export function unusedBreaks({ builds, changes }: Report): UnusedBreak[] {
  const tied = new Set(changes.flatMap(({ api = [] }) => api).map((change) => change.family ?? change));
  const unused = apisOf(builds)
    .flatMap((api) => api.changes)
    .filter(
      (change) =>
        isBreaking(change) &&
        !change.hidden &&
        !change.byDefaultFeatures &&
        !tied.has(change.family ?? change),
    );
  return grouped(unused, (change) => change.family ?? change).map(([first, ...rest]) => ({
    title: withTheRest(describeApiChange(first), rest.length),
    place: first.place,
  }));
}

export function describePlace({ file, line }: SourcePlace): string {
  return quote(`${file}:${line}`);
}

export function describeUses({ uses }: NewWarning): string[] {
  const shown = uses.slice(0, MOST_USES).map((use) => `${nameOf(use)} ${describePlace(use)}`);
  return uses.length > MOST_USES ? [...shown, `${figure(uses.length - MOST_USES)} more`] : shown;
}

export function apiListings(report: Report): Listing[] {
  const unused = unusedBreaks(report);
  const leftOut = apisOf(report.builds).reduce((sum, api) => sum + (api.leftOut ?? 0), 0);
  const items = unused.map(({ title, place }) => `${title}${place ? `, at ${describePlace(place)}` : ''}`);
  if (items.length === 0) return [];
  const more = leftOut > 0 ? [`${count(leftOut, 'further change')} did not fit into the builder's plan`] : [];
  return [
    {
      title: `${count(unused.length, 'removal or change', 'removals or changes')} in the API broke no one who was built`,
      items: [...items, ...more],
    },
  ];
}

/** Every list that is there for whoever wants it. */
export function listingsOf(report: Report): Listing[] {
  return [...apiListings(report), ...dependentListings(report)];
}

const LISTS: Record<ConfigChange['list'], string> = {
  dependents: 'the dependent',
  accept: 'the accept entry',
  rules: 'the rule',
};

/** These are never folded away. */
export function libraryNotes({ builds, config, changes }: Report): string[] {
  const edits = (builds[0]?.configChanges ?? []).map(
    ({ list, what, entry }) =>
      `${what === 'added' ? 'adds' : what === 'removed' ? 'removes' : 'changes'} ${LISTS[list]} ${quote(entry)}`,
  );
  const unknown = apisOf(builds).flatMap((api) => api.unknown ?? []);
  const hasOpenChanges = changes.some(({ accept, id }) => accept !== undefined && id.includes('@'));
  return present([
    edits.length > 0 && `In the config file, this change ${someOf(edits, 20)}.`,
    ...unknown
      .slice(0, 3)
      .map(
        (one) =>
          `The API of ${quote(one.package)} could not be read (${quote(one.why)}), so its errors are named by their messages alone.`,
      ),
    ...new Set(
      builds
        .flatMap(({ search }) => search?.notSearched ?? [])
        .map(({ what, why }) => `Not searched: ${quote(what)} (${quote(why)}).`),
    ),
    hasOpenChanges &&
      config?.unusedChanges !== undefined &&
      `No change here has the id ${someOf(config.unusedChanges.map(quote), 3)}. An id holds for one version of the library: to accept a break, use the line that this report offers.`,
  ]);
}
