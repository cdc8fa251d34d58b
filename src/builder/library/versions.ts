/** Which version of the library a dependent is on. */

import { compare, minVersion } from 'semver';
import type { Package } from '../../model/run.js';
import { distinctBy, getOrAdd } from '../../util/collections.js';
import { lineOf } from '../../util/versions.js';
import type { BuildContext } from '../context.js';
import type { Use } from '../plan/versions.js';
import { asRange, meetsRequirement, type Metadata } from '../tools/cargo.js';
import { ignoreRefusal } from '../tools/processes.js';
import type { LibraryChange } from './change.js';
import type { Member } from './layout.js';

export class ReleaseLines {
  private readonly published = new Map<string, Promise<string | undefined>>();

  constructor(
    private readonly change: LibraryChange,
    private readonly context: BuildContext,
  ) {}

  /** The newest release that is not past the base's line. It is on an earlier line if the base is ahead of its releases. */
  newestRelease({ name, version }: Package & { version: string }): Promise<string | undefined> {
    const { cargo, work } = this.context;
    return getOrAdd(this.published, name, () =>
      cargo
        .choose(name, `<=${lineOf(version)}`, work, 'generate-lockfile')
        .then((release) => release?.version, ignoreRefusal),
    );
  }

  /** `resolved` is the dependent with no patch. Where that fails, as for a library that is not published, `declared` decides. */
  async usesIn(resolved: Metadata | undefined, declared: Metadata): Promise<Use[]> {
    const { start, end } = this.change;
    const members = distinctBy([...start.members, ...end.members], ({ name }) => name);
    const outside = (resolved ?? declared).packages.filter(
      ({ name }) => !members.some((member) => member.name === name),
    );
    const uses: Use[] = [];
    for (const member of members) {
      const { name } = member;
      const asked = outside.flatMap(({ id, dependencies }) =>
        dependencies.filter(
          (one) => one.name === name && (one.kind !== 'dev' || declared.workspace_members.includes(id)),
        ),
      );
      const found =
        resolved?.packages.filter((one) => one.name === name) ??
        asked.map(({ req, source }) => ({
          source,
          version: meetsRequirement(member.version, req)
            ? member.version
            : (minVersion(asRange(req))?.version ?? member.version),
        }));
      const use = await this.onItsLine(
        member,
        found.toSorted((a, b) => compare(b.version, a.version)),
      );
      if (use)
        uses.push({
          name,
          version: use.version,
          source: use.source,
          requirements: asked
            .map(({ req }) => req)
            .filter((req) => req !== '*' && meetsRequirement(use.version, req)),
        });
    }
    return uses;
  }

  /** No release of this change would touch a dependent on an older major. */
  private async onItsLine<T extends Pick<Use, 'version' | 'source'>>(
    member: Member,
    found: T[],
  ): Promise<T | undefined> {
    const on = (version: string): T | undefined =>
      found.find((one) => lineOf(one.version) === lineOf(version));
    const plain = on(member.version) ?? found.find(({ source }) => !source?.match(/^(?:registry|sparse)\+/));
    if (plain || found.length === 0) return plain;
    const released = await this.newestRelease(member);
    return released === undefined ? found[0] : on(released);
  }
}
