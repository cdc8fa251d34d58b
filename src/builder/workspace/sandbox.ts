/** Bubblewrap: a dependent's code sees the system's programs, the toolchain and the crates' sources, and nothing of the user's. */

import { existsSync, mkdirSync, readdirSync, realpathSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { delimiter, dirname, isAbsolute, join } from 'node:path';
import { messageOf, UsageError } from '../../util/errors.js';
import { isWithin } from '../tools/folders.js';
import type { BuildOptions, Say } from '../options.js';
import { runTool } from '../tools/processes.js';
import { isTable, writeToml, type Table } from '../tools/toml.js';
import type { Toolchain } from '../tools/toolchain.js';
import { cargoHome, usersCargoConfig } from '../tools/cargo-config.js';
import { rustupHome } from '../plan/variables.js';

/** What one build may use. */
export interface Access {
  cwd: string;
  toolchain: Toolchain;
  writable: string[];
  readable: string[];
  network: boolean;
  /** An empty folder of this build's own, for its home, its `/tmp` and cargo's home. */
  scratch: string;
  /** Cargo's config for this dependent. */
  config: Table;
}

const ISOLATION = ['--unshare-all', '--die-with-parent', '--new-session', '--cap-drop', 'ALL'];
const SYSTEM = ['/usr', '/bin', '/sbin', '/lib', '/lib32', '/lib64', '/nix/store', '/sys/devices/system/cpu'];
/** The rest of /etc may hold passwords and keys. */
const SETTINGS =
  /^(?:alternatives|ld\.so\..*|passwd|group|hosts|nsswitch\.conf|localtime|timezone|os-release|protocols|services|mime\.types|fonts|ca-certificates|(?:java|python|perl|clang).*)$/;
const CERTIFICATES = [
  '/etc/ssl/certs',
  '/etc/ssl/cert.pem',
  '/etc/ssl/openssl.cnf',
  '/etc/pki/ca-trust',
  '/etc/pki/tls/certs',
];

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
  { sandbox, isThrowawayMachine }: BuildOptions,
  hasStrangers: boolean,
  say: Say,
): Promise<boolean> {
  if (!sandbox) return false;
  let reason = await whyUnavailable();
  if (reason !== undefined && isThrowawayMachine && process.platform === 'linux') {
    say('Setting up bubblewrap');
    await install();
    reason = await whyUnavailable();
  }
  if (reason === undefined) return true;
  if (hasStrangers)
    throw new UsageError(
      `there is no sandbox for other people's code (${reason}). On Linux, install bubblewrap and allow user namespaces; a container needs --privileged. To run that code with all your rights instead, set "sandbox: off" (--sandbox off).`,
    );
  say(`There is no sandbox (${reason}), so your folders are built with your own rights.`);
  return false;
}

/** Gives what to put before a command. `secret` are folders to hide, should they lie among the system's. */
export function sandboxCommand(access: Access, secret: string[]): string[] {
  const { cwd, toolchain, writable, readable, network, scratch } = access;
  const own = (name: string): string =>
    mkdirSync(join(scratch, name), { recursive: true }) ?? join(scratch, name);
  const users = usersCargoConfig(dirname(scratch));
  // A cargo that a test starts elsewhere finds the change here.
  writeToml(join(own('cargo'), 'config.toml'), mergedConfig(users.config, access.config));
  const hidden = [homedir(), cargoHome(), tmpdir(), ...secret]
    .filter((folder) => folder !== '/' && existsSync(folder))
    .map((folder) => realpathSync(folder));
  const isSystems = (path: string): boolean => SYSTEM.some((folder) => isWithin(folder, path));
  const programs = (process.env.PATH ?? '')
    .split(delimiter)
    .filter((folder) => isAbsolute(folder) && existsSync(folder) && !isSystems(folder))
    .filter(
      (folder) => !hidden.some((other) => isWithin(other, realpathSync(folder)) || isWithin(folder, other)),
    );
  const ofRust = [
    toolchain.sysroot,
    join(rustupHome(), 'toolchains'),
    join(rustupHome(), 'settings.toml'),
    ...['bin', 'registry', 'git'].map((name) => join(cargoHome(), name)),
  ];
  const settings = readdirSync('/etc')
    .filter((name) => SETTINGS.test(name))
    .map((name) => `/etc/${name}`);
  const readOnly = (paths: string[]): string[] => paths.flatMap((path) => ['--ro-bind-try', path, path]);
  return [
    'bwrap',
    ...ISOLATION,
    ...(network ? ['--share-net'] : []),
    ...readOnly([
      ...SYSTEM,
      ...settings,
      ...CERTIFICATES,
      ...programs,
      ...(network ? ['/etc/resolv.conf'] : []),
    ]),
    ...['--proc', '/proc', '--dev', '/dev'],
    ...hidden.filter(isSystems).flatMap((folder) => ['--tmpfs', folder]),
    ...[
      '--bind',
      own('tmp'),
      '/tmp',
      '--bind',
      own('home'),
      SANDBOX_HOME,
      '--bind',
      own('cargo'),
      cargoHome(),
    ],
    ...['--setenv', 'HOME', SANDBOX_HOME, '--setenv', 'TMPDIR', '/tmp'],
    ...readOnly([...ofRust.filter((path) => !SYSTEM.includes(path)), ...users.folders, ...readable]),
    ...writable.flatMap((path) => ['--bind', path, path]),
    ...['--remount-ro', '/', '--chdir', cwd, '--'],
  ];
}

const SANDBOX_HOME = '/home/crater-triage';

function mergedConfig(outer: Table, inner: Table): Table {
  const merged = (key: string): unknown =>
    isTable(outer[key]) && isTable(inner[key])
      ? mergedConfig(outer[key], inner[key])
      : (inner[key] ?? outer[key]);
  return Object.fromEntries(Object.keys({ ...outer, ...inner }).map((key) => [key, merged(key)]));
}
