/** One build of one dependent on one side: first its dependencies, which others share, and then its own code. */

import { existsSync, mkdtempSync, readFileSync, realpathSync, statSync, writeFileSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { ANNOUNCEMENT } from '../../log/cargo/line-patterns.js';
import { TIMED_OUT } from '../../model/builder-output.js';
import { shellLine } from '../../util/shell.js';
import { buildFolderName } from '../plan/cache-keys.js';
import { bashCommand, compileArguments, dependencyArguments, passesOf, type Goal } from '../plan/commands.js';
import { accessOf } from '../plan/sandbox.js';
import { buildVariables } from '../plan/variables.js';
import { cargoHome, readCargoConfig, rustupHome } from '../tools/cargo-config.js';
import type { Metadata } from '../tools/cargo.js';
import { isWithin, remove } from '../tools/folders.js';
import { runBuild, type Environment } from '../tools/processes.js';
import { lockedPackages, tableAt } from '../tools/toml.js';
import type { Toolchain } from '../tools/toolchain.js';
import { BoundedOutput, lineReader } from './bounded-output.js';
import { BuildFolder } from './build-folder.js';
import { restoreOwnSettings } from './own-settings.js';
import { runPasses, type Passes, type RunCargo } from './passes.js';
import type { ResolvedDependent } from './resolve.js';
import { prepareSandbox } from './sandbox.js';
import type { SurveyedDependent } from './survey.js';
import type { Workspace } from './workspace.js';

export interface Built extends Omit<Passes, 'commands'> {
  text: string;
  isShortened: boolean;
  /** As a person would type them. */
  commands: string[];
  folder: BuildFolder;
}

/** Runs a command in the dependent's folder, and gives its exit status. */
export type RunCommand = (command: string[], onLine: (line: string) => void) => Promise<number>;

function sharedFolderOf({ dependent, own }: ResolvedDependent, { cache }: Workspace): Promise<BuildFolder> {
  const { checkout, settings } = dependent;
  const variables = [...own.configs.values()].map((config) => tableAt(config, 'env'));
  return cache.buildFolder(buildFolderName({ id: checkout.id, settings, variables }));
}

/** `fromEmpty`: with nothing that an earlier build compiled. */
export async function buildDependent(
  resolved: ResolvedDependent,
  goal: Goal,
  workspace: Workspace,
  { fromEmpty, echo }: { fromEmpty?: boolean; echo?: (line: string) => void } = {},
): Promise<Built> {
  const { dependent, graph, refusal, side } = resolved;
  const { selection, settings, home } = dependent;
  const { command } = settings;
  const { toolchain } = side.cargo;
  const folder = fromEmpty ? new BuildFolder(join(home, 'empty')) : await sharedFolderOf(resolved, workspace);
  const output = new BoundedOutput();
  const print = (line: string): void => {
    output.add(line);
    echo?.(line);
  };
  const ended = (
    status: number,
    commands: string[],
    done: Pick<Passes, 'selection' | 'results'> = { selection, results: [] },
  ): Built => {
    if (status === TIMED_OUT) print(`The command timed out after ${workspace.timeoutSeconds} seconds.`);
    const text = `${output.text()}\nexit status: ${status}`;
    return { ...done, status, commands, folder, text, isShortened: output.isShortened };
  };
  if (!graph) {
    refusal?.output.trimEnd().split('\n').forEach(print);
    return ended(refusal?.status ?? 1, ['cargo metadata']);
  }
  const dependencyCommands =
    command === undefined
      ? passesOf(selection, goal).map((pass) =>
          compileArguments(selection, pass, goal, toolchain.version, graph),
        )
      : [dependencyArguments(command, toolchain.version)];
  return inSandbox({ ...resolved, graph }, folder, workspace, async (run) => {
    await compileDependencies(dependencyCommands, { ...resolved, graph }, folder, run, print);
    if (command !== undefined) return ended(await run(bashCommand(command), print), [command]);
    const cargo: RunCargo = (args, onLine) => run([toolchain.cargo, ...args], onLine);
    const done = await runPasses(resolved, goal, cargo, print);
    const commands = done.commands.map((args) => shellLine(['cargo', ...args]));
    return ended(done.status, commands, done);
  });
}

export function variablesOf(
  { settings, cfgFlags: ownFlags }: SurveyedDependent,
  toolchain: Toolchain,
  buildFolder: string,
): Environment {
  const outside = { ...process.env, CARGO_HOME: cargoHome(), RUSTUP_HOME: rustupHome() };
  return buildVariables({ outside, toolchain, settings, ownFlags, buildFolder });
}

/** All that `work` runs shares one time limit. Whatever it leaves in the build folder unsealed is dropped. */
export async function inSandbox<T>(
  resolved: ResolvedDependent & { graph: Metadata },
  folder: BuildFolder,
  { isSandboxed, hiddenFolders, timeoutSeconds, cache, progress }: Workspace,
  work: (run: RunCommand) => Promise<T>,
): Promise<T> {
  const { dependent, side, folder: cwd, own, graph, reaching } = resolved;
  const { home } = dependent;
  const { toolchain } = side.cargo;
  restoreOwnSettings(own);
  const scratch = mkdtempSync(join(home, 'scratch-'));
  const access = {
    ...accessOf(resolved, folder.path),
    toolchain,
    scratch,
    config: readCargoConfig(join(home, '.cargo')),
    locked: lockedPackages(graph.workspace_root),
  };
  const sandbox = (await isSandboxed()) ? prepareSandbox(access, hiddenFolders) : [];
  const env = variablesOf(dependent, toolchain, folder.path);
  const deadline = performance.now() + 1000 * timeoutSeconds;
  const run: RunCommand = async (command, onLine) => {
    const read = lineReader((line) => {
      const [, verb, what] =
        /^ +(Compiling|Checking|Documenting|Running|Doc-tests) ([^(]{1,80})/.exec(line) ?? [];
      if (verb && what) progress.doing(`${verb} ${what.trim()}`);
      onLine(line);
    });
    const limits = { cwd, env, timeoutSeconds: (deadline - performance.now()) / 1000 };
    const status = await runBuild([...sandbox, ...command], limits, scratch, read);
    read();
    return status;
  };
  folder.dropChangedSources(graph, reaching);
  try {
    return await work(run);
  } finally {
    folder.dropWhatIsNotSealed();
    cache.trim(folder);
    remove(scratch);
  }
}

/** Cargo has no flag for this. With the root file of every local target spoilt, it compiles all else, and none of the dependent's code can run. */
export async function compileDependencies(
  commands: string[][],
  { dependent: { tree }, graph, side }: ResolvedDependent & { graph: Metadata },
  folder: BuildFolder,
  run: RunCommand,
  print?: (line: string) => void,
): Promise<void> {
  const local = graph.packages.filter(({ source }) => source === null);
  const roots = local
    .flatMap(({ targets }) => targets.map((target) => target.src_path))
    .filter(
      (path) => statSync(path, { throwIfNoEntry: false })?.isFile() && isWithin(tree, realpathSync(path)),
    );
  const originals = new Map(roots.map((path) => [path, readFileSync(path)]));
  const compiled = new Set<string>();
  for (const path of roots) writeFileSync(path, '!');
  for (const args of commands)
    await run([side.cargo.toolchain.cargo, ...args], (line) => {
      const [, name, , source = ''] = ANNOUNCEMENT.exec(line) ?? [];
      if (name === undefined || isAbsolute(source)) return;
      compiled.add(name);
      print?.(line);
    });
  // A dependency's build script could have put a link there.
  for (const [path, bytes] of originals)
    if (existsSync(path) && isWithin(tree, realpathSync(path))) writeFileSync(path, bytes);
  folder.seal(graph, compiled);
}
