/** Bubblewrap's arguments. A dependent's code sees the system's programs, the toolchain and its own graph, and nothing of the user's. */

import type { DependentSettings } from '../../config/schema.js';
import { present } from '../../util/collections.js';
import { isWithin } from '../tools/folders.js';

export interface SandboxFacts {
  cwd: string;
  network: boolean;
  /** Folders of this build's own, for its home, its `/tmp` and cargo's home. */
  own: Record<'home' | 'tmp' | 'cargo', string>;
  cargoHome: string;
  /** The user's folders. They stay hidden even where they lie among the system's. */
  hiddenFolders: string[];
  /** The folders on `PATH`, each with its real path. */
  programFolders: { path: string; real: string }[];
  /** The names in `/etc`. */
  settingNames: string[];
  /** Toolchains, the library's packages and the crates of its graph. Other dependents use them too. */
  readable: string[];
  writable: string[];
  /** Cargo needs its vendor folders to be there, even if the graph has nothing from one. */
  emptyFolders: string[];
}

interface LaidOut {
  dependent: { tree: string; settings: DependentSettings };
  folder: string;
  cargoPatch: { registry?: string };
}

export const ISOLATION = ['--unshare-all', '--die-with-parent', '--new-session', '--cap-drop', 'ALL'];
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

const SANDBOX_HOME = '/home/crater-triage';

/** It may write to its own tree and to the build folder. The library's packages are every dependent's, so it only reads those. */
export function accessOf(
  { dependent, folder, cargoPatch }: LaidOut,
  buildFolder: string,
): Pick<SandboxFacts, 'cwd' | 'network' | 'readable' | 'writable'> {
  const network = dependent.settings.network === true;
  return {
    cwd: folder,
    network,
    writable: [dependent.tree, buildFolder],
    readable: present([cargoPatch.registry]),
  };
}

/** What to put before a command. */
export function sandboxArguments(facts: SandboxFacts): string[] {
  const { cwd, network, own, cargoHome, hiddenFolders, readable, writable } = facts;
  const isSystems = (path: string): boolean => SYSTEM.some((folder) => isWithin(folder, path));
  const programs = facts.programFolders
    .filter(
      ({ path, real }) =>
        !isSystems(path) && !hiddenFolders.some((hidden) => isWithin(hidden, real) || isWithin(path, hidden)),
    )
    .map(({ path }) => path);
  const settings = facts.settingNames.filter((name) => SETTINGS.test(name)).map((name) => `/etc/${name}`);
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
    ...hiddenFolders.filter(isSystems).flatMap((folder) => ['--tmpfs', folder]),
    ...['--bind', own.tmp, '/tmp', '--bind', own.home, SANDBOX_HOME, '--bind', own.cargo, cargoHome],
    ...['--setenv', 'HOME', SANDBOX_HOME, '--setenv', 'TMPDIR', '/tmp'],
    ...facts.emptyFolders.flatMap((folder) => ['--tmpfs', folder]),
    ...readOnly(readable.filter((path) => !SYSTEM.includes(path))),
    ...writable.flatMap((path) => ['--bind', path, path]),
    ...['--remount-ro', '/', '--chdir', cwd, '--'],
  ];
}
