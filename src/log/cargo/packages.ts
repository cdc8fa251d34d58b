/** Which packages failed to build, and whether they are the crate's own. */
import { splitNameAndVersion } from '../../crater/crate-id.js';
import type { Block } from './blocks.js';
import type { Diagnostic } from './diagnostics.js';
import type { AnnouncedPackage } from '../line.js';
import { ANNOUNCEMENT } from './line-patterns.js';

export interface Package {
  /** `name@version`, or the name where the log has no version. */
  id: string;
  own: boolean;
  source?: string;
}

const COULD_NOT_BUILD = /^error: [Cc]ould not (?:compile|document) `([^`]+)`/;
const BUILD_SCRIPT =
  /^error: (?:failed to run custom build command for|invalid output in build script of) `(\S+) v([^\s`]+)(?: \(([^`]*)\))?`/;
const LOGGED_BY_SCRIPT = /^error: ([\w-]+)@(\d[^\s:]*): /;
const REGISTRY_FOLDER = /[\\/]registry[\\/]src[\\/][^\\/]+[\\/]([^\\/]+)[\\/]/;
const GIT_FOLDER = /[\\/]git[\\/]checkouts[\\/]([^\\/]+)-[0-9a-f]{16}[\\/]/;
const ABSOLUTE = /^(?:\/|[A-Z]:[\\/])/;

export class Packages {
  private readonly announced = new Map<string, AnnouncedPackage[]>();
  private readonly compileFailures = new Map<string, Package>();
  /** Registry packages that an error points into. */
  private readonly pointedAt = new Set<string>();
  private readonly hasOwnError: boolean;
  private readonly lastAnnounced: AnnouncedPackage | undefined;
  private readonly failedByBlock = new Map<Block, Package>();
  private readonly firstOwnFailure: Package | undefined;
  private readonly firstFailedDependency: Package | undefined;

  /** `sandboxed`: every local path is inside the crate, as in crater. Elsewhere one may be a patched dependency. */
  constructor(
    blocks: Block[],
    private readonly diagnostics: Diagnostic[],
    private readonly sandboxed: boolean,
  ) {
    for (const { kind, head } of blocks) {
      const [, name, version = '', source] = (kind === 'status' && ANNOUNCEMENT.exec(head.text)) || [];
      if (name) this.announce((this.lastAnnounced = { name, version, source }));
    }
    for (const { file, package: stated } of diagnostics) {
      if (stated) this.announce(stated);
      const id = registryPackage(file);
      if (id) this.pointedAt.add(id);
    }
    this.hasOwnError = diagnostics.some(({ file }) => file !== undefined && !ABSOLUTE.test(file));
    for (const block of blocks) if (block.kind === 'error') this.readFailure(block);
    const failures = [...this.compileFailures.values()];
    this.firstOwnFailure = failures.find(({ own }) => own);
    this.firstFailedDependency = failures.find(({ own }) => !own);
  }

  /** The package that cargo names in this error of its own. */
  failedIn(block: Block): Package | undefined {
    return this.failedByBlock.get(block);
  }

  get failed(): Package[] {
    return [...this.failedByBlock.values()];
  }

  get lastBegun(): Package | undefined {
    return this.lastAnnounced && this.describe(this.lastAnnounced);
  }

  /** The dependency that an error belongs to. An error can point into a dependency's macro and still be the crate's. */
  culpritOf({ file, package: stated }: Diagnostic): string | undefined {
    const owner = stated ? this.describe(stated) : this.ownerByFile(file);
    return owner && !owner.own ? owner.id : undefined;
  }

  private ownerByFile(file: string | undefined): Package | undefined {
    if (file !== undefined && !ABSOLUTE.test(file)) return undefined;
    const id = registryPackage(file);
    // With no word from cargo, as in a truncated log, the path is all there is.
    if (this.compileFailures.size === 0) {
      const name = id ?? GIT_FOLDER.exec(file ?? '')?.[1];
      return name ? (id ? { id, own: false } : this.resolve(name, undefined)) : undefined;
    }
    const named = this.compileFailures.get(id ?? '');
    if (named) return named;
    const repository = GIT_FOLDER.exec(file ?? '')?.[1];
    for (const failure of this.compileFailures.values()) {
      const { source } = failure;
      if (source && (repository ? source.includes(`/${repository}`) : file?.startsWith(`${source}/`)))
        return failure;
    }
    return this.firstOwnFailure ?? this.firstFailedDependency;
  }

  private announce(announced: AnnouncedPackage): void {
    const versions = this.announced.get(announced.name) ?? [];
    const known = versions.some(
      ({ version, source }) => version === announced.version && source === announced.source,
    );
    // No real build has more versions of one name.
    if (!known && versions.length < 32) this.announced.set(announced.name, [...versions, announced]);
  }

  private readFailure(block: Block): void {
    const { text } = block.head;
    const compiled = COULD_NOT_BUILD.exec(text)?.[1];
    const [, name, version = '', source] = BUILD_SCRIPT.exec(text) ?? [];
    const [, logger, loggerVersion] = LOGGED_BY_SCRIPT.exec(text) ?? [];
    if (compiled) {
      const command = block.lines.find((line) => line.text.includes("process didn't exit"))?.text;
      const failure = this.resolve(compiled, registryPackage(command));
      if (this.compileFailures.size < 256) this.compileFailures.set(failure.id, failure);
      this.failedByBlock.set(block, failure);
    } else if (name) this.failedByBlock.set(block, this.describe({ name, version, source }));
    else if (logger) this.failedByBlock.set(block, this.resolve(logger, `${logger}@${loggerVersion ?? ''}`));
  }

  /** Cargo names a package without its version, and a build may hold several of that name. */
  private resolve(name: string, hint: string | undefined): Package {
    const candidates = (this.announced.get(name) ?? []).map((announced) => this.describe(announced));
    const proved = candidates.filter(({ id, own }) => id === hint || (!own && this.pointedAt.has(id)));
    const chosen =
      proved.find(({ id }) => !this.compileFailures.has(id)) ??
      proved[0] ??
      candidates.find(({ own }) => own) ??
      candidates.at(-1);
    if (chosen) return chosen;
    const id = hint ?? [...this.pointedAt].find((pointed) => pointed.startsWith(`${name}@`));
    if (id) return { id, own: false };
    const inCheckout = this.diagnostics.slice(0, 50).some(({ file = '' }) => GIT_FOLDER.test(file));
    return { id: name, own: this.hasOwnError || !inCheckout };
  }

  private describe({ name, version, source }: AnnouncedPackage): Package {
    const local = source !== undefined && ABSOLUTE.test(source);
    return {
      id: `${name}@${version}`,
      own: local && (this.sandboxed || !this.isOutsideWorkspace(source)),
      source,
    };
  }

  /** Errors in a workspace's members have relative paths, so an absolute one shows a path dependency. */
  private isOutsideWorkspace(folder: string): boolean {
    return this.diagnostics.slice(0, 50).some(({ file = '' }) => file.startsWith(`${folder}/src/`));
  }
}

function registryPackage(path: string | undefined): string | undefined {
  const parts = splitNameAndVersion(REGISTRY_FOLDER.exec(path ?? '')?.[1] ?? '');
  return parts && `${parts.name}@${parts.version}`;
}
