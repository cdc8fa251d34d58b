/** Keeps compiled dependencies between dependents and between runs. It may save time, and may never decide a verdict. */

import {
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { hostname } from 'node:os';
import { dirname, join } from 'node:path';
import * as z from 'zod/mini';
import { packageId } from '../../model/errors.js';
import { runSchema, type Warning } from '../../model/run.js';
import { errorCode, messageOf } from '../../util/errors.js';
import { parseJson } from '../../util/text.js';
import type { Prepared } from '../dependents/prepare.js';
import { digestOf, isWithin, remove } from '../tools/folders.js';
import type { BuildOptions, Say } from '../options.js';
import { cargoHome } from '../tools/cargo-config.js';
import { lockedPackages } from '../tools/toml.js';
import { listUnits, measureUnit, type Unit } from './units.js';

const indexSchema = z.object({
  units: z.record(
    z.string(),
    z.object({ name: z.string(), bytes: z.number(), checksum: z.number(), used: z.number() }),
  ),
  /** What each version of a package held when it was compiled. */
  contents: z.record(z.string(), z.string()),
  /** The start's warnings, by a digest of all that they depend on. */
  warnings: z.record(z.string(), runSchema.shape.warnings),
});
type Index = z.infer<typeof indexSchema>;

const MOST_WARNING_LISTS = 200;
/** A lock from another machine cannot be asked about, and no job lasts longer than this. */
const LOCK_HOURS = 6;

export class BuildCache {
  /** Cargo's. Dependents can write there, and nowhere else in the cache. */
  readonly buildFolder: string;
  private index: Index = { units: {}, contents: {}, warnings: {} };
  /** Packages that hold the library, and so are of no use to the next change. */
  private readonly passing = new Set<string>();

  private constructor(
    private readonly folder: string,
    private readonly limit: number,
  ) {
    this.buildFolder = join(folder, 'target');
  }

  /** With none to be had, the dependents of this run still share a folder. */
  static open({ cache, cacheBytes }: BuildOptions, work: string, say: Say): BuildCache {
    if (cache !== undefined) {
      try {
        mkdirSync(cache, { recursive: true });
        if (takeLock(join(cache, 'lock'))) return new BuildCache(realpathSync(cache), cacheBytes).verified();
        say('Another run is using the cache, so this one goes without.');
      } catch (error) {
        say(`The cache cannot be used (${messageOf(error)}), so this run goes without.`);
      }
    }
    return new BuildCache(mkdtempSync(join(work, 'cache-')), cacheBytes).verified();
  }

  /** Cargo takes a version that it has compiled never to change. A mirror or a vendor folder may change it all the same. */
  beforeBuild({ resolved, reaching }: Prepared): void {
    if (!resolved) return;
    const checksums = new Map(
      lockedPackages(resolved.workspace_root).map((one) => [packageId(one), one.checksum]),
    );
    const changed = new Set<string>();
    for (const one of resolved.packages) {
      if (reaching.has(one.id)) this.passing.add(one.name);
      if (!one.source?.startsWith('registry+') || reaching.has(one.id)) continue;
      const folder = dirname(one.manifest_path);
      const isDownloaded = isWithin(cargoHome(), folder);
      const contents = (isDownloaded ? checksums.get(packageId(one)) : undefined) ?? digestOf(folder);
      if ((this.index.contents[packageId(one)] ?? contents) !== contents) changed.add(one.name);
      this.index.contents[packageId(one)] = contents;
    }
    this.keepOnly((name) => !changed.has(name));
  }

  /** What was built from the dependent's own files goes, so that no later build can be taken for it. */
  afterBuild({ resolved }: Prepared): void {
    const packages = resolved?.packages ?? [];
    const fetched = new Set(packages.filter(({ source }) => source !== null).map(({ name }) => name));
    const local = new Set(packages.filter(({ source }) => source === null).map(({ name }) => name));
    this.keepOnly((name, isKnown) => isKnown || (fetched.has(name) && !local.has(name)));
    const now = Date.now();
    for (const unit of Object.values(this.index.units)) if (fetched.has(unit.name)) unit.used = now;
    this.evict();
  }

  clear(): void {
    remove(this.buildFolder);
    mkdirSync(this.buildFolder);
    this.index.units = {};
  }

  async startWarnings(
    key: string,
    find: () => Promise<Warning[] | undefined>,
  ): Promise<Warning[] | undefined> {
    return (this.index.warnings[key] ??= await find());
  }

  close(): void {
    this.keepOnly((name) => !this.passing.has(name));
    const { units } = listUnits(this.buildFolder);
    // Cargo may have built a unit again under its old hash.
    for (const [unitHash, unit] of units)
      Object.assign(this.index.units[unitHash] ?? {}, this.measured(unit));
    const warnings = Object.fromEntries(Object.entries(this.index.warnings).slice(-MOST_WARNING_LISTS));
    writeFileSync(join(this.folder, 'index.json'), JSON.stringify({ ...this.index, warnings }));
    remove(join(this.folder, 'lock'));
  }

  /** Keeps only the units that are byte for byte as the last whole run left them. */
  private verified(): this {
    const file = join(this.folder, 'index.json');
    this.index =
      (existsSync(file) && indexSchema.safeParse(parseJson(readFileSync(file, 'utf8'))).data) || this.index;
    if (!lstatSync(this.buildFolder, { throwIfNoEntry: false })?.isDirectory()) this.clear();
    remove(join(this.buildFolder, '.rustc_info.json'));
    const { units } = listUnits(this.buildFolder);
    const isWhole = ([unitHash, { checksum }]: [string, Index['units'][string]]): boolean => {
      const unit = units.get(unitHash);
      return unit !== undefined && this.measured(unit)?.checksum === checksum;
    };
    this.index.units = Object.fromEntries(Object.entries(this.index.units).filter(isWhole));
    this.keepOnly((_, isKnown) => isKnown);
    return this;
  }

  /** Nothing if some file of it cannot be read. */
  private measured(unit: Unit): ReturnType<typeof measureUnit> | undefined {
    try {
      return measureUnit(this.buildFolder, unit);
    } catch {
      return undefined;
    }
  }

  private keepOnly(isWanted: (name: string, isKnown: boolean, unitHash: string) => boolean): void {
    const { units, loose } = listUnits(this.buildFolder);
    const kept: Index['units'] = {};
    const order = Object.keys(this.index.units);
    for (const unitHash of new Set([...order, ...units.keys()])) {
      const unit = units.get(unitHash) ?? { paths: [] };
      const { name } = unit;
      const known = this.index.units[unitHash];
      const size =
        name !== undefined && isWanted(name, known !== undefined, unitHash)
          ? (known ?? this.measured(unit))
          : undefined;
      if (size && name !== undefined) kept[unitHash] = { name, used: Date.now(), ...size };
      else loose.push(...unit.paths);
    }
    for (const path of loose) remove(join(this.buildFolder, path));
    this.index.units = kept;
  }

  /** What was used longest ago goes first, and of one package what was built first. */
  private evict(): void {
    const newestFirst = Object.entries(this.index.units)
      .reverse()
      .sort(([, a], [, b]) => b.used - a.used);
    let total = 0;
    const fitting = new Set(
      newestFirst.filter(([, { bytes }]) => (total += bytes) <= this.limit).map(([unitHash]) => unitHash),
    );
    if (total > this.limit) this.keepOnly((_name, _isKnown, unitHash) => fitting.has(unitHash));
  }
}

function takeLock(file: string): boolean {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (stats) {
    const [machine, pid] = readFileSync(file, 'utf8').split(' ');
    const isHeld =
      machine === hostname() ? isRunning(Number(pid)) : Date.now() - stats.mtimeMs < LOCK_HOURS * 3_600_000;
    if (isHeld) return false;
    remove(file);
  }
  try {
    writeFileSync(file, `${hostname()} ${process.pid}`, { flag: 'wx' });
    return true;
  } catch (error) {
    if (errorCode(error) === 'EEXIST') return false;
    throw error;
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return errorCode(error) === 'EPERM';
  }
}
