/** What the plan says of a run of the builder. */

import { isAbsolute } from 'node:path';
import { PLAN_FORMAT, type Build, type Plan } from '../../model/builder-output.js';
import { orNothing } from '../../util/collections.js';
import { UsageError } from '../../util/errors.js';
import type { LibraryChange } from '../library/change.js';
import { configChanges } from '../library/config-changes.js';
import { DEFAULTS } from '../options.js';
import { whoSeesTheChange } from '../plan/unchanged.js';
import { fromHere } from '../tools/folders.js';
import type { CommonHeader } from '../trial/logs.js';
import { survey } from '../workspace/survey.js';
import type { Workspace } from '../workspace/workspace.js';

export type BuildersPlan = Plan & { build: Build };

export async function planOf(workspace: Workspace): Promise<BuildersPlan> {
  const { subject, options } = workspace;
  const { share, config, configFile, fillsCache, given } = options;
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
    const [older, newer] = [subject.cargo.start.toolchain, subject.cargo.end.toolchain];
    const toolchains = { start: older.description, end: newer.description };
    const digest = `${older.version} ${newer.version}`;
    const build = { subject: `${start} ${end}`, digest, ...share, flags, toolchains };
    return { ...common, libraries: [], start, end, build };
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
    unchanged: isOneCommit || (await isUnchanged(subject.change, workspace)) || undefined,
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
async function isUnchanged(change: LibraryChange, workspace: Workspace): Promise<boolean> {
  const who = whoSeesTheChange(change);
  for (const dependent of who === 'by path or git' ? workspace.options.named : []) {
    if (dependent.kind === 'release') continue;
    const surveyed = await survey(dependent, workspace).catch(() => undefined);
    if (surveyed?.needsLibraryFiles !== false) return false;
  }
  return who !== 'anyone';
}
