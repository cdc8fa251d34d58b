/** The builder: find the two sides, plan what to build, then build this share of it. */

import { mkdtempSync, realpathSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PLAN_FORMAT, type Build, type Plan } from '../model/builder-output.js';
import { SIDES, type Side } from '../model/taxonomy.js';
import { compareText, orNothing } from '../util/collections.js';
import { onSignal } from '../util/process.js';
import { count } from '../util/words.js';
import { BuildCache } from './workspace/cache.js';
import { Cargo } from './tools/cargo.js';
import { amountWanted, namedDependents } from './sources/list.js';
import type { Subject } from './dependents/prepare.js';
import { rankDependents } from './choose/top.js';
import { remove } from './tools/folders.js';
import { libraryFolder, readLibraryChange } from './library/change.js';
import { editsOf } from './library/edits.js';
import { ReleaseLines } from './library/versions.js';
import { LogFolder, markEarlierLogs, shareFolders } from './output/log-folder.js';
import { DEFAULTS, readBuildOptions, type BuildOptions, type Invocation, type Say } from './options.js';
import { buildInTurn } from './trial/queue.js';
import { chooseSandbox } from './workspace/sandbox.js';
import { activeToolchain, namedToolchain } from './tools/toolchain.js';
import type { Workshop } from './context.js';

/** Throws only if it cannot do its work. What the builds show is for the triage to say. */
export async function runBuilder(invocation: Invocation, say: Say): Promise<void> {
  const replaceEarlierLogs = markEarlierLogs(invocation.valueOf('output') ?? DEFAULTS.output);
  const options = readBuildOptions(invocation);
  const work = realpathSync(mkdtempSync(join(process.env.RUNNER_TEMP || tmpdir(), 'crater-triage-build-')));
  const stopListening = onSignal(() => remove(work));
  try {
    await buildIn(work, options, replaceEarlierLogs, say);
  } finally {
    stopListening();
    remove(work);
  }
}

async function buildIn(
  work: string,
  options: BuildOptions,
  replaceEarlierLogs: (build: Build) => void,
  say: Say,
): Promise<void> {
  const { toolchains, share, output, timeoutSeconds } = options;
  const logs = new LogFolder(output, share);
  const named = namedDependents(options.dependents);
  const top = options.dependents.filter(amountWanted).sort((a, b) => amountWanted(b) - amountWanted(a))[0];
  const cargoOf = async (side: Side): Promise<Cargo> =>
    new Cargo(
      await (toolchains ? namedToolchain(toolchains[side], say) : activeToolchain(libraryFolder(options))),
      timeoutSeconds,
    );
  const start = await cargoOf('start');
  const cargo = { start, end: toolchains ? await cargoOf('end') : start };
  const leftOut = [
    work,
    ...shareFolders(output, share),
    ...(options.cache === undefined ? [] : [options.cache]),
  ];
  const workshop: Workshop = { work, cargo: start, timeoutSeconds, leftOut, say };

  // Between two toolchains, the library only says whose dependents `top:N` means.
  const change = !toolchains || top ? await readLibraryChange(options, workshop) : undefined;
  const library = change && { change, lines: new ReleaseLines(change, workshop) };
  const subject: Subject = { cargo, library: toolchains ? undefined : library };
  const plan = await planOf(subject, options);
  const { build } = plan;
  if (build.unchanged) {
    replaceEarlierLogs(build);
    logs.writePlan(plan);
    say('The change leaves the packages as they were, so there is nothing to build.');
    return;
  }

  const isSandboxed = await chooseSandbox(
    options,
    top !== undefined || named.some(({ kind }) => kind !== 'folder'),
    say,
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

  const cache = BuildCache.open(options, work, say);
  const secret = [change?.repository, process.cwd(), process.env.RUNNER_TEMP].filter(
    (folder) => folder !== undefined,
  );
  const header = { libraries: plan.libraries, against: { start: plan.start, end: plan.end } };
  const { built, passedOver } = await buildInTurn(
    ours,
    ranking,
    subject,
    { workshop, cache, isSandboxed, secret },
    header,
    logs,
  ).finally(() => cache.close());
  logs.writePlan({
    ...plan,
    dependents: [...built, ...others],
    build: { ...build, passedOver: orNothing(passedOver) },
  });
  say(
    `The logs of ${count(built.length, toolchains ? 'crate' : 'dependent')} are in ${output}. Give that folder to crater-triage.`,
  );
}

async function planOf(
  { library, cargo }: Subject,
  { toolchains, share }: BuildOptions,
): Promise<Plan & { build: Build }> {
  const common = { builderPlan: PLAN_FORMAT, dependents: [] } satisfies Partial<Plan>;
  if (!library) {
    const { start = '', end = '' } = toolchains ?? {};
    const digest = SIDES.map((side) => cargo[side].toolchain.version).join(' ');
    return { ...common, libraries: [], start, end, build: { subject: `${start} ${end}`, digest, ...share } };
  }
  const { tested, baseCommit, start, end } = library.change;
  const build = {
    subject: tested.map(({ name }) => name).join(' '),
    digest: `${start.digest} ${end.digest}`,
    ...share,
    unchanged: start.digest === end.digest || undefined,
    edits: orNothing(await editsOf(library.change)),
  };
  return {
    ...common,
    libraries: tested.map(({ name, folder }) => ({ name, folder })),
    start: baseCommit.slice(0, 10),
    end: 'work tree',
    build,
  };
}
