/** From outcomes to what a reader acts on: changes, tags, what is accepted, and why crates could not be judged. */
import { PLAIN_PASS } from '../classify/structural.js';
import type { Comparison, Series } from '../compare/compare.js';
import { isSameSource } from '../compare/rounds.js';
import type { Library } from '../model/builder-output.js';
import type { CrateResult, Report, RunPair } from '../model/report.js';
import { failsGate, isJudged } from '../model/taxonomy.js';
import { compareText, orNothing, sortedUnique } from '../util/collections.js';
import { acceptLine, AcceptList, type AcceptEntry } from './accept.js';
import { identifyChanges } from './change-identity.js';
import { groupChanges, type Hit, type IssueEntry } from './changes.js';
import { failureCauses, type CauseMember } from './failure-causes.js';
import { joinCulprits, listFaults, type ChangeIdentity, type Failure, type Fault } from './faults.js';
import { inconclusiveCauses } from './inconclusive-causes.js';
import { locatorFor, newWarnings } from './library.js';
import { Matcher } from './matching.js';
import { Annotator, inNotes } from './naming.js';
import { tagErrors, tagsOfCrate } from './tags.js';

export interface ExplainOptions {
  config?: { file: string; accept: readonly AcceptEntry[]; issues: readonly IssueEntry[] };
  /** `YYYY-MM-DD`, for entries that expire. */
  today: string;
}

export type Explanation = Pick<Report, 'changes' | 'causes' | 'config' | 'newWarnings'>;

/** Also gives the crates their tags, and marks those that the config covers as accepted. */
export function explain(
  { series, crates, libraries }: Comparison,
  { config, today }: ExplainOptions,
): Explanation {
  const accepts = new AcceptList(config?.accept ?? [], today);
  const issues = new Matcher(config?.issues ?? []);
  const annotator = new Annotator();
  const failing = series
    .flatMap((one) =>
      one.crates
        .filter(
          (crate) =>
            failsGate(crate.outcome) ||
            (crate.outcome !== 'flaky' && crate.rounds?.some(({ outcome }) => failsGate(outcome))),
        )
        .map((crate) => ({
          crate,
          series: one,
          failures: [crate, ...(crate.rounds ?? [])]
            .map((pair) => failureOf(pair, one, libraries, annotator))
            .filter((failure) => failure !== undefined),
        })),
    )
    .sort(
      (a, b) => compareText(a.crate.id, b.crate.id) || compareText(a.crate.experiment, b.crate.experiment),
    );
  joinCulprits(failing.flatMap(({ failures }) => failures));

  const hits: Hit[] = [];
  const members: CauseMember[] = [];
  for (const { crate, series: ofCrate, failures } of failing) {
    // A change stands until the version or commit that it broke is built again.
    const standing = failsGate(crate.outcome)
      ? failures.filter(({ pair }) => pair === crate || !wasRetested(pair, crate, ofCrate))
      : [];
    const open = applyAccepts(crate, standing, accepts);
    const [first, ...rest] = open.size > 0 ? open : (standing[0]?.faults ?? []);
    if (first) members.push({ crate, faults: [first, ...rest] });
    for (const failure of failures) {
      for (const fault of failure.faults) {
        const state = !standing.includes(failure) ? 'earlier' : open.has(fault) ? 'open' : 'accepted';
        hits.push({
          crate,
          series: ofCrate,
          failure,
          fault,
          state,
          issue: issues.matching(failure, fault)[0],
        });
      }
    }
  }

  const causes = failureCauses(members);
  return {
    changes: groupChanges(hits),
    causes: [
      ...causes.filter(({ outcome }) => outcome !== 'accepted'),
      ...inconclusiveCauses(crates),
      ...causes.filter(({ outcome }) => outcome === 'accepted'),
    ],
    config: config && {
      file: config.file,
      expired: orNothing(accepts.expired.map(acceptLine)),
      unused: orNothing([...accepts.unused].map(acceptLine)),
    },
    newWarnings: libraries.length > 0 ? newWarnings(crates) : [],
  };
}

function failureOf(
  pair: RunPair,
  { rounds }: Series,
  libraries: readonly Library[],
  annotator: Annotator,
): Failure | undefined {
  const end = failsGate(pair.outcome) ? pair.end?.open() : undefined;
  if (!end) return undefined;
  for (const error of end.errors ?? []) annotator.annotate(error);
  // Most starts are passes with nothing more to tell.
  const start = pair.start?.class !== 'success' || pair.start.hasWarnings ? pair.start?.open() : PLAIN_PASS;
  const whereabouts = {
    crateId: pair.id,
    locate: libraries.length > 0 ? locatorFor(end, libraries) : undefined,
  };
  const unnamed = listFaults(pair, start, end);
  const tags = tagErrors(
    unnamed.map(({ error }) => error),
    start,
    rounds.some((round) => round.end?.includes('flags=')),
  );
  let lostImport: ChangeIdentity | undefined;
  const faults: Fault[] = [];
  unnamed.forEach((fault, index) => {
    const changes = identifyChanges(fault, whereabouts);
    // A trait that cannot be imported takes its methods with it.
    const follows = inNotes(fault.error, /only be used if the trait is in scope/) && lostImport;
    if (fault.error.code === 'E0432') lostImport ??= changes[0];
    for (const change of follows ? [follows] : changes)
      faults.push(Object.assign({ change, tags: tags[index] ?? [] }, fault));
  });
  return { pair, end, faults };
}

function wasRetested(pair: RunPair, crate: CrateResult, { rounds }: Series): boolean {
  const position = ({ experiment }: RunPair): number => rounds.findIndex(({ name }) => name === experiment);
  return [crate, ...(crate.rounds ?? [])].some(
    (other) => position(other) > position(pair) && isJudged(other.end) && isSameSource(other, pair),
  );
}

/** Gives the errors that no entry covers. */
function applyAccepts(crate: CrateResult, failures: Failure[], accepts: AcceptList): Set<Fault> {
  if (failures.length === 0) return new Set();
  const faults = failures.flatMap((failure) => failure.faults);
  const reasons = failures.flatMap((failure) =>
    failure.faults.map((fault) => accepts.reasonsFor(failure, fault)),
  );
  const open = new Set(faults.filter((_, index) => reasons[index]?.length === 0));
  crate.tags = orNothing(tagsOfCrate(faults.map(({ tags }) => tags)));
  if (open.size === 0) Object.assign(crate, { outcome: 'accepted', reasons: sortedUnique(reasons.flat()) });
  return open;
}
