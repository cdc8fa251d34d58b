/** Which packages failed to build, and whether they are the crate's own. */
import { packageId } from '../../model/errors.js';
import type { Package } from '../../model/run.js';
import { getOrAdd } from '../../util/collections.js';
import type { AnnouncedPackage } from '../line.js';
import type { Block } from './blocks.js';
import type { Diagnostic } from './diagnostics.js';
import {
  ANNOUNCEMENT,
  COULD_NOT_BUILD,
  FINISHED,
  SCRIPT_ERROR,
  SCRIPT_FAILED,
  SEMVER_BUILD_FAILED,
} from './line-patterns.js';
import { gitRepositoryAt, isAbsolutePath, isInWorkspace, pathWithin, registryPackageAt } from './paths.js';

export interface BuiltPackage extends Package {
  own: boolean;
  source?: string;
}

const NAMED_IN_ERROR = /`([\w-]+) v(\d[^\s`]*)(?: \((registry `[^`]*`|[^`]*)\))?`/;
const LOGGED_BY_SCRIPT = /^error: ([\w-]+)@(\d[^\s:]*): /;
const INSTALLING = /^ *Installing ([\w-]+) v(\d\S*)/;
const NOT_INSTALLED = /^error: failed to compile `([\w-]+) v(\d[^\s`]*)/;
/** No real build has more. They bound the work that a made-up log can cause. */
const MOST_VERSIONS = 32;
const MOST_FAILURES = 256;
const DIAGNOSTICS_SAMPLED = 50;

export class Packages {
  /** Those that were built from a folder. */
  readonly local: AnnouncedPackage[] = [];
  private readonly announced = new Map<string, AnnouncedPackage[]>();
  private readonly compileFailures = new Map<string, BuiltPackage>();
  private readonly targets = new Map<string, Set<string>>();
  /** Registry packages that an error points into. */
  private readonly pointedAt = new Map<string, Package>();
  private readonly files: string[];
  private readonly lastAnnounced: AnnouncedPackage | undefined;
  private readonly failedByBlock = new Map<Block, BuiltPackage>();
  /** What `cargo install` was asked for is the crate that is tested, though its source is in cargo's cache. */
  private readonly beingInstalled: Set<string>;
  /** Cargo-semver-checks builds the crate that it checks as a path dependency. */
  private readonly beingChecked: Set<string>;

  /** `sandboxed`: every local path is inside the crate, as in crater. Elsewhere one may be a patched dependency. */
  constructor(
    blocks: Block[],
    diagnostics: Diagnostic[],
    private readonly sandboxed: boolean,
  ) {
    this.beingInstalled = unfinishedInstalls(blocks);
    this.beingChecked = new Set(blocks.flatMap(({ head }) => SEMVER_BUILD_FAILED.exec(head.text)?.[1] ?? []));
    for (const { kind, head } of blocks) {
      const match = kind === 'status' && ANNOUNCEMENT.exec(head.text);
      if (!match) continue;
      const { 1: name = '', 2: version = '', 3: source } = match;
      this.announce((this.lastAnnounced = { name, version, source }));
    }
    for (const { place, package: stated } of diagnostics) {
      if (stated) this.announce(stated);
      const pointed = registryPackageAt(place?.file);
      if (pointed && this.pointedAt.size < MOST_FAILURES) this.pointedAt.set(packageId(pointed), pointed);
    }
    this.files = diagnostics
      .slice(0, DIAGNOSTICS_SAMPLED)
      .map(({ place }) => place?.file)
      .filter((file) => file !== undefined);
    for (const block of blocks) if (block.kind === 'error') this.readFailure(block);
  }

  /** The package that cargo names in this error of its own. */
  failedIn(block: Block): BuiltPackage | undefined {
    return this.failedByBlock.get(block);
  }

  get failed(): BuiltPackage[] {
    return [...this.failedByBlock.values()];
  }

  get lastBegun(): BuiltPackage | undefined {
    return this.lastAnnounced && this.describe(this.lastAnnounced);
  }

  /** As cargo names them. Before 2023 it named none, which gives an empty name. */
  failedTargets(failed: Package): string[] {
    return [...(this.targets.get(packageId(failed)) ?? [])];
  }

  /** An error can point into a dependency's macro and still be the crate's. */
  ownerOf({ place, package: stated }: Diagnostic): BuiltPackage | undefined {
    if (stated) return this.describe(stated);
    const file = place?.file;
    const failures = [...this.compileFailures.values()];
    if (file !== undefined && isInWorkspace(file)) return this.memberWith(file, failures);
    const inRegistry = registryPackageAt(file);
    const repository = gitRepositoryAt(file);
    // With no word from cargo, as in a truncated log, the path is all there is.
    if (failures.length === 0)
      return inRegistry ? this.fetched(inRegistry) : repository ? this.resolve(repository) : undefined;
    return (
      (inRegistry && this.compileFailures.get(packageId(inRegistry))) ??
      failures.find(
        ({ source }) =>
          source && (repository ? source.includes(`/${repository}`) : pathWithin(source, file ?? '')),
      ) ??
      failures.find(({ own }) => own) ??
      failures[0]
    );
  }

  /** A relative path starts at the workspace's root, and so with the member's folder. */
  private memberWith(file: string, failures: BuiltPackage[]): BuiltPackage | undefined {
    const own = failures.filter((failure) => failure.own);
    // Or else with a folder of vendored packages.
    if (own.length === 0) return failures.find(({ name }) => file.split(/[\\/]|-(?=\d+\.)/).includes(name));
    if (own.length === 1) return own[0];
    const folder = `/${file.replace(/(?:^|[\\/])(?:src|tests|examples|benches)[\\/].*/, '')}`;
    return own.find(({ source }) => source?.replaceAll('\\', '/').endsWith(folder)) ?? own[0];
  }

  private announce(announced: AnnouncedPackage): void {
    const versions = getOrAdd(this.announced, announced.name, () => []);
    const known = versions.some(
      ({ version, source }) => version === announced.version && source === announced.source,
    );
    if (known || versions.length === MOST_VERSIONS) return;
    versions.push(announced);
    if (isAbsolutePath(announced.source ?? '')) this.local.push(announced);
  }

  private readFailure(block: Block): void {
    const { text } = block.head;
    const { 1: compiled, 2: target = '' } = COULD_NOT_BUILD.exec(text) ?? [];
    if (compiled) {
      const command = block.lines.find((line) => line.text.includes("process didn't exit"))?.text;
      const named = this.resolve(compiled, registryPackageAt(command));
      // Of a dependency, cargo builds no program.
      const failure = target.startsWith('bin ') ? { ...named, own: true } : named;
      if (this.compileFailures.size < MOST_FAILURES) this.compileFailures.set(packageId(failure), failure);
      getOrAdd(this.targets, packageId(failure), () => new Set()).add(target);
      this.failedByBlock.set(block, failure);
    } else if (text.startsWith(SCRIPT_FAILED) || SCRIPT_ERROR.test(text)) {
      const { 1: logger, 2: loggerVersion } = LOGGED_BY_SCRIPT.exec(text) ?? [];
      const { 1: name, 2: version = '', 3: source } = NAMED_IN_ERROR.exec(text) ?? [];
      if (logger)
        this.failedByBlock.set(block, this.resolve(logger, { name: logger, version: loggerVersion }));
      else if (name) this.failedByBlock.set(block, this.describe({ name, version, source }));
    }
  }

  /** Cargo names a package without its version, and a build may hold several of that name. */
  private resolve(name: string, hint?: Package): BuiltPackage {
    const candidates = (this.announced.get(name) ?? []).map((announced) => this.describe(announced));
    const proved = candidates.filter(
      (candidate) =>
        (hint && packageId(candidate) === packageId(hint)) ??
        (!candidate.own && this.pointedAt.has(packageId(candidate))),
    );
    const chosen =
      proved.find((candidate) => !this.compileFailures.has(packageId(candidate))) ??
      proved[0] ??
      candidates.find(({ own }) => own) ??
      candidates.at(-1);
    if (chosen) return chosen;
    const pointed = hint ?? [...this.pointedAt.values()].find((candidate) => candidate.name === name);
    if (pointed) return this.fetched(pointed);
    return {
      name,
      own: this.files.some(isInWorkspace) || !this.files.some(gitRepositoryAt),
    };
  }

  private describe({ name, version, source }: AnnouncedPackage): BuiltPackage {
    const local = source !== undefined && isAbsolutePath(source);
    if (!local) return { ...this.fetched({ name, version }), source };
    return {
      name,
      version,
      source,
      own: this.sandboxed || this.beingChecked.has(name) || !this.isOutsideWorkspace(source),
    };
  }

  private fetched(fetched: Package): BuiltPackage {
    return { ...fetched, own: this.beingInstalled.has(packageId(fetched)) };
  }

  /** Errors in a workspace's members have relative paths, so an absolute one shows a path dependency. */
  private isOutsideWorkspace(folder: string): boolean {
    return this.files.some((file) => /^(?:src\/|[^/]+\.rs$)/.test(pathWithin(folder, file) ?? ''));
  }
}

function unfinishedInstalls(blocks: Block[]): Set<string> {
  const idIn = (pattern: RegExp, { head }: Block): string | undefined => {
    const { 1: name, 2: version } = pattern.exec(head.text) ?? [];
    return name && packageId({ name, version });
  };
  const lastBuild = blocks.slice(blocks.findLastIndex(({ head }) => FINISHED.test(head.text)) + 1);
  const ids = [
    ...blocks.map((block) => idIn(NOT_INSTALLED, block)),
    ...lastBuild.map((block) => idIn(INSTALLING, block)),
  ];
  return new Set(ids.filter((id) => id !== undefined));
}
