/**
 * A build folder that several builds use. It keeps only what was sealed: the dependencies that cargo compiled before any
 * of a dependent's code ran, and that nothing has touched since.
 */
import { lstatSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setImmediate as pause } from 'node:timers/promises';
import * as z from 'zod/mini';
import { packageId } from '../../model/errors.js';
import { readJson } from '../../util/files.js';
import { cargoHome } from '../tools/cargo-config.js';
import type { Metadata } from '../tools/cargo.js';
import { digestOf, isWithin, remove } from '../tools/folders.js';
import { lockedPackages } from '../tools/toml.js';
import { listUnits, measureUnit, stampOf, type Unit } from './units.js';

const indexSchema = z.object({
  units: z.record(
    z.string(),
    z.object({ name: z.string(), bytes: z.number(), checksum: z.number(), used: z.number() }),
  ),
  /** What each version of a package held when it was compiled. */
  contents: z.record(z.string(), z.string()),
});
type Index = z.infer<typeof indexSchema>;
export type SealedUnit = Index['units'][string];

export class BuildFolder {
  private readonly index: Index;
  /** Each sealed unit's stamp. */
  private readonly stamps = new Map<string, string | undefined>();
  /** Packages that hold the library, and so are of no use to the next change. */
  private readonly holdingTheLibrary = new Set<string>();

  /** Its index lies beside it, where no dependent can write. */
  constructor(readonly path: string) {
    this.index = indexSchema.safeParse(readJson(`${path}.json`)).data ?? { units: {}, contents: {} };
    if (!lstatSync(path, { throwIfNoEntry: false })?.isDirectory()) this.clear();
  }

  get units(): SealedUnit[] {
    return Object.values(this.index.units);
  }

  /** Keeps only the units that are byte for byte as the last whole run left them. */
  async verify(): Promise<this> {
    for (const [unitHash, unit] of listUnits(this.path).units) {
      const sealed = this.index.units[unitHash];
      if (sealed && measureUnit(this.path, unit)?.checksum === sealed.checksum)
        this.stamps.set(unitHash, stampOf(this.path, unit));
      await pause();
    }
    this.dropWhatIsNotSealed();
    return this;
  }

  /** Cargo takes a version that it has compiled never to change. A mirror or a vendor folder may change it all the same. */
  dropChangedSources(graph: Metadata, reaching: Set<string>): void {
    const checksums = new Map(
      lockedPackages(graph.workspace_root).map((one) => [packageId(one), one.checksum]),
    );
    const changed = new Set<string>();
    for (const one of graph.packages) {
      if (reaching.has(one.id)) this.holdingTheLibrary.add(one.name);
      if (!one.source?.startsWith('registry+') || reaching.has(one.id)) continue;
      const folder = dirname(one.manifest_path);
      const contents =
        (isWithin(cargoHome(), folder) ? checksums.get(packageId(one)) : undefined) ?? digestOf(folder);
      if ((this.index.contents[packageId(one)] ?? contents) !== contents) changed.add(one.name);
      this.index.contents[packageId(one)] = contents;
    }
    if (changed.size > 0) this.drop(({ name }) => changed.has(name));
  }

  /** `compiled` are the packages that cargo has just built. Nothing may have changed the units of any other. */
  seal({ packages }: Metadata, compiled: ReadonlySet<string>): void {
    const inGraph = new Set(packages.map(({ name }) => name));
    const local = new Set(packages.filter(({ source }) => source === null).map(({ name }) => name));
    for (const [unitHash, unit] of listUnits(this.path).units) {
      const { name = '' } = unit;
      const sealed = this.index.units[unitHash];
      if (sealed && inGraph.has(name)) sealed.used = Date.now();
      if (
        !compiled.has(name) ||
        local.has(name) ||
        (sealed && stampOf(this.path, unit) === this.stamps.get(unitHash))
      )
        continue;
      const measured = measureUnit(this.path, unit);
      if (!measured) continue;
      this.index.units[unitHash] = { name, used: Date.now(), ...measured };
      this.stamps.set(unitHash, stampOf(this.path, unit));
    }
    this.dropWhatIsNotSealed();
  }

  dropWhatIsNotSealed(): void {
    this.keepOnly(
      (unitHash, unit) =>
        this.stamps.get(unitHash) !== undefined && stampOf(this.path, unit) === this.stamps.get(unitHash),
    );
  }

  drop(isUnwanted: (unit: SealedUnit) => boolean): void {
    this.keepOnly((_hash, _unit, sealed) => !isUnwanted(sealed));
  }

  clear(): void {
    remove(this.path);
    mkdirSync(this.path, { recursive: true });
    this.index.units = {};
  }

  dropTheLibrary(): void {
    this.drop(({ name }) => this.holdingTheLibrary.has(name));
  }

  save(): void {
    if (this.units.length > 0) writeFileSync(`${this.path}.json`, JSON.stringify(this.index));
    else for (const path of [this.path, `${this.path}.json`]) remove(path);
  }

  private keepOnly(isWanted: (unitHash: string, unit: Unit, sealed: SealedUnit) => boolean): void {
    const { units, loose } = listUnits(this.path);
    const kept: Index['units'] = {};
    for (const [unitHash, unit] of units) {
      const sealed = this.index.units[unitHash];
      if (sealed && isWanted(unitHash, unit, sealed)) kept[unitHash] = sealed;
      else loose.push(...unit.paths);
    }
    for (const path of loose) remove(join(this.path, path));
    this.index.units = kept;
  }
}
