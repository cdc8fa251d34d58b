/** `top:N`: the most downloaded dependents, from the API of crates.io. */

import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { crc32 } from 'node:zlib';
import * as z from 'zod/mini';
import type { DependentSettings } from '../../config/schema.js';
import { download, HttpStatusError } from '../../input/download.js';
import { groupBy } from '../../util/collections.js';
import { messageOf, UsageError } from '../../util/errors.js';
import type { LibraryChange } from '../library/change.js';
import { ReleaseLines } from '../library/versions.js';
import type { Share } from '../options.js';
import { amountWanted } from '../sources/list.js';
import { releaseSource } from '../sources/registry.js';
import type { Dependent } from '../sources/source.js';
import { meetsRequirement } from '../tools/cargo.js';

const PAGE_SIZE = 100;
/** A library that most dependents have left behind would otherwise be asked about for minutes. */
const MOST_PAGES = 20;
/** Its policy allows one request a second. */
const INTERVAL = 1050;
/** For each that is wanted. */
const CANDIDATES = 3;

const nameOrVersion = z.string().check(z.regex(/^\w[\w.+-]*$/));
const pageSchema = z.object({
  dependencies: z.array(z.object({ version_id: z.number(), req: z.string(), downloads: z.number() })),
  versions: z.array(z.object({ id: z.number(), crate: nameOrVersion, num: nameOrVersion })),
  meta: z.object({ total: z.number() }),
});

/** This share's candidates, the best first, and how many of them it has to test. */
export interface Ranking {
  candidates: Dependent[];
  wanted: number;
}

export function cratesIoAddress(): string {
  return (process.env.CRATER_TRIAGE_CRATES_IO || 'https://crates.io').replace(/\/$/, '');
}

/** Shares divide the candidates by name, so that a change of rank between two jobs loses none. */
export async function rankDependents(
  settings: DependentSettings,
  { tested, end }: LibraryChange,
  lines: ReleaseLines,
  named: Dependent[],
  share: Share,
): Promise<Ranking> {
  const wanted = amountWanted(settings);
  const taken = [
    ...end.members.map(({ name }) => name),
    ...named.filter(({ kind }) => kind === 'release').map(({ argument }) => argument.replace(/@.*/, '')),
  ];
  const ask = pacedRequests();
  const found: { name: string; version: string; downloads: number }[] = [];
  for (const library of tested) {
    const versions = [library.version, (await lines.newestRelease(library)) ?? library.version];
    const enough = found.length + CANDIDATES * wanted;
    for (let page = 1; page <= MOST_PAGES && found.length < enough; page++) {
      const answer = await ask(`${library.name}/reverse_dependencies?page=${page}&per_page=${PAGE_SIZE}`);
      for (const { version_id: id, req, downloads } of answer?.dependencies ?? []) {
        const release = answer?.versions.find((version) => version.id === id);
        const isNew = release && !taken.includes(release.crate);
        if (isNew && versions.some((version) => meetsRequirement(version, req)))
          found.push({ name: release.crate, version: release.num, downloads });
      }
      if (!answer || page * PAGE_SIZE >= answer.meta.total) break;
    }
  }
  const ranked = [
    ...groupBy(
      found.sort((a, b) => b.downloads - a.downloads),
      ({ name }) => name,
    ).values(),
  ].map(([best]) => best);
  if (ranked.length + named.length === 0)
    throw new UsageError(
      'there are no dependents to build: crates.io lists none for this version. List some: a repository, a folder, or a crate from crates.io.',
    );
  const ours = (amount: number): typeof ranked =>
    ranked.slice(0, amount).filter(({ name }) => crc32(name) % share.of === share.part - 1);
  return {
    candidates: ours(CANDIDATES * wanted).map(({ name, version }) => ({
      ...releaseSource(name, version),
      settings,
    })),
    wanted: ours(wanted).length,
  };
}

/** Gives nothing if there is no such crate. */
function pacedRequests(): (path: string) => Promise<z.infer<typeof pageSchema> | undefined> {
  let lastAsked = -Infinity;
  return async (path) => {
    const address = async (): Promise<string> => {
      await sleep(Math.max(0, lastAsked + INTERVAL - performance.now()));
      lastAsked = performance.now();
      return `${cratesIoAddress()}/api/v1/crates/${path}`;
    };
    try {
      const { data } = pageSchema.safeParse(await json(download(address)));
      if (!data) throw new Error('its answer was not understood');
      return data;
    } catch (error) {
      if (error instanceof HttpStatusError && error.status === 404) return undefined;
      throw new UsageError(
        `crates.io could not be asked (${messageOf(error)}). Try again, or list the dependents by name.`,
      );
    } finally {
      lastAsked = performance.now();
    }
  };
}
