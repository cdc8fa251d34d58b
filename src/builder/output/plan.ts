/** What the plan says of a run of the builder. */

import { isAbsolute } from 'node:path';
import { PLAN_FORMAT, type Build, type Plan } from '../../model/builder-output.js';
import { SIDES } from '../../model/taxonomy.js';
import { orNothing } from '../../util/collections.js';
import { UsageError } from '../../util/errors.js';
import type { BuildContext } from '../context.js';
import { configChanges } from '../library/config-changes.js';
import { DEFAULTS, type BuildOptions } from '../options.js';
import { whoSeesTheChange } from '../plan/unchanged.js';
import type { Dependent } from '../sources/source.js';
import type { BuildSubject, LibrarySubject } from '../subject.js';
import { fromHere } from '../tools/folders.js';
import type { CommonHeader } from '../trial/logs.js';
import { survey } from '../workspace/survey.js';

export type BuildersPlan = Plan & { build: Build };

export async function planOf(
  subject: BuildSubject,
  { share, named, config, configFile, fillsCache, given }: BuildOptions,
  context: BuildContext,
): Promise<BuildersPlan> {
  const common = { builderPlan: PLAN_FORMAT, dependents: [] } satisfies Partial<Plan>;
  const flags = orNothing(
    (['library', 'config', 'timeout', 'sandbox'] as const).flatMap((name) => {
      const value = given[name];
      const isDefault =
        value === undefined || value === (DEFAULTS as Record<string, string>)[name] || value === 'on';
      return isDefault ? [] : [`--${name}`, isAbsolute(value) ? fromHere(value) : value];
    }),
  );
  if (subject.kind === 'toolchains') {
    const { start, end } = subject.names;
    const digest = SIDES.map((side) => subject.cargo[side].toolchain.version).join(' ');
    return {
      ...common,
      libraries: [],
      start,
      end,
      build: {
        subject: `${start} ${end}`,
        digest,
        ...share,
        flags,
        toolchains: {
          start: subject.cargo.start.toolchain.description,
          end: subject.cargo.end.toolchain.description,
        },
      },
    };
  }
  const { tested, baseCommit, baseTag, start, end, isOneCommit } = subject.change;
  if (isOneCommit && !fillsCache)
    throw new UsageError(
      `the base and the work tree are both ${baseCommit.slice(0, 10)}, so there is no change to test. Give an earlier commit as "base", such as HEAD~1 or the last release's tag.`,
    );
  const build = {
    subject: tested.map(({ name }) => name).join(' '),
    digest: `${start.digest} ${end.digest}`,
    ...share,
    flags,
    unchanged: isOneCommit || (await isUnchangedFor(named, subject, context)) || undefined,
    versions: tested.map(({ name, version }) => ({
      name,
      from: version,
      to: end.members.find((one) => one.name === name)?.version ?? version,
    })),
    configChanges: orNothing(configChanges(subject.change, configFile, config)),
  };
  return {
    ...common,
    libraries: tested.map(({ name, folder }) => ({ name, folder })),
    start: baseTag ?? baseCommit.slice(0, 10),
    end: 'work tree',
    build,
  };
}

export function headerOf({ libraries, start, end }: Plan): CommonHeader {
  return { libraries, against: { start, end } };
}

/** Whether every dependent would get the same files from both sides. Only a survey tells who takes the library by path or git. */
async function isUnchangedFor(
  named: Dependent[],
  subject: LibrarySubject,
  context: BuildContext,
): Promise<boolean> {
  const who = whoSeesTheChange(subject.change);
  for (const dependent of who === 'by path or git' ? named.filter(({ kind }) => kind !== 'release') : []) {
    const surveyed = await survey(dependent, subject, context).catch(() => undefined);
    if (surveyed?.needsLibraryFiles !== false) return false;
  }
  return who !== 'anyone';
}
