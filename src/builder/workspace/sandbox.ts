/** Sets bubblewrap up, and gathers the facts that its arguments are made from. */

import { existsSync, mkdirSync, readdirSync, realpathSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { delimiter, dirname, isAbsolute, join } from 'node:path';
import { messageOf, UsageError } from '../../util/errors.js';
import type { BuildOptions } from '../options.js';
import { ISOLATION, sandboxArguments, type SandboxFacts } from '../plan/sandbox.js';
import type { Progress } from '../progress.js';
import { cargoHome, rustupHome, usersCargoConfig } from '../tools/cargo-config.js';
import { runTool } from '../tools/processes.js';
import { textsAt, type LockedPackage, type Table } from '../tools/toml.js';
import type { Toolchain } from '../tools/toolchain.js';
import { furnishCargoHome } from './cargo-home.js';

/** What one build may use. */
export interface Access extends Pick<SandboxFacts, 'cwd' | 'network' | 'readable' | 'writable'> {
  toolchain: Toolchain;
  /** An empty folder of this build's own. */
  scratch: string;
  /** Cargo's config for this dependent, and its lockfile's packages. */
  config: Table;
  locked: LockedPackage[];
}

/** Nothing if it works. */
async function whyUnavailable(): Promise<string | undefined> {
  if (process.platform !== 'linux') return 'it needs Linux';
  return runTool('bwrap', [
    ...ISOLATION,
    '--ro-bind',
    '/',
    '/',
    '--proc',
    '/proc',
    '--dev',
    '/dev',
    'true',
  ]).then(
    () => undefined,
    (error: unknown) => (error instanceof UsageError ? 'bubblewrap is not installed' : messageOf(error)),
  );
}

/** Ubuntu lets no ordinary user make the namespaces, until it is told to. */
async function install(): Promise<void> {
  const script =
    'command -v bwrap || apt-get install -y -q bubblewrap || { apt-get update -q && apt-get install -y -q bubblewrap; }; sysctl -w kernel.apparmor_restrict_unprivileged_userns=0';
  await runTool('sudo', ['-n', 'sh', '-c', script], { timeoutSeconds: 300 }).catch(() => undefined);
}

/** Whether builds run in it. With none to be had, only the user's own folders are built. */
export async function chooseSandbox(
  { sandbox, isThrowawayMachine, named, top, likely }: BuildOptions,
  { say }: Progress,
): Promise<boolean> {
  if (!sandbox) return false;
  let reason = await whyUnavailable();
  if (reason !== undefined && isThrowawayMachine && process.platform === 'linux') {
    say('Setting up bubblewrap');
    await install();
    reason = await whyUnavailable();
  }
  if (reason === undefined) return true;
  if ((top ?? likely) !== undefined || named.some(({ kind }) => kind !== 'folder'))
    throw new UsageError(
      `there is no sandbox for other people's code (${reason}). On Linux, install bubblewrap and allow user namespaces; a container needs --privileged. To run that code with all your rights instead, set "sandbox: off" (--sandbox off).`,
    );
  say(`There is no sandbox (${reason}), so your folders are built with your own rights.`);
  return false;
}

/** Gives what to put before a command. */
export function prepareSandbox(
  { toolchain, scratch, config, locked, ...access }: Access,
  hiddenFolders: string[],
): string[] {
  const own = { home: join(scratch, 'home'), tmp: join(scratch, 'tmp'), cargo: join(scratch, 'cargo') };
  for (const folder of Object.values(own)) mkdirSync(folder, { recursive: true });
  const users = usersCargoConfig(dirname(scratch));
  const crates = furnishCargoHome(own.cargo, locked, users.config, config);
  const ofRust = [
    toolchain.sysroot,
    ...(isAbsolute(toolchain.cargo) ? [toolchain.cargo] : []),
    join(rustupHome(), 'toolchains'),
    join(rustupHome(), 'settings.toml'),
    join(cargoHome(), 'bin'),
  ];
  return sandboxArguments({
    ...access,
    own,
    cargoHome: cargoHome(),
    hiddenFolders: [homedir(), cargoHome(), tmpdir(), ...hiddenFolders]
      .filter((folder) => folder !== '/' && existsSync(folder))
      .map((folder) => realpathSync(folder)),
    programFolders: (process.env.PATH ?? '')
      .split(delimiter)
      .filter((path) => isAbsolute(path) && existsSync(path))
      .map((path) => ({ path, real: realpathSync(path) })),
    emptyFolders: [
      ...users.vendorFolders,
      ...textsAt(users.config.source, 'local-registry').map((registry) => join(registry, 'index')),
    ],
    settingNames: readdirSync('/etc'),
    readable: [...ofRust, ...crates, ...access.readable],
  });
}
