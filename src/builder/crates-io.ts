/** The crates.io API, asked at most once a second as its policy requires. */
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import maxSatisfying from 'semver/ranges/max-satisfying.js';
import * as z from 'zod/mini';
import { download, HttpStatusError } from '../input/download.js';
import type { Chunks } from '../input/source.js';
import { messageOf } from '../util/errors.js';
import { meetsRequirement } from './requirements.js';

const PAGE_SIZE = 100;
/** A library that most dependents have left behind would otherwise be asked about for minutes. */
const MOST_PAGES = 20;
const INTERVAL = 1050;

const nameAndVersion = z.string().check(z.regex(/^\w[\w.+-]*$/));
const reverseDependencies = z.object({
  dependencies: z.array(
    z.object({ version_id: z.number(), req: z.string(), optional: z.boolean(), downloads: z.number() }),
  ),
  versions: z.array(z.object({ id: z.number(), crate: nameAndVersion, num: nameAndVersion })),
  meta: z.object({ total: z.number() }),
});
const crateInfo = z.object({
  crate: z.object({ default_version: z.nullish(nameAndVersion), max_version: nameAndVersion }),
  versions: z.nullish(z.array(z.object({ num: nameAndVersion, yanked: z.boolean() }))),
});

export interface Release {
  name: string;
  version: string;
}

export class CratesIo {
  private readonly address = (process.env.CRATER_TRIAGE_CRATES_IO || 'https://crates.io').replace(/\/$/, '');
  private lastAsked = -Infinity;

  /** Those that a default build would compile this version of the library into, the most downloaded first. */
  async dependentsOf(
    library: Release,
    wanted: number,
    isOwn: (name: string) => boolean,
  ): Promise<(Release & { downloads: number })[]> {
    const found = [];
    for (let page = 1; page <= MOST_PAGES && found.length < wanted; page++) {
      const answer = await this.ask(
        `${library.name}/reverse_dependencies?page=${page}&per_page=${PAGE_SIZE}`,
        reverseDependencies,
      );
      if (!answer) break;
      for (const { version_id: id, req, optional, downloads } of answer.dependencies) {
        const release = answer.versions.find((version) => version.id === id);
        if (release && !optional && !isOwn(release.crate) && meetsRequirement(library.version, req))
          found.push({ name: release.crate, version: release.num, downloads });
      }
      if (page * PAGE_SIZE >= answer.meta.total) break;
    }
    return found;
  }

  /** `partial` is the start of a version, such as `1.2`. */
  async newestVersion(name: string, partial: string | undefined): Promise<string> {
    const { crate, versions } = (await this.ask(name, crateInfo)) ?? {};
    const available = (versions ?? []).filter(({ yanked }) => !yanked).map(({ num }) => num);
    const version =
      partial === undefined
        ? (crate?.default_version ?? crate?.max_version)
        : maxSatisfying(available, partial);
    if (!version) throw new Error(`crates.io has no such ${crate ? 'version' : 'crate'}`);
    return version;
  }

  download({ name, version }: Release): Chunks {
    return this.get(`${name}/${encodeURIComponent(version)}/download`);
  }

  pageOf({ name, version }: Release): string {
    return `${this.address}/crates/${name}/${version}`;
  }

  /** Nothing if there is no such crate. */
  private async ask<T>(path: string, schema: z.ZodMiniType<T>): Promise<T | undefined> {
    let answer;
    try {
      answer = await json(this.get(path));
    } catch (error) {
      if (error instanceof HttpStatusError && error.status === 404) return undefined;
      throw new Error(`crates.io could not be asked (${messageOf(error)})`, { cause: error });
    }
    const { data } = schema.safeParse(answer);
    if (data === undefined) throw new Error("crates.io's answer was not understood");
    return data;
  }

  private get(path: string): Chunks {
    return download(async () => {
      await sleep(Math.max(0, this.lastAsked + INTERVAL - performance.now()));
      this.lastAsked = performance.now();
      return `${this.address}/api/v1/crates/${path}`;
    });
  }
}
