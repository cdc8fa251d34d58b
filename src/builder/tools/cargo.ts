/** Cargo outside the sandbox, where it only reads manifests, resolves and fetches. */

import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { coerce, gt, satisfies } from 'semver';
import { groupBy } from '../../util/collections.js';
import { ignoreRefusal, runTool, type Environment } from './processes.js';
import { lockedPackages, writeToml, type LockedPackage, type Table } from './toml.js';
import type { Toolchain } from './toolchain.js';

export const CRATES_IO = 'registry+https://github.com/rust-lang/crates.io-index';

export interface CargoDependency {
  name: string;
  rename: string | null;
  req: string;
  kind: 'dev' | 'build' | null;
  optional: boolean;
  source: string | null;
  path?: string;
  features: string[];
}

export interface CargoTarget {
  name: string;
  kind: string[];
  src_path: string;
  test: boolean;
  doctest: boolean;
  'required-features'?: string[];
}

export interface CargoPackage {
  id: string;
  name: string;
  version: string;
  /** `null` for a package in a folder. */
  source: string | null;
  manifest_path: string;
  rust_version?: string | null;
  /** The registries that it may go to, or `null` for any. */
  publish: string[] | null;
  repository?: string | null;
  targets: CargoTarget[];
  features: Record<string, string[]>;
  dependencies: CargoDependency[];
}

export interface Metadata {
  packages: CargoPackage[];
  workspace_members: string[];
  workspace_root: string;
  target_directory: string;
  resolve: { nodes: { id: string; deps: { pkg: string; dep_kinds: { kind: string | null }[] }[] }[] } | null;
}

function emptyPackage(name: string): Record<'package' | 'lib', Table> {
  return { package: { name, version: '0.0.0' }, lib: { path: 'lib.rs' } };
}

/** A workspace that is only there to put a question to cargo. */
const ASKING = { ...emptyPackage('crater-triage-asking'), workspace: {} };

export class Cargo {
  constructor(
    readonly toolchain: Toolchain,
    private readonly timeoutSeconds: number,
  ) {}

  /** Cargo obeys the config files above `cwd`, so that is never a folder that holds a dependent's. */
  run(args: string[], cwd: string, env: Environment = {}): Promise<string> {
    return runTool(this.toolchain.cargo, args, {
      cwd,
      env: { ...this.toolchain.env, ...env },
      timeoutSeconds: this.timeoutSeconds,
    });
  }

  /** It brings the lockfile up to date, and fetches what that names. */
  async metadata(args: string[], cwd: string): Promise<Metadata> {
    return JSON.parse(await this.run(['metadata', '--format-version=1', ...args], cwd)) as Metadata;
  }

  /** Resolves nothing, and so writes nothing. */
  workspace(folder: string, cwd = folder): Promise<Metadata> {
    return this.metadata(['--no-deps', `--manifest-path=${join(folder, 'Cargo.toml')}`], cwd);
  }

  /** Those of these targets and `cfg()` expressions that mean this machine. Each is given a dependency, and cargo says which count. */
  async platformsThatHold(platforms: string[], scratch: string): Promise<string[]> {
    if (platforms.length === 0) return [];
    const folder = mkdtempSync(join(scratch, 'asking-'));
    const target = platforms.map((platform, index): [string, Table] => {
      writeToml(join(folder, `p${index}`, 'Cargo.toml'), emptyPackage(`p${index}`));
      return [platform, { dependencies: { [`p${index}`]: { path: `p${index}` } } }];
    });
    writeToml(join(folder, 'Cargo.toml'), { ...ASKING, target: Object.fromEntries(target) });
    const graph = await this.metadata([`--filter-platform=${this.toolchain.host}`], folder).catch(
      ignoreRefusal,
    );
    const needed = new Set(graph?.resolve?.nodes.flatMap(({ deps }) => deps.map(({ pkg }) => pkg)));
    return platforms.filter((_, index) =>
      graph?.packages.some(({ id, name }) => name === `p${index}` && needed.has(id)),
    );
  }

  /** Fetches and unpacks one release, and none of its dependencies. Nothing if this cargo cannot. */
  async download(name: string, version: string, cwd: string): Promise<LockedPackage | undefined> {
    if (isNewerRust('1.82', this.toolchain.version)) return undefined;
    const printed = await this.run(['info', '--registry=crates-io', `${name}@${version}`], cwd);
    return { name: /^[\w-]+/.exec(printed)?.[0] ?? name, version };
  }

  /** The release that cargo takes for a requirement. `scratch` is a folder of the builder's own. */
  async choose(
    name: string,
    requirement: string,
    scratch: string,
    command: 'generate-lockfile' | 'fetch',
  ): Promise<LockedPackage | undefined> {
    const folder = mkdtempSync(join(scratch, 'asking-'));
    const dependencies = { [name]: { version: requirement, 'default-features': false } };
    writeToml(join(folder, 'Cargo.toml'), { ...ASKING, dependencies });
    // Cargo takes a yanked release only from a lockfile.
    if (command === 'fetch' && requirement.startsWith('='))
      writeToml(join(folder, 'Cargo.lock'), {
        version: 3,
        package: [
          { ...ASKING.package, dependencies: [name] },
          { name, version: requirement.slice(1), source: CRATES_IO },
        ],
      });
    await this.run([command], folder, { CARGO_RESOLVER_INCOMPATIBLE_RUST_VERSIONS: 'allow' });
    const locked = lockedPackages(folder).filter((one) => one.name === name);
    return locked.findLast(({ version }) => meetsRequirement(version, requirement));
  }
}

export function nameInManifest({ name, rename }: CargoDependency): string {
  return rename ?? name;
}

export function isLibraryTarget({ kind }: { kind: string[] }): boolean {
  return kind.some((one) => /lib$|^proc-macro$/.test(one));
}

/** Cargo's requirements, as `cargo metadata` and crates.io spell them, differ from npm's only by their commas. */
export function asRange(requirement: string): string {
  return requirement.replaceAll(',', ' ');
}

export function meetsRequirement(version: string, requirement: string): boolean {
  return satisfies(version, asRange(requirement));
}

/** Of two versions of Rust, such as `1.70`. */
export function isNewerRust(a: string, b: string): boolean {
  return gt(coerce(a) ?? '0.0.0', coerce(b) ?? '0.0.0');
}

export function membersOf({ packages, workspace_members: ids }: Metadata): CargoPackage[] {
  return packages.filter(({ id }) => ids.includes(id));
}

/** The ids of the packages from which one of `wanted` can be reached, those included. */
export function packagesReaching(
  { packages, resolve: graph }: Metadata,
  wanted: (one: CargoPackage) => boolean,
): Set<string> {
  const users = groupBy(
    (graph?.nodes ?? []).flatMap(({ id, deps }) => deps.map(({ pkg }) => ({ id, pkg }))),
    ({ pkg }) => pkg,
  );
  const reaching = new Set(packages.filter(wanted).map(({ id }) => id));
  for (const id of reaching) for (const user of users.get(id) ?? []) reaching.add(user.id);
  return reaching;
}
