/** One build of one dependent on one side. */

import { mkdtempSync } from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';
import type { DependentSettings } from '../config/schema.js';
import { TIMED_OUT, type BuilderHeader } from '../model/builder-output.js';
import { BoundedOutput } from './workspace/bounded-output.js';
import { BuildCache } from './workspace/cache.js';
import { bashCommand, DefaultCommands, type RunCommand } from './commands.js';
import { DependentTree, type Prepared } from './dependents/prepare.js';
import { remove } from './tools/folders.js';
import { runBuild } from './tools/processes.js';
import { readCargoConfig } from './tools/cargo-config.js';
import { sandboxCommand } from './workspace/sandbox.js';
import { buildVariables } from './plan/variables.js';
import { writeToml } from './tools/toml.js';
import type { Toolchain } from './tools/toolchain.js';
import type { Workshop } from './context.js';

export interface Building {
  workshop: Workshop;
  cache: BuildCache;
  isSandboxed: boolean;
  /** Folders of the user's that the sandbox must not show. */
  secret: string[];
}

export interface Job {
  tree: DependentTree;
  settings: DependentSettings;
  toolchain: Toolchain;
  prepared: Prepared;
  /** False where only its warnings are wanted. */
  runsTests: boolean;
}

export type Built = Pick<BuilderHeader, 'builtTargets' | 'shortened'> & { text: string };

export async function buildSide(job: Job, building: Building): Promise<Built> {
  const { tree, settings, toolchain, prepared } = job;
  const {
    cache,
    workshop: { timeoutSeconds },
  } = building;
  if (prepared.refusal)
    return {
      text: `${prepared.refusal.output}\nexit status: ${prepared.refusal.status}`,
      builtTargets: settings.command === undefined ? [] : undefined,
    };

  // Cargo has done its work outside the sandbox, so these can come back.
  for (const [file, config] of prepared.own.configs) writeToml(file, config);
  const scratch = mkdtempSync(join(dirname(tree.tree), 'scratch-'));
  const env = buildVariables(toolchain, settings, prepared.own.flags, cache.buildFolder);
  const sandbox = building.isSandboxed
    ? sandboxCommand(
        {
          cwd: prepared.folder,
          toolchain,
          scratch,
          network: settings.network === true,
          config: readCargoConfig(join(dirname(tree.tree), '.cargo')),
          writable: [tree.tree, cache.buildFolder],
          readable: [
            prepared.offer.registry,
            isAbsolute(toolchain.cargo) ? toolchain.cargo : undefined,
          ].filter((path) => path !== undefined),
        },
        building.secret,
      )
    : [];
  const output = new BoundedOutput();
  const deadline = performance.now() + 1000 * timeoutSeconds;
  const run: RunCommand = (command, takes) =>
    runBuild(
      [...sandbox, ...command],
      { cwd: prepared.folder, env, timeoutSeconds: (deadline - performance.now()) / 1000 },
      scratch,
      (chunk) => output.write(chunk, takes),
    );

  cache.beforeBuild(prepared);
  const { status, builtTargets } = await runCommands(job, run);
  cache.afterBuild(prepared);
  remove(scratch);
  const timeout = status === TIMED_OUT ? `The command timed out after ${timeoutSeconds} seconds.\n` : '';
  return {
    text: `${output.text()}\n${timeout}exit status: ${status}`,
    builtTargets,
    shortened: output.isShortened || undefined,
  };
}

async function runCommands(
  { tree, settings, toolchain, prepared, runsTests }: Job,
  run: RunCommand,
): Promise<{ status: number; builtTargets?: string[] }> {
  if (settings.command !== undefined) return { status: await run(bashCommand(settings.command)) };
  const commands = new DefaultCommands(tree.selection, prepared, toolchain, run);
  const built = await commands.build();
  const tested =
    runsTests && built !== TIMED_OUT ? await commands.test(built === 0, settings['skip-tests'] ?? []) : 0;
  return { status: tested || built, builtTargets: commands.builtTargets() };
}
