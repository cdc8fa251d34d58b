/** `likely:N`: the dependents that the change to the API is most likely to break. */
import { setImmediate as pause } from 'node:timers/promises';
import { compare, prerelease, valid } from 'semver';
import { NETWORK } from '../../classify/rules/fetching.js';
import type { Api } from '../../model/api-change.js';
import type { NotSearched, Search } from '../../model/builder-output.js';
import { getOrAdd, grouped, orNothing } from '../../util/collections.js';
import { messageOf } from '../../util/errors.js';
import { ownCopy, shorten } from '../../util/text.js';
import { lineOf } from '../../util/versions.js';
import { count, figure, someOf } from '../../util/words.js';
import type { NamedVersion } from '../plan/versions.js';
import { meetsRequirement } from '../tools/cargo.js';
import type { Workspace } from '../workspace/workspace.js';
import { CratesIoFailure, MOST_REQUESTS } from './crates-io.js';
import { queriesOf, rankByWords, type Match } from './search.js';
import type { Registry } from './top.js';
import { contentsOf } from './words.js';

const MOST_DIRECT = 500;
const TOP = 10;
const MOST_EARLIER_LINES = 5;
/** Cargo fetches one at a time, and starts while another does. */
const AT_ONCE = 4;

interface Candidate extends NamedVersion {
  /** Whether one of its dependencies leads to the base. */
  leadsThere: Registry['isOnTheBase'];
}

export interface Likely {
  /** The best first. */
  chosen: Match<NamedVersion>[];
  search?: Search;
}

/** `isTested`: it is among those of `top:N`. */
export async function likelyDependents(
  wanted: number,
  api: Api,
  openRegistry: () => Promise<Registry>,
  isTested: (release: NamedVersion) => boolean,
  workspace: Workspace,
): Promise<Likely> {
  const queries = api.changes.flatMap(queriesOf);
  if (queries.length === 0) return { chosen: [] };
  const registry = await openRegistry();
  const { candidates, notSearched } = await findCandidates(
    registry,
    api.changes.some(({ what, kind }) => what === 'added' && kind === 'impl'),
  );

  const sought = new Set(queries.flatMap(({ words }) => words));
  const read = new Map<Candidate, Set<string>>();
  const unfetched: { release: NamedVersion; why: string }[] = [];
  const queue = candidates.entries();
  const readOn = async (): Promise<void> => {
    for (const [index, candidate] of queue) {
      workspace.progress.doing(`Searching ${figure(index + 1)} of ${count(candidates.length, 'dependent')}`);
      try {
        const { dependencies, words } = await contentsOf(candidate, workspace);
        const held = words.split(' ').filter((word) => sought.has(word));
        if (dependencies.some(candidate.leadsThere)) read.set(candidate, new Set(held.map(ownCopy)));
      } catch (error) {
        unfetched.push({ release: candidate, why: messageOf(error) });
      }
      // With every answer in the cache, nothing else here would let the progress be shown.
      await pause();
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, readOn));

  const searched = candidates.flatMap((candidate) => {
    const words = read.get(candidate);
    return words ? { candidate, words } : [];
  });
  const matches = rankByWords(searched, queries).filter(({ candidate }) => !isTested(candidate));
  const [example] = unfetched;
  if (example)
    notSearched.push({
      what: someOf(unfetched.map(({ release }) => `${release.name} ${release.version}`).sort(), 5),
      why: shorten(example.why, 300),
      // A crate that the registry lacks would be lacking next time too.
      mayPass: unfetched.some(({ why }) => NETWORK.test(why)) || undefined,
    });
  return {
    chosen: matches.slice(0, wanted),
    search: {
      searched: searched.length,
      pastTheLimit: Math.max(0, matches.length - wanted),
      notSearched: orNothing(notSearched),
    },
  };
}

/** Whatever was found before crates.io failed is kept. */
async function findCandidates(
  { cratesIo, listing, isOnTheBase, isTaken }: Registry,
  hasNewImpl: boolean,
): Promise<{ candidates: Candidate[]; notSearched: NotSearched[] }> {
  const found = new Map<string, Candidate>();
  const add = ({ name, version }: NamedVersion, leadsThere: Candidate['leadsThere']): unknown =>
    isTaken(name) || getOrAdd(found, `${name} ${version}`, () => ({ name, version, leadsThere }));
  const notSearched: NotSearched[] = [];
  const top: NamedVersion[] = [];
  const tooMany = `crates.io is asked at most ${MOST_REQUESTS} times`;
  let failure: CratesIoFailure | undefined;
  const search = async (what: string, find: () => Promise<unknown>): Promise<void> => {
    try {
      if (!failure) await find();
    } catch (error) {
      if (!(error instanceof CratesIoFailure)) throw error;
      failure = error;
    }
    if (failure) notSearched.push({ what, why: failure.why, mayPass: true });
  };
  const searchTheTop = (what: string, find: (release: NamedVersion) => Promise<void>): Promise<void> =>
    search(what, async () => {
      for (const release of top) {
        if (cratesIo.requests >= MOST_REQUESTS) return void notSearched.push({ what, why: tooMany });
        await find(release);
      }
    });
  await search('the less downloaded dependents', async () => {
    for await (const release of listing) {
      if (top.length < TOP && !isTaken(release.name)) top.push(release);
      add(release, isOnTheBase);
      if (found.size >= MOST_DIRECT) break;
    }
  });
  await searchTheTop("the top ten's earlier releases", async ({ name, version }) => {
    for (const earlier of earlierLines(await cratesIo.versionsOf(name), version))
      add({ name, version: earlier }, isOnTheBase);
  });
  if (hasNewImpl)
    await searchTheTop("the top ten's own dependents", async ({ name, version }) => {
      const leadsThere: Candidate['leadsThere'] = ([needed, requirement]) =>
        isOnTheBase([needed, requirement]) || (needed === name && meetsRequirement(version, requirement));
      for (const release of (await cratesIo.dependentsOf(name, 1)).listed)
        if (leadsThere([name, release.requirement])) add(release, leadsThere);
    });
  if (!failure && listing.unasked.length > 0)
    notSearched.push({ what: `the dependents of ${someOf(listing.unasked, 5)}`, why: tooMany });
  return { candidates: [...found.values()], notSearched };
}

/** The newest release of each of the last few lines before `current`'s. */
export function earlierLines(versions: string[], current: string): string[] {
  const earlier = versions.filter(
    (version) =>
      valid(version) &&
      !prerelease(version) &&
      lineOf(version) !== lineOf(current) &&
      valid(current) &&
      compare(version, current) < 0,
  );
  return grouped(earlier.sort(compare).reverse(), lineOf)
    .slice(0, MOST_EARLIER_LINES)
    .map(([newest]) => newest);
}
