/** The builder: find the two sides, plan what to build, then build this share of it. */

import { mkdtempSync, realpathSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PLAN_FORMAT, type Build, type Plan } from '../model/builder-output.js';
import { SIDES, type Side } from '../model/taxonomy.js';
import { compareText, orNothing } from '../util/collections.js';
import { UsageError } from '../util/errors.js';
import { onSignal } from '../util/process.js';
import { count } from '../util/words.js';
import { rankDependents } from './choose/top.js';
import type { BuildContext } from './context.js';
import { libraryFolder, readLibraryChange } from './library/change.js';
import { editsOf } from './library/edits.js';
import { ReleaseLines } from './library/versions.js';
import { DEFAULTS, readBuildOptions, type BuildOptions, type Invocation } from './options.js';
import { LogFolder, markEarlierLogs, shareFolders } from './output/log-folder.js';
import { whoSeesTheChange } from './plan/unchanged.js';
import type { Progress } from './progress.js';
import { amountWanted, namedDependents } from './sources/list.js';
import type { Dependent } from './sources/source.js';
import { changeOf, type BuildSubject } from './subject.js';
import { Cargo } from './tools/cargo.js';
import { remove } from './tools/folders.js';
import { activeToolchain, namedToolchain } from './tools/toolchain.js';
import { buildInTurn } from './trial/queue.js';
import { BuildCache } from './workspace/cache.js';
import { chooseSandbox } from './workspace/sandbox.js';
import { survey } from './workspace/survey.js';

/** Throws only if it cannot do its work. What the builds show is for the triage to say. */
export async function runBuilder(invocation: Invocation, progress: Progress): Promise<void> {
  const replaceEarlierLogs = markEarlierLogs(invocation.valueOf('output') ?? DEFAULTS.output);
  const options = readBuildOptions(invocation);
  const work = realpathSync(mkdtempSync(join(process.env.RUNNER_TEMP || tmpdir(), 'crater-triage-build-')));
  const stopListening = onSignal(() => remove(work));
  try {
    await buildIn(work, options, replaceEarlierLogs, progress);
  } finally {
    stopListening();
    remove(work);
  }
}

async function buildIn(
  work: string,
  options: BuildOptions,
  replaceEarlierLogs: (build: Build) => void,
  progress: Progress,
): Promise<void> {
  const { toolchains, share, output, timeoutSeconds } = options;
  const logs = new LogFolder(output, share);
  const named = namedDependents(options.dependents);
  const top = options.dependents.filter(amountWanted).sort((a, b) => amountWanted(b) - amountWanted(a))[0];
  const cargoOf = async (side: Side): Promise<Cargo> =>
    new Cargo(
      await (toolchains
        ? namedToolchain(toolchains[side], progress)
        : activeToolchain(libraryFolder(options))),
      timeoutSeconds,
    );
  const start = await cargoOf('start');
  const cargo = { start, end: toolchains ? await cargoOf('end') : start };
  const leftOut = [
    work,
    ...shareFolders(output, share),
    ...(options.cache === undefined ? [] : [options.cache]),
  ];
  const context: BuildContext = { work, cargo: start, timeoutSeconds, leftOut, progress };

  // Between two toolchains, the library only says whose dependents `top:N` means.
  const change = !toolchains || top ? await readLibraryChange(options, context) : undefined;
  const library = change && { change, lines: new ReleaseLines(change, context) };
  const subject: BuildSubject =
    library && !toolchains ? { kind: 'library', cargo, ...library } : { kind: 'toolchains', cargo };
  if (changeOf(subject)?.isOneCommit)
    throw new UsageError(
      `the base and the work tree are both ${change?.baseCommit.slice(0, 10) ?? ''}, so there is no change to test. Give an earlier commit as "base", such as HEAD~1 or the last release's tag.`,
    );
  const plan = await planOf(subject, options, await isUnchangedFor(named, subject, context));
  const { build } = plan;
  if (build.unchanged) {
    replaceEarlierLogs(build);
    logs.writePlan(plan);
    progress.say('The change leaves the packages as they were, so there is nothing to build.');
    return;
  }

  const isSandboxed = await chooseSandbox(
    options,
    top !== undefined || named.some(({ kind }) => kind !== 'folder'),
    progress,
  );
  const ranking =
    top && library
      ? await rankDependents(top, library.change, library.lines, named, share)
      : { candidates: [], wanted: 0 };
  const byName = named.toSorted((a, b) => compareText(a.id, b.id));
  const ours = named.filter((dependent) => byName.indexOf(dependent) % share.of === share.part - 1);
  // The id of a release is known only once it is fetched.
  const others = named
    .filter((dependent) => !ours.includes(dependent) && dependent.kind !== 'release')
    .map(({ id }) => id);
  replaceEarlierLogs(build);
  logs.writePlan({ ...plan, unfinished: true });

  const cache = BuildCache.open(options, context);
  const hiddenFolders = [change?.repository, process.cwd(), process.env.RUNNER_TEMP].filter(
    (folder) => folder !== undefined,
  );
  const header = { libraries: plan.libraries, against: { start: plan.start, end: plan.end } };
  const { built, passedOver } = await buildInTurn(
    ours,
    ranking,
    subject,
    { ...context, cache, isSandboxed, hiddenFolders },
    header,
    logs,
  ).finally(() => cache.close());
  logs.writePlan({
    ...plan,
    dependents: [...built, ...others],
    build: { ...build, passedOver: orNothing(passedOver) },
  });
  progress.say(
    `The logs of ${count(built.length, toolchains ? 'crate' : 'dependent')} are in ${output}. Give that folder to crater-triage.`,
  );
}

async function planOf(
  subject: BuildSubject,
  { toolchains, share }: BuildOptions,
  isUnchanged: boolean,
): Promise<Plan & { build: Build }> {
  const common = { builderPlan: PLAN_FORMAT, dependents: [] } satisfies Partial<Plan>;
  if (subject.kind === 'toolchains') {
    const { start = '', end = '' } = toolchains ?? {};
    const digest = SIDES.map((side) => subject.cargo[side].toolchain.version).join(' ');
    return { ...common, libraries: [], start, end, build: { subject: `${start} ${end}`, digest, ...share } };
  }
  const { tested, baseCommit, start, end } = subject.change;
  const build = {
    subject: tested.map(({ name }) => name).join(' '),
    digest: `${start.digest} ${end.digest}`,
    ...share,
    unchanged: isUnchanged || undefined,
    edits: orNothing(await editsOf(subject.change)),
  };
  return {
    ...common,
    libraries: tested.map(({ name, folder }) => ({ name, folder })),
    start: baseCommit.slice(0, 10),
    end: 'work tree',
    build,
  };
}

/** Whether every dependent would get the same files from both sides. Only a survey tells who takes the library by path or git. */
async function isUnchangedFor(
  named: Dependent[],
  subject: BuildSubject,
  context: BuildContext,
): Promise<boolean> {
  const who = subject.kind === 'library' ? whoSeesTheChange(subject.change) : 'anyone';
  for (const dependent of who === 'by path or git' ? named.filter(({ kind }) => kind !== 'release') : []) {
    const surveyed = await survey(dependent, subject, context).catch(() => undefined);
    if (surveyed?.takesCopy !== false) return false;
  }
  return who !== 'anyone';
}
