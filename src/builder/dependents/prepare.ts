/** Lays a dependent out for one side and resolves it. None of its code runs here. */

import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Side } from '../../model/taxonomy.js';
import { groupBy } from '../../util/collections.js';
import { Cargo, isNewerRust, lineOf, type CargoPackage, type Metadata } from '../tools/cargo.js';
import { copySources, isWithin, mirrored, remove } from '../tools/folders.js';
import type { LibraryChange, Member } from '../library/change.js';
import { offerAsCopy, offerAsRelease, type Offer } from '../library/offer.js';
import { ReleaseLines, type Use } from '../library/versions.js';
import { failureOf, ignoreRefusal, ToolFailure } from '../tools/processes.js';
import { readToml, tableAt, writeToml, type Table } from '../tools/toml.js';
import { NotTested } from '../context.js';
import type { Checkout } from './checkout.js';
import type { Dependent } from '../sources/list.js';
import {
  allowWarningsInDoctests,
  mendManifests,
  takeOwnSettings,
  type OwnSettings,
} from '../workspace/own-settings.js';
import { featuresNaming, membersOf, packagesReaching, type Selection } from './selection.js';

/** A dependent that is ready to be built on one side. */
export interface Prepared {
  /** Where the command runs. */
  folder: string;
  offer: Offer;
  own: OwnSettings;
  /** Cargo's complaint, if the dependent cannot be resolved with this side. */
  refusal?: ToolFailure;
  resolved?: Metadata;
  /** The ids of the packages that are the library or use it. */
  reaching: Set<string>;
}

export interface Subject {
  library?: { change: LibraryChange; lines: ReleaseLines };
  /** The two are one, unless toolchains are compared. */
  cargo: Record<Side, Cargo>;
}

const NO_OFFER: Offer = { config: {}, packages: [] };

export class DependentTree {
  /** The copy that is built. The folder above it holds cargo's config. */
  readonly tree: string;
  selection: Selection = { members: [], features: [] };
  private readonly folder: string;
  private uses: Use[] = [];
  /** Those that turn the library on inside another dependency. They are tried only if the others do not. */
  private furtherFeatures: string[] = [];
  private lock?: { file: string; bytes: Buffer };
  /** Patches for crates that only the dependent's own vendor folder has. */
  private vendored: Table = {};

  constructor(
    readonly checkout: Checkout,
    private readonly dependent: Dependent,
    private readonly subject: Subject,
    private readonly home: string,
    private readonly work: string,
  ) {
    this.tree = join(home, 'tree');
    this.folder = mirrored(this.tree, checkout.path);
  }

  /** Finds what it uses as it is, and the lockfile that both sides start from. */
  async survey(): Promise<void> {
    const { library, cargo } = this.subject;
    mendManifests(
      this.checkout.files,
      library?.change.end.members.map(({ name }) => name) ?? [],
      this.dependent.kind === 'folder',
      this.tree,
    );
    if (library) allowWarningsInDoctests(this.checkout.files);
    const own = this.layOut('start');
    this.configure(NO_OFFER);
    const resolved = await this.resolveAsItIs(cargo.start, own);
    const declared = resolved ?? (await cargo.start.workspace(this.folder).catch(ignoreRefusal));
    if (declared && !isWithin(this.tree, declared.workspace_root))
      throw new NotTested('its workspace is outside its own files');
    const file = declared && join(declared.workspace_root, 'Cargo.lock');
    if (resolved && file && existsSync(file)) this.lock = { file, bytes: readFileSync(file) };
    if (!declared) return;
    if (library) this.uses = await library.lines.usesIn(resolved, declared);
    this.selection = this.select(declared, resolved !== undefined);
  }

  async prepare(side: Side): Promise<Prepared> {
    const own = this.layOut(side);
    const offer = this.offer(side);
    this.configure(offer);
    const prepared = { folder: this.commandFolder(), offer, own, reaching: new Set<string>() };
    try {
      const resolved = await this.resolveWith(offer, this.subject.cargo[side]);
      return { ...prepared, resolved, reaching: packagesReaching(resolved, (one) => isOffered(one, offer)) };
    } catch (error) {
      return { ...prepared, refusal: failureOf(error) };
    }
  }

  /** False if there is no smaller choice to try. */
  narrowFeatures(): boolean {
    const { features } = this.selection;
    const firsts = [...groupBy(features, (feature) => feature.split('/')[0]).values()].map(
      ([first]) => first,
    );
    if (this.dependent.settings.features || firsts.length === features.length) return false;
    this.selection = { ...this.selection, features: firsts };
    return true;
  }

  private layOut(side: Side): OwnSettings {
    const { change } = this.subject.library ?? {};
    remove(this.tree);
    copySources(this.checkout.files, this.tree);
    if (change && this.needsCopy(change)) {
      const copy = mirrored(this.tree, change.repository);
      remove(copy);
      copySources(change[side].folder, copy);
      // A dependent in the library's own repository is the same on both sides too.
      const isOfTheLibrary = change[side].members.some(({ folder }) => join(copy, folder) === this.folder);
      if (isWithin(copy, this.folder) && !isOfTheLibrary) {
        remove(this.folder);
        copySources(mirrored(this.checkout.files, this.checkout.path), this.folder);
      }
    }
    if (this.lock) {
      remove(this.lock.file);
      writeFileSync(this.lock.file, this.lock.bytes);
    }
    return takeOwnSettings(this.tree, this.commandFolder(), this.subject.cargo[side].toolchain.host);
  }

  /** Until the survey is over, any folder of the user's may turn out to take the library by path. */
  private needsCopy({ end }: LibraryChange): boolean {
    const isUnsurveyed = this.dependent.kind === 'folder' && this.selection.members.length === 0;
    return (
      end.packages === undefined ||
      isUnsurveyed ||
      this.uses.some(({ source }) => source === null || source.startsWith('git+'))
    );
  }

  private offer(side: Side): Offer {
    const { change } = this.subject.library ?? {};
    if (!change) return NO_OFFER;
    const { packages } = change[side];
    if (packages === undefined || this.needsCopy(change))
      return offerAsCopy(change[side], this.uses, mirrored(this.tree, change.repository));
    return offerAsRelease({ ...change[side], packages }, this.uses, this.work);
  }

  private configure({ config }: Offer): void {
    const patch = tableAt(config, 'patch');
    writeToml(join(this.home, '.cargo', 'config.toml'), {
      ...config,
      patch: { ...patch, 'crates-io': { ...this.vendored, ...tableAt(patch, 'crates-io') } },
    });
  }

  private commandFolder(): string {
    const { command, package: name } = this.dependent.settings;
    const member =
      command === undefined ? undefined : this.selection.members.find((one) => one.name === name);
    return member ? dirname(member.manifest_path) : this.folder;
  }

  private async resolveAsItIs(cargo: Cargo, { vendored }: OwnSettings): Promise<Metadata | undefined> {
    const attempt = (): Promise<Metadata | undefined> =>
      cargo.metadata(['--all-features'], this.folder).catch(ignoreRefusal);
    let resolved = await attempt();
    if (!resolved && vendored.length > 0) {
      this.vendored = patchesFor(vendored, this.subject.library?.change.end.members ?? []);
      this.configure(NO_OFFER);
      resolved = await attempt();
    }
    if (
      !resolved?.packages.some(
        ({ rust_version: needed }) => needed && isNewerRust(needed, cargo.toolchain.version),
      )
    )
      return resolved;
    // The newest version of some dependency needs a newer Rust, and an older one may do.
    await cargo
      .run(['generate-lockfile'], this.folder, { CARGO_RESOLVER_INCOMPATIBLE_RUST_VERSIONS: 'fallback' })
      .catch(ignoreRefusal);
    return attempt();
  }

  private select(metadata: Metadata, isResolved: boolean): Selection {
    const { package: only, features } = this.dependent.settings;
    const { change } = this.subject.library ?? {};
    const all = membersOf(metadata);
    if (only !== undefined && !all.some(({ name }) => name === only))
      throw new NotTested(
        `it has no package ${only}. Set "package" in the config file to one of: ${all.map(({ name }) => name).join(', ')}`,
      );
    // A folder that is one member of a workspace stands for that member.
    const listed = all.filter(({ name, manifest_path: manifest }) =>
      only === undefined
        ? metadata.workspace_root === this.folder || isWithin(this.folder, manifest)
        : name === only,
    );
    if (!change) return { members: listed, features: features ?? [] };

    const isLibrary = (name: string): boolean => change.tested.some((member) => member.name === name);
    const reaching = packagesReaching(
      metadata,
      ({ name, version }) =>
        isLibrary(name) && this.uses.some((use) => use.name === name && use.version === version),
    );
    const members = listed.filter(({ id }) => !isResolved || reaching.has(id));
    if (members.length === 0) throw new NotTested(whyUnused(metadata, change));
    const leads = new Set(metadata.packages.filter(({ id }) => reaching.has(id)).map(({ name }) => name));
    const turningOn = (member: CargoPackage): string[] => {
      const isDirect = member.dependencies.some(({ name }) => isLibrary(name));
      const isOnAnyway =
        !isDirect && member.dependencies.some(({ name, optional }) => !optional && leads.has(name));
      return isOnAnyway ? [] : featuresNaming(member, isDirect ? isLibrary : (name) => leads.has(name), true);
    };
    this.furtherFeatures = features
      ? []
      : members.flatMap((member) => featuresNaming(member, (name) => leads.has(name), false));
    return { members, features: features ?? members.flatMap(turningOn) };
  }

  private async resolveWith(offer: Offer, cargo: Cargo): Promise<Metadata> {
    const read = (): Promise<Metadata> => {
      const { features } = this.selection;
      const chosen =
        this.dependent.settings.command === undefined
          ? features.map((feature) => `--features=${feature}`)
          : ['--all-features'];
      return cargo.metadata([`--filter-platform=${cargo.toolchain.host}`, ...chosen], this.folder);
    };
    const locked = this.lock
      ? this.uses.filter(
          ({ name, source }) => source !== null && offer.packages.some((one) => one.name === name),
        )
      : [];
    // A patch alone does not unlock what the lockfile holds.
    const update = ['update', ...locked.map(({ name, version }) => `--package=${name}@${version}`)];
    if (locked.length > 0)
      await cargo.run(update, this.folder).catch(() => cargo.run(['update'], this.folder));
    let resolved = await read();
    const usesOffer = (): boolean => {
      const reaching = packagesReaching(resolved, (one) => isOffered(one, offer));
      return resolved.workspace_members.some((id) => reaching.has(id));
    };
    if (offer !== NO_OFFER && !usesOffer() && this.furtherFeatures.length > 0) {
      this.selection = { ...this.selection, features: this.furtherFeatures.splice(0) };
      resolved = await read();
    }
    // Cargo quietly stays on an older release if the new one does not fit, as when a feature is gone. Asked outright, it says why.
    for (const { name, version } of resolved.packages.filter(
      (one) => !isOffered(one, offer) && one.source !== null,
    )) {
      const wanted = offer.packages.find(
        (one) => one.name === name && lineOf(one.version) === lineOf(version),
      );
      if (!wanted) continue;
      await cargo.run(['update', `--package=${name}@${version}`, `--precise=${wanted.version}`], this.folder);
      resolved = await read();
      // A registry that is a folder takes no notice of `--precise`.
      if (!resolved.packages.some((one) => one.name === name && isOffered(one, offer)))
        throw new ToolFailure(
          `error: failed to select a version for \`${name}\`: ${wanted.version} does not fit what is asked of it, so cargo stays on ${version}`,
          101,
        );
    }
    if (this.dependent.settings.command !== undefined) await cargo.run(['fetch'], this.folder);
    return resolved;
  }
}

export function isOffered({ manifest_path: manifest }: CargoPackage, { packages }: Offer): boolean {
  return packages.some(({ folder }) => folder === dirname(manifest));
}

function patchesFor(folders: string[], members: Member[]): Table {
  const crates = folders.flatMap((folder) =>
    readdirSync(folder).map((entry) => ({
      entry,
      path: join(folder, entry),
      package: tableAt(readToml(join(folder, entry, 'Cargo.toml')), 'package').name,
    })),
  );
  return Object.fromEntries(
    crates
      .filter((one) => one.package !== undefined && !members.some(({ name }) => name === one.package))
      .map(({ entry, ...spec }) => [entry.replace(/\W/g, '_'), spec]),
  );
}

function whyUnused({ packages }: Metadata, { tested }: LibraryChange): string {
  const old = packages.find(({ name }) => tested.some((member) => member.name === name));
  if (old)
    return `it is on ${old.name} ${old.version}, which no release of this change would replace. Name a newer version of it, or take it off the list`;
  return `it does not use ${tested.map(({ name }) => name).join(' or ')}. Take it off the list`;
}
