/** Keeps compiled dependencies, and answers that took time, between dependents and between runs. It may save time, and may never decide a verdict. */

import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { basename, join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import * as z from 'zod/mini';
import { getOrAdd } from '../../util/collections.js';
import { messageOf } from '../../util/errors.js';
import type { BuildContext } from '../context.js';
import type { BuildOptions } from '../options.js';
import { remove } from '../tools/folders.js';
import { BuildFolder } from './build-folder.js';
import { takeLock } from './lock.js';

const [BUILDS, ANSWERS, LOCK] = ['builds', 'answers', 'lock'];

export class BuildCache {
  private readonly opened = new Map<string, Promise<BuildFolder>>();

  private constructor(
    private readonly folder: string,
    private readonly limit: number,
  ) {
    for (const name of readdirSync(folder))
      if (![BUILDS, ANSWERS, LOCK].includes(name)) remove(join(folder, name));
    for (const name of [BUILDS, ANSWERS]) mkdirSync(join(folder, name), { recursive: true });
  }

  /** With none to be had, the dependents of this run still share a folder. */
  static open(
    { cache, cacheBytes }: Pick<BuildOptions, 'cache' | 'cacheBytes'>,
    { work, progress }: BuildContext,
  ): BuildCache {
    if (cache !== undefined) {
      try {
        mkdirSync(cache, { recursive: true });
        if (takeLock(join(cache, LOCK))) return new BuildCache(realpathSync(cache), cacheBytes);
        progress.say('Another run is using the cache, so this one goes without.');
      } catch (error) {
        progress.say(`The cache cannot be used (${messageOf(error)}), so this run goes without.`);
      }
    }
    return new BuildCache(mkdtempSync(join(work, 'cache-')), cacheBytes);
  }

  buildFolder(name: string): Promise<BuildFolder> {
    return getOrAdd(this.opened, name, () => new BuildFolder(join(this.folder, BUILDS, name)).verify());
  }

  /** Between two builds in it. */
  trim(folder: BuildFolder): void {
    const fitting = whatFits(folder.units, this.limit);
    if (fitting.size < folder.units.length) folder.drop((unit) => !fitting.has(unit));
  }

  /** Gzip's checksum tells an answer that is damaged. */
  recall(key: string): unknown {
    const file = join(this.folder, ANSWERS, key);
    try {
      utimesSync(file, new Date(), new Date());
      return JSON.parse(gunzipSync(readFileSync(file)).toString());
    } catch {
      return undefined;
    }
  }

  remember(key: string, answer: unknown): void {
    writeFileSync(join(this.folder, ANSWERS, key), gzipSync(JSON.stringify(answer), { level: 1 }));
  }

  /** An answer that `find` does not have is asked for again next time. */
  async answer<T>(
    key: string,
    schema: z.ZodMiniType<T>,
    find: () => Promise<T | undefined>,
  ): Promise<T | undefined> {
    const known = schema.safeParse(this.recall(key)).data;
    const answer = known ?? (await find());
    if (known === undefined && answer !== undefined) this.remember(key, answer);
    return answer;
  }

  async close(): Promise<void> {
    const names = new Set(readdirSync(join(this.folder, BUILDS)).map((name) => basename(name, '.json')));
    const folders = await Promise.all(
      [...names].map(
        async (name) => (await this.opened.get(name)) ?? new BuildFolder(join(this.folder, BUILDS, name)),
      ),
    );
    for (const folder of folders) folder.dropTheLibrary();
    const answers = readdirSync(join(this.folder, ANSWERS)).map((name) => {
      const file = join(this.folder, ANSWERS, name);
      const { size, mtimeMs } = statSync(file);
      return { file, bytes: size, used: mtimeMs };
    });
    const fitting = whatFits([...folders.flatMap(({ units }) => units), ...answers], this.limit);
    for (const answer of answers) if (!fitting.has(answer)) remove(answer.file);
    for (const folder of folders) {
      folder.drop((unit) => !fitting.has(unit));
      folder.save();
    }
    remove(join(this.folder, LOCK));
  }
}

/** What was used longest ago goes first. */
export function whatFits<T extends { bytes: number; used: number }>(entries: T[], limit: number): Set<T> {
  let total = 0;
  return new Set(
    entries.toSorted((a, b) => b.used - a.used).filter(({ bytes }) => (total += bytes) <= limit),
  );
}
