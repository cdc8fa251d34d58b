/** The API of crates.io: who depends on a crate, and which versions one has. */
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import * as z from 'zod/mini';
import { download, HttpStatusError } from '../../input/download.js';
import { messageOf, UsageError } from '../../util/errors.js';
import { keyOf } from '../plan/cache-keys.js';
import type { NamedVersion } from '../plan/versions.js';
import { cratesIoAddress } from '../sources/registry.js';
import type { Workspace } from '../workspace/workspace.js';

/** The most that it gives. */
const PAGE_SIZE = 100;
/** Its policy allows one request a second. */
const INTERVAL = 1050;
/** With the tries that fail. */
export const MOST_REQUESTS = 40;

const nameOrVersion = z.string().check(z.regex(/^\w[\w.+-]*$/));
const pageSchema = z.object({
  dependencies: z.array(z.object({ version_id: z.number(), req: z.string(), downloads: z.number() })),
  versions: z.array(z.object({ id: z.number(), crate: nameOrVersion, num: nameOrVersion })),
  meta: z.object({ total: z.number() }),
});
const versionsSchema = z.object({ versions: z.array(z.object({ num: nameOrVersion, yanked: z.boolean() })) });

/** A crate's default version. Of several requirements on one dependency, crates.io gives only one. */
export interface ListedDependent extends NamedVersion {
  requirement: string;
  downloads: number;
}

export class CratesIoFailure extends UsageError {
  constructor(readonly why: string) {
    super(`crates.io could not be asked (${why}). Try again, or list the dependents by name.`);
  }
}

export class CratesIo {
  requests = 0;
  private lastAsked = -Infinity;
  /** Of the first answer, which is always asked for. While that is the same, the day's other answers are taken to be too. */
  private freshness?: string;

  constructor(private readonly workspace: Pick<Workspace, 'cache' | 'progress'>) {}

  /** The most downloaded first. */
  async dependentsOf(name: string, page: number): Promise<{ listed: ListedDependent[]; isLast: boolean }> {
    const answer = await this.ask(
      `${name}/reverse_dependencies?page=${page}&per_page=${PAGE_SIZE}`,
      pageSchema,
    );
    const listed = (answer?.dependencies ?? []).flatMap(({ version_id: id, req: requirement, downloads }) => {
      const release = answer?.versions.find((version) => version.id === id);
      return release ? { name: release.crate, version: release.num, requirement, downloads } : [];
    });
    this.freshness ??= keyOf({
      total: answer?.meta.total,
      releases: listed.map((one) => `${one.name} ${one.version}`),
    });
    return { listed, isLast: page * PAGE_SIZE >= (answer?.meta.total ?? 0) };
  }

  /** Those that are not yanked. Asked for no size of page, it gives them all. */
  async versionsOf(name: string): Promise<string[]> {
    const answer = await this.ask(`${name}/versions`, versionsSchema);
    return (answer?.versions ?? []).filter(({ yanked }) => !yanked).map(({ num }) => num);
  }

  /** Nothing if there is no such crate. */
  private async ask<T>(path: string, schema: z.ZodMiniType<T>): Promise<T | undefined> {
    const address = `${cratesIoAddress()}/api/v1/crates/${path}`;
    const { freshness } = this;
    const request = (): Promise<T | null> => this.request(address, schema);
    const key = keyOf({ address, freshness, day: new Date().toISOString().slice(0, 'YYYY-MM-DD'.length) });
    return (
      (await (freshness === undefined
        ? request()
        : this.workspace.cache.answer(key, z.nullable(schema), request))) ?? undefined
    );
  }

  private async request<T>(address: string, schema: z.ZodMiniType<T>): Promise<T | null> {
    this.workspace.progress.doing(`Asking crates.io, request ${this.requests + 1}`);
    const paced = async (): Promise<string> => {
      if (this.requests === MOST_REQUESTS) throw new Error(`it has been asked ${MOST_REQUESTS} times`);
      this.requests++;
      await sleep(Math.max(0, this.lastAsked + INTERVAL - performance.now()));
      this.lastAsked = performance.now();
      return address;
    };
    try {
      const { data } = schema.safeParse(await json(download(paced)));
      if (!data) throw new Error('its answer was not understood');
      return data;
    } catch (error) {
      if (error instanceof HttpStatusError && error.status === 404) return null;
      throw new CratesIoFailure(messageOf(error));
    } finally {
      this.lastAsked = performance.now();
    }
  }
}
