/** Groups errors into changes, and puts those in order. */
import type { Series } from '../compare/compare.js';
import { BUILDER_MODE } from '../model/builder-output.js';
import { packageId } from '../model/errors.js';
import type { Change, CrateResult, Via } from '../model/report.js';
import { TAGS } from '../model/taxonomy.js';
import {
  compareNumerically,
  compareText,
  getOrAdd,
  groupBy,
  orNothing,
  sortedUnique,
} from '../util/collections.js';
import { quote, someOf } from '../util/words.js';
import { acceptLine } from './accept.js';
import type { Failure, Fault } from './faults.js';
import { KnownFixes } from './known-fixes.js';
import type { MatchKeys } from './matching.js';

export interface IssueEntry extends MatchKeys {
  url: string;
  title?: string;
}

/** One error of one crate. */
export interface Hit {
  crate: CrateResult;
  series: Series;
  failure: Failure;
  fault: Fault;
  /** `earlier`: it is from a round that does not stand. */
  state: 'open' | 'accepted' | 'earlier';
  issue?: IssueEntry;
}

type Hits = [Hit, ...Hit[]];

/** Their rule's advice adds nothing to the error. */
const SELF_EXPLAINING = new Set(['compile', 'lint', 'test']);
const STATES = ['open', 'accepted', 'earlier'] as const;

export function groupChanges(all: Hit[]): Change[] {
  const fixes = knownFixes(all);
  const ranked = [...groupBy(all, ({ fault }) => fault.change.id).values()]
    .map((ofChange) => {
      // A change that is open anywhere is shown where it is open.
      const state = STATES.find((candidate) => ofChange.some((hit) => hit.state === candidate));
      const hits = ofChange.filter((hit) => hit.state === state) as Hits;
      const crates = [...new Set(hits.map(({ crate }) => crate))];
      return { change: describe(hits, ofChange, fixes), hits, crates, rank: rankOf(hits) };
    })
    .sort(
      (a, b) =>
        a.rank - b.rank ||
        b.crates.length - a.crates.length ||
        tieBreak(a.hits[0]) - tieBreak(b.hits[0]) ||
        compareText(a.change.id, b.change.id),
    );

  // Each crate is counted under the first of its changes.
  const counted = new Set<CrateResult>();
  for (const { change, crates } of ranked) {
    if (change.outcome === 'passed') change.goneFrom = crates;
    else
      for (const crate of crates) {
        const counts =
          !counted.has(crate) && (change.outcome === 'accepted') === (crate.outcome === 'accepted');
        (counts ? change.crates : change.alsoHits).push(crate);
        if (counts) counted.add(crate);
      }
  }
  return ranked.map(({ change }) => change);
}

/** ICEs, then what breaks stable code with no warning, then the rest. */
function rankOf(hits: Hits): number {
  const [{ state, fault }] = hits;
  const rank =
    fault.error.kind === 'compiler-bug' ? 0 : hits.some((hit) => hit.fault.tags.length === 0) ? 1 : 2;
  return 3 * STATES.indexOf(state) + rank;
}

function tieBreak({ fault: { change, error } }: Hit): number {
  return error.kind === 'test' && change.generic ? 2 : Number(error.kind === 'lint');
}

function describe(hits: Hits, inEveryRound: Hit[], fixes: Map<Series, KnownFixes>): Change {
  const example = hits.reduce((best, hit) => (simplicity(hit) > simplicity(best) ? hit : best));
  const { failure, fault, state } = example;
  const { id, generic } = fault.change;
  const isRegression = hits.some(({ crate }) => crate.outcome === 'regressed');
  const issue = inEveryRound.find((hit) => hit.issue)?.issue;
  return {
    id,
    title: titleOf(fault, hits),
    outcome:
      state === 'open'
        ? isRegression
          ? 'regressed'
          : 'failed'
        : state === 'accepted'
          ? 'accepted'
          : 'passed',
    generic,
    tags: orNothing(TAGS.filter((tag) => hits.every((hit) => hit.fault.tags.includes(tag)))),
    status: statusOf(inEveryRound),
    crates: [],
    alsoHits: [],
    via: viaOf(hits, fixes),
    place: fault.change.place ?? hits.find((hit) => hit.fault.change.place)?.fault.change.place,
    issue: issue?.url,
    issueTitle: issue?.title,
    accept: state === 'open' ? acceptLine({ change: id }) : undefined,
    example: {
      pair: failure.pair,
      error: fault.error,
      rule: fault.decides && !SELF_EXPLAINING.has(fault.error.kind) ? failure.end.rule : undefined,
      log: failure.end.log,
      url: failure.end.url,
    },
  };
}

/** The best example shows the whole error, has no other, is in the crate's own code, and can be had from crates.io. */
function simplicity({ crate, failure, fault }: Hit): number {
  const { error, change } = fault;
  const hasNoOther = failure.faults.every((other) => other.change.id === change.id);
  const traits = [
    error.excerpt ?? error.evidence,
    change.place,
    crate.id.startsWith('reg/'),
    hasNoOther,
    !error.inDependency,
  ];
  return traits.reduce((score: number, trait) => 2 * score + Number(Boolean(trait)), 0);
}

/** It names every member of a family of items. */
function titleOf({ change: { title, item } }: Fault, hits: Hit[]): string {
  const items = sortedUnique(hits.map(({ fault }) => fault.change.item));
  return item === undefined || items.length < 2
    ? title
    : title.replace(quote(item), () => someOf(items.map(quote), 3));
}

function statusOf(hits: Hit[]): Change['status'] {
  // The builder's second round is part of one run.
  const inRounds = hits.filter(
    ({ series: { rounds } }) => rounds.length > 1 && rounds[0]?.mode !== BUILDER_MODE,
  );
  if (inRounds.length === 0) return undefined;
  const isInLast = ({ series, failure }: Hit): boolean =>
    failure.pair.experiment === series.rounds.at(-1)?.name;
  if (inRounds.some(isInLast)) return inRounds.every(isInLast) ? 'new' : 'still-there';
  return hits.every(({ state }) => state === 'earlier') ? 'gone' : 'not-retested';
}

function dependencyOf({ fault: { error } }: Hit): string | undefined {
  return error.inDependency && error.package ? packageId(error.package) : undefined;
}

function knownFixes(hits: Hit[]): Map<Series, KnownFixes> {
  const names = new Map<Series, Set<string>>();
  for (const {
    series,
    fault: { error },
  } of hits)
    if (error.inDependency && error.package) getOrAdd(names, series, () => new Set()).add(error.package.name);
  return new Map([...names].map(([series, ofSeries]) => [series, new KnownFixes(series.crates, ofSeries)]));
}

function viaOf(hits: Hit[], fixes: Map<Series, KnownFixes>): Via[] {
  return [...groupBy(hits, dependencyOf)]
    .flatMap(([culprit, through]) =>
      culprit === undefined
        ? []
        : {
            culprit,
            crates: new Set(through.map(({ crate }) => crate)).size,
            ...fixes.get(through[0].series)?.of(culprit),
          },
    )
    .sort((a, b) => b.crates - a.crates || compareNumerically(a.culprit, b.culprit));
}
