/** Asks rustdoc for a package's API. That runs the library's build script, so it is done in the sandbox. */

import { lstatSync, mkdirSync, mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod/mini';
import { getOrAdd } from '../../util/collections.js';
import { messageOf } from '../../util/errors.js';
import { readJson } from '../../util/files.js';
import { shorten } from '../../util/text.js';
import type { Snapshot } from '../library/change.js';
import type { Member } from '../library/layout.js';
import { apiKey } from '../plan/cache-keys.js';
import { keepGoing } from '../plan/commands.js';
import { enabledBy, featureFlags, isForUsers } from '../plan/features.js';
import { NOTHING_SELECTED } from '../plan/selection.js';
import { STRANGERS_PATH } from '../sources/source.js';
import type { LibrarySubject } from '../subject.js';
import { Cargo, isLibraryTarget, nameInManifest } from '../tools/cargo.js';
import { copySources, digestOf } from '../tools/folders.js';
import { editToml } from '../tools/toml.js';
import { compileDependencies, inSandbox } from '../workspace/build.js';
import { removeDevDependencies } from '../workspace/first-resolution.js';
import { resolveDependent, type ResolvedDependent } from '../workspace/resolve.js';
import { placesIn } from '../workspace/tree.js';
import type { Workspace } from '../workspace/workspace.js';
import type { FeatureSet } from './feature-sets.js';

/** The JSON, or why there is none. */
export type Documented = { json: unknown } | { why: string };

/** Its dependencies' build scripts see `RUSTC_BOOTSTRAP`, so no dependent may share them. */
const BUILD_FOLDER = 'api';
const answerSchema = z.union([z.object({ why: z.string() }), z.object({ json: z.unknown() })]);

/** Those beyond the default ones. */
export function optionalFeatures({ features }: Member): string[] {
  const byDefault = enabledBy(features, ['default']);
  return Object.keys(features).filter(
    (feature) => !byDefault.has(feature) && [...enabledBy(features, [feature])].every(isForUsers),
  );
}

function flagsOf(set: FeatureSet, member: Member, atTheBase: Member): string[] {
  if (set === 'none') return member.features.default?.length ? ['--no-default-features'] : [];
  const more = optionalFeatures(member).filter(
    (feature) => set === 'all' || optionalFeatures(atTheBase).includes(feature),
  );
  return set === 'default' ? [] : featureFlags(more, undefined);
}

/** With the members that it needs, and those that they need. */
export function withSiblings(names: string[], members: Member[]): Member[] {
  const needed = new Set(names);
  for (const name of needed)
    for (const { name: other, kind } of members.find((member) => member.name === name)?.dependencies ?? [])
      if (kind !== 'dev') needed.add(other);
  return members.filter(({ name }) => needed.has(name));
}

export class PackageDocs {
  private laidOut?: Promise<ResolvedDependent>;
  private readonly asked = new Map<string, Promise<Documented>>();

  constructor(
    readonly member: Member,
    private readonly snapshot: Snapshot,
    private readonly subject: LibrarySubject,
    private readonly workspace: Workspace,
  ) {}

  /** What the spans are relative to. */
  get folder(): string {
    return this.snapshot.packages === undefined ? this.member.workspace : this.member.folder;
  }

  /** The end's is kept too, since it is the next base. */
  with(set: FeatureSet): Promise<Documented> {
    const { member, subject } = this;
    const { packages, members, digest } = this.snapshot;
    const { cache } = this.workspace;
    const atTheBase = subject.change.start.members.find(({ name }) => name === member.name);
    const flags = flagsOf(set, member, atTheBase ?? member);
    return getOrAdd(this.asked, flags.join(), async () => {
      const sources =
        packages === undefined
          ? [digest]
          : withSiblings([member.name], members).map(({ name }) => digestOf(join(packages, name)));
      const key = apiKey({
        name: member.name,
        sources,
        flags,
        toolchain: subject.cargo.end.toolchain.description,
        rustflags: [process.env.RUSTFLAGS, process.env.RUSTDOCFLAGS],
      });
      const known = answerSchema.safeParse(cache.recall(key)).data;
      if (known) return known;
      const { answer, mayPass } = await this.document(flags);
      if (!mayPass) cache.remember(key, answer);
      return answer;
    });
  }

  /** `mayPass`: it failed for a reason that may be gone next time. */
  private async document(flags: string[]): Promise<{ answer: Documented; mayPass?: boolean }> {
    const { member, workspace } = this;
    const resolved = await (this.laidOut ??= this.layOut());
    const { dependent, graph, refusal, side } = resolved;
    if (!graph) return { answer: { why: messageOf(refusal) }, mayPass: true };
    const own = graph.packages.find(({ name, source }) => name === member.name && source === null);
    const crate = own?.targets.find(isLibraryTarget)?.name.replaceAll('-', '_') ?? '';
    const folder = await workspace.cache.buildFolder(BUILD_FOLDER);
    const settings = { name: member.name, env: { RUSTC_BOOTSTRAP: crate } };
    const unlocked = { ...resolved, graph, dependent: { ...dependent, settings } };
    const { cargo, version } = side.cargo.toolchain;
    return inSandbox(unlocked, folder, workspace, async (run) => {
      await compileDependencies([['check', '--lib', ...flags, ...keepGoing(version)]], unlocked, folder, run);
      let why: string | undefined;
      const json = ['-Zunstable-options', '--output-format=json', '--document-hidden-items'];
      const status = await run([cargo, 'rustdoc', '--lib', ...flags, '--', ...json], (line) => {
        if (line.startsWith('error')) why ??= shorten(line, 200);
      });
      const file = join(folder.path, 'doc', `${crate}.json`);
      if (status === 0 && lstatSync(file, { throwIfNoEntry: false })?.isFile())
        return { answer: { json: readJson(file) } };
      return { answer: { why: why ?? 'rustdoc wrote no JSON' }, mayPass: why?.startsWith('error[') !== true };
    });
  }

  /** The package takes a dependent's place, and gets its siblings as any dependent does. */
  private async layOut(): Promise<ResolvedDependent> {
    const { member, snapshot, subject } = this;
    const { work, timeoutSeconds } = this.workspace;
    const { packages } = snapshot;
    const checkout = {
      id: member.name,
      argument: member.name,
      path: packages === undefined ? join(subject.change.repository, member.folder) : STRANGERS_PATH,
    };
    const places = placesIn(mkdtempSync(join(work, 'api-')), checkout);
    mkdirSync(places.files);
    if (packages !== undefined) {
      const copy = join(places.files, checkout.path);
      copySources(join(packages, member.name), copy);
      const names = member.dependencies.filter(({ kind }) => kind === 'dev').map(nameInManifest);
      editToml(join(copy, 'Cargo.toml'), (manifest) => removeDevDependencies(manifest, names));
    }
    const selection = { ...NOTHING_SELECTED, features: Object.keys(member.features) };
    const dependent = {
      ...places,
      checkout,
      subject,
      settings: { name: member.name },
      selection,
      uses: [],
      needsLibraryFiles: false,
      vendored: {},
      cfgFlags: [],
    };
    const { toolchain } = subject.cargo.end;
    const env = { ...toolchain.env, CARGO_RESOLVER_INCOMPATIBLE_RUST_VERSIONS: 'fallback' };
    const cargo = new Cargo({ ...toolchain, env }, timeoutSeconds);
    return resolveDependent(dependent, { cargo, snapshot }, work);
  }
}
