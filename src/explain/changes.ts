/** Groups errors into changes, and puts those in order. */

import type { Acceptance } from '../compare/accept.js';
import type { Series } from '../compare/compare.js';
import { acceptLine, type IssueEntry } from '../config/entries.js';
import { entriesMatching } from '../config/matching.js';
import { asPackage } from '../crater/crate-id.js';
import { BUILDER_MODE, type Bisected } from '../model/builder-output.js';
import { idsOf, type CrateError } from '../model/crate-error.js';
import { isTestError, packageId } from '../model/errors.js';
import type { Change, ChangeName, CrateResult, Experiment, Via } from '../model/report.js';
import { TAGS } from '../model/taxonomy.js';
import {
  compareNumerically,
  compareText,
  groupBy,
  grouped,
  orNothing,
  sortedUnique,
} from '../util/collections.js';
import { quote, someOf } from '../util/words.js';
import { coveringIds, joinErrors, type Errors } from './join.js';
import { KnownFixes } from './known-fixes.js';
import { withTheRest } from './library/titles.js';

/** Their rule's advice adds nothing to the error. */
const SELF_EXPLAINING = new Set(['compile', 'lint', 'test']);
/** `earlier`: it is from a round that does not stand. */
const STATES = ['open', 'accepted', 'earlier'] as const;
type State = (typeof STATES)[number];

export function groupChanges(
  { errors, open }: Acceptance,
  series: Series[],
  issues: readonly IssueEntry[],
  commits: Bisected[],
): Change[] {
  const seriesByName = new Map(series.flatMap((one) => one.rounds.map(({ name }) => [name, one] as const)));
  const seriesOf = ({ pair }: CrateError): Series | undefined => seriesByName.get(pair.experiment);
  const fixes = new Map(
    [...groupBy(errors, seriesOf)].map(([one, ofSeries]) => [
      one,
      new KnownFixes(one ?? { crates: [], rounds: [] }, ofSeries),
    ]),
  );
  const issuesOf = entriesMatching(issues);
  const stateOf = (error: CrateError): State =>
    open.has(error) ? 'open' : error.stands ? 'accepted' : 'earlier';

  const ranked = joinErrors(errors).map((all) => {
    // A change that is open anywhere is shown where it is open.
    const state = STATES.find((candidate) => all.some((error) => stateOf(error) === candidate)) ?? 'open';
    const shown = all.filter((error) => stateOf(error) === state) as Errors;
    const [issue] = all.flatMap(issuesOf);
    const ids = new Set(commits.length > 0 ? all.flatMap(idsOf) : []);
    const found = commits
      .filter((one) => one.ids.some((id) => ids.has(id)))
      .sort((a, b) => Number(!a.commit) - Number(!b.commit))[0];
    const change: Change = {
      ...describe(shown, all, state),
      status: statusOf(all, seriesOf),
      via: viaOf(shown, (error) => fixes.get(seriesOf(error))),
      bisected: found && {
        commit: found.commit,
        subject: found.subject,
        orEarlier: found.orEarlier,
        whyNot: found.whyNot,
      },
      issue: issue?.url,
      issueTitle: issue?.title,
    };
    return {
      change,
      first: shown[0],
      crates: [...new Set(shown.map(({ crate }) => crate))],
      rank: rankOf(shown, state),
    };
  });
  ranked.sort(
    (a, b) =>
      a.rank - b.rank ||
      b.crates.length - a.crates.length ||
      tieBreak(a.first) - tieBreak(b.first) ||
      compareText(a.change.id, b.change.id),
  );

  // Each crate is counted under the first of its changes.
  const counted = new Set<CrateResult>();
  return ranked.map(({ change, crates }) => {
    if (change.outcome === 'passed') return { ...change, goneFrom: crates };
    const isOurs = (crate: CrateResult): boolean =>
      !counted.has(crate) && (change.outcome === 'accepted') === (crate.outcome === 'accepted');
    const placed = {
      ...change,
      crates: crates.filter(isOurs),
      alsoHits: crates.filter((crate) => !isOurs(crate)),
    };
    for (const crate of placed.crates) counted.add(crate);
    return placed;
  });
}

/** ICEs, then what breaks stable code with no warning, then the rest. */
function rankOf(errors: Errors, state: State): number {
  const rank = errors[0].kind === 'compiler-bug' ? 0 : errors.some(({ tags }) => tags.length === 0) ? 1 : 2;
  return 3 * STATES.indexOf(state) + rank;
}

function tieBreak({ change, kind }: CrateError): number {
  return kind === 'test' && change.generic ? 2 : Number(kind === 'lint');
}

function describe(errors: Errors, inEveryRound: Errors, state: State): Omit<Change, 'via'> {
  const ids = coveringIds(inEveryRound);
  const joins = sortedUnique(inEveryRound.map((error) => error.change.id));
  const example = bestExample(errors);
  const { change, pair, end } = example;
  // What joins errors says more than a message that any mistake can give. Alone, a failed test is known by its name.
  const titled = example.links.filter(({ title, isWeak }) => title !== undefined && !isWeak);
  const wantsLinkTitle = change.generic !== undefined && (joins.length > 1 || !isTestError(example));
  const linkTitle = wantsLinkTitle
    ? (titled.find(({ id }) => ids.includes(id)) ?? (isTestError(example) ? undefined : titled[0]))?.title
    : undefined;
  const api = orNothing([...new Set(errors.flatMap((error) => error.change.api ?? []))]);
  const broke = errors.some(({ crate }) => crate.outcome === 'regressed') ? 'regressed' : 'failed';
  return {
    id: ids[0] ?? change.id,
    title: linkTitle ?? (api ? withTheRest(change.title, api.length - 1) : titleOf(change, errors)),
    titleEndsIn: linkTitle === undefined && !api ? change.titleEndsIn : undefined,
    api,
    joins: joins.length > 1 ? joins : undefined,
    outcome: ({ open: broke, accepted: 'accepted', earlier: 'passed' } as const)[state],
    generic: linkTitle === undefined ? change.generic : undefined,
    tags: orNothing(TAGS.filter((tag) => errors.every(({ tags }) => tags.includes(tag)))),
    // One issue covers every method that std will ever add, so it tracks none.
    announcedBy: errors
      .map(({ foretoldBy }) => foretoldBy)
      .find((warning) => warning?.issue !== undefined && warning.lint !== 'unstable_name_collisions'),
    errors,
    crates: [],
    alsoHits: [],
    place: change.place ?? errors.find((error) => error.change.place)?.change.place,
    accept: state === 'open' ? acceptLine({ change: ids }) : undefined,
    example: {
      pair,
      error: example,
      rule: example.decides && !SELF_EXPLAINING.has(example.kind) ? end.rule : undefined,
      log: end.log,
      url: end.url,
    },
  };
}

/** It names its change, shows the whole error, passed at the start, can be had from crates.io, has no other error, and is in the crate's own code. */
function bestExample(errors: Errors): CrateError {
  const amounts = groupBy(errors, ({ pair }) => pair);
  const score = (error: CrateError): number => {
    const hasNoOther = (amounts.get(error.pair)?.length ?? 0) >= (error.end.errors?.length ?? 0);
    const traits = [
      error.change.generic === undefined,
      error.change.kind === 'call-into-std',
      error.excerpt ?? error.evidence,
      error.pair.start?.class === 'success',
      error.change.place,
      asPackage(error.crate.id),
      hasNoOther,
      !error.inDependency,
    ];
    return traits.reduce((sum: number, trait) => 2 * sum + Number(Boolean(trait)), 0);
  };
  return errors.reduce((best, error) => (score(error) > score(best) ? error : best));
}

/** It names every member of a family of items. */
function titleOf({ title, item }: ChangeName, errors: Errors): string {
  const items = grouped(sortedUnique(errors.map(({ change }) => change.item)), (name) =>
    name.split('::').at(-1),
  ).map((same) => (item !== undefined && same.includes(item) ? item : same[0]));
  return item === undefined || items.length < 2
    ? title
    : title.replace(quote(item), () => someOf(items.map(quote), 3));
}

function statusOf(errors: Errors, seriesOf: (error: CrateError) => Series | undefined): Change['status'] {
  const roundsOf = (error: CrateError): Experiment[] => seriesOf(error)?.rounds ?? [];
  // The builder's second round is part of one run.
  const inRounds = errors.filter(
    (error) => roundsOf(error).length > 1 && roundsOf(error)[0]?.mode !== BUILDER_MODE,
  );
  if (inRounds.length === 0) return undefined;
  if (!errors.some(({ stands }) => stands)) return 'gone';
  const isInLast = (error: CrateError): boolean => error.pair.experiment === roundsOf(error).at(-1)?.name;
  if (inRounds.some(isInLast)) return inRounds.every(isInLast) ? 'new' : 'still-there';
  return 'not-retested';
}

function viaOf(errors: Errors, fixesFor: (error: CrateError) => KnownFixes | undefined): Via[] {
  const byDependency = groupBy(errors, (error) =>
    error.inDependency && error.package ? packageId(error.package) : '',
  );
  return [...byDependency.values()]
    .flatMap((through) => {
      const [{ inDependency, package: culprit }] = through;
      if (!inDependency || !culprit) return [];
      return {
        culprit,
        crates: new Set(through.map(({ crate }) => crate)).size,
        ...fixesFor(through[0])?.of(culprit, errors),
      };
    })
    .sort((a, b) => b.crates - a.crates || compareNumerically(packageId(a.culprit), packageId(b.culprit)));
}
