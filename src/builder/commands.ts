/** What is run in a dependent: every target is built, and then those that compiled are tested. */

import picomatch from 'picomatch';
import * as z from 'zod/mini';
import { isCargoMessage } from '../log/cargo/json-messages.js';
import { TIMED_OUT } from '../model/builder-output.js';
import { sortedUnique } from '../util/collections.js';
import { parseJson } from '../util/text.js';
import { isLibraryTarget, isNewerRust, type CargoPackage } from './tools/cargo.js';
import type { Prepared } from './dependents/prepare.js';
import type { Selection } from './dependents/selection.js';
import type { Toolchain } from './tools/toolchain.js';

/** Runs a command into the log, and gives its exit status. `takes` keeps lines out of the log. */
export type RunCommand = (command: string[], takes?: (line: string) => boolean) => Promise<number>;

const artifactSchema = z.object({
  reason: z.literal('compiler-artifact'),
  package_id: z.string(),
  target: z.object({ name: z.string(), kind: z.array(z.string()) }),
  profile: z.object({ test: z.boolean() }),
});
type Artifact = z.infer<typeof artifactSchema>;

/** As a workflow's `run` is with `shell: bash`. */
export function bashCommand(script: string): string[] {
  return ['bash', '--noprofile', '--norc', '-eo', 'pipefail', '-c', script];
}

export class DefaultCommands {
  private readonly artifacts: Artifact[] = [];

  constructor(
    private readonly selection: Selection,
    private readonly prepared: Prepared,
    private readonly toolchain: Toolchain,
    private readonly run: RunCommand,
  ) {}

  build(): Promise<number> {
    const keepGoing = isNewerRust('1.74', this.toolchain.version) ? [] : ['--keep-going'];
    const flags = [
      '--all-targets',
      '--profile=test',
      '--message-format=json-render-diagnostics',
      ...keepGoing,
    ];
    return this.run(
      [this.toolchain.cargo, 'build', ...this.packageFlags(this.selection.members), ...flags],
      (line) => {
        if (!isCargoMessage(line)) return false;
        const { data } = artifactSchema.safeParse(parseJson(line));
        if (data && this.memberOf(data)) this.artifacts.push(data);
        return true;
      },
    );
  }

  async test(allBuilt: boolean, skipped: string[]): Promise<number> {
    const { members } = this.selection;
    const groups = allBuilt
      ? [this.packageFlags(members)]
      : members.flatMap((member) =>
          this.testableTargets(member).map((targets) => [...this.packageFlags([member]), ...targets]),
        );
    let status = 0;
    for (const flags of groups) {
      const command = [this.toolchain.cargo, 'test', '--no-fail-fast', ...flags];
      const result = await this.run([...command, ...(await this.skipFlags(command, skipped))]);
      if (result === TIMED_OUT) return result;
      status ||= result;
    }
    return status;
  }

  /** Where the library is only a dev-dependency, a member's own library shows nothing about it. */
  builtTargets(): string[] {
    const { resolved, reaching } = this.prepared;
    const usesItItself = (id: string): boolean =>
      reaching.size === 0 ||
      (resolved?.resolve?.nodes.find((node) => node.id === id)?.deps ?? []).some(
        ({ pkg, dep_kinds: kinds }) => reaching.has(pkg) && kinds.some(({ kind }) => kind !== 'dev'),
      );
    const telling = this.artifacts.filter(
      ({ package_id: id, target, profile }) =>
        !target.kind.includes('custom-build') &&
        (profile.test || target.kind.includes('example') || usesItItself(id)),
    );
    return sortedUnique(
      telling.map((artifact) => `${this.memberOf(artifact)?.name ?? ''} (${describeTarget(artifact)})`),
    );
  }

  private memberOf({ package_id: id }: Artifact): CargoPackage | undefined {
    const found = this.prepared.resolved?.packages.find((one) => one.id === id && one.source === null);
    return this.selection.members.find(({ name }) => name === found?.name);
  }

  private packageFlags(members: CargoPackage[]): string[] {
    const isOurs = (feature: string): boolean =>
      !feature.includes('/') ||
      members.length === this.selection.members.length ||
      members.some(({ name }) => feature.startsWith(`${name}/`));
    const ids = members.map(
      ({ name }) =>
        this.prepared.resolved?.packages.find((one) => one.name === name && one.source === null)?.id ?? name,
    );
    // A member may also be a dependency of its own dependencies, so its name alone can be ambiguous.
    const specs = ids.map((id, index) => (id.includes(' ') ? (members[index]?.name ?? id) : id));
    return [
      ...specs.map((spec) => `--package=${spec}`),
      ...this.selection.features.filter(isOurs).map((feature) => `--features=${feature}`),
    ];
  }

  /** Cargo takes `--doc` only alone. An integration test needs every program of its package. */
  private testableTargets(member: CargoPackage): string[][] {
    const built = (name: string, kind: string, asTest: boolean): boolean =>
      this.artifacts.some(
        (artifact) =>
          this.memberOf(artifact) === member &&
          artifact.target.name === name &&
          artifact.target.kind.includes(kind) &&
          artifact.profile.test === asTest,
      );
    const targets = member.targets.map((target) => ({ ...target, first: target.kind[0] ?? '' }));
    const hasPrograms = targets.every(
      ({ name, first, 'required-features': needs }) =>
        first !== 'bin' || needs !== undefined || built(name, first, false),
    );
    const tests = targets.filter(
      ({ name, first, test }) => test && built(name, first, true) && (first !== 'test' || hasPrograms),
    );
    const flags = tests.map((target) =>
      isLibraryTarget(target) ? '--lib' : `--${target.first}=${target.name}`,
    );
    const hasDoctests = targets.some((target) => target.doctest && built(target.name, target.first, false));
    return [...(flags.length > 0 ? [flags] : []), ...(hasDoctests ? [['--doc']] : [])];
  }

  /** The harness skips by a part of the name, so the names are listed and matched here. */
  private async skipFlags(command: string[], globs: string[]): Promise<string[]> {
    if (globs.length === 0) return [];
    const isSkipped = picomatch(globs, { bash: true, dot: true });
    const names: string[] = [];
    await this.run([...command, '--', '--list'], (line) => {
      const name = /^(\S+): test$/.exec(line)?.[1];
      if (name !== undefined && isSkipped(name)) names.push(name);
      return true;
    });
    return names.length > 0 ? ['--', '--exact', ...names.map((name) => `--skip=${name}`)] : [];
  }
}

function describeTarget({ target, profile }: Artifact): string {
  const [kind = ''] = target.kind;
  const isTestOfItself = profile.test && kind !== 'test' && kind !== 'bench';
  return `${isLibraryTarget(target) ? 'lib' : `${kind} "${target.name}"`}${isTestOfItself ? ' test' : ''}`;
}
