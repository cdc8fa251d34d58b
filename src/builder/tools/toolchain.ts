/** A toolchain is found once, and then called by its path. Rustup would choose anew in each folder. */

import { existsSync, realpathSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { messageOf, UsageError } from '../../util/errors.js';
import type { Progress } from '../progress.js';
import { failureOf, ignoreRefusal, runTool, type Environment } from './processes.js';

export interface Toolchain {
  cargo: string;
  sysroot: string;
  /** `1.95.0`, and the target that it builds for. */
  version: string;
  host: string;
  /** What `rustc -vV` prints. */
  description: string;
  /** What makes every program use it. */
  env: Environment;
}

/** The one that cargo uses in the library's folder, whether by a file, an override or a variable. */
export async function activeToolchain(cwd: string): Promise<Toolchain> {
  try {
    const sysroot = realpathSync((await runTool('rustc', ['--print', 'sysroot'], { cwd })).trim());
    const own = join(sysroot, 'bin', process.platform === 'win32' ? 'cargo.exe' : 'cargo');
    return await describe(existsSync(own) ? own : 'cargo', sysroot, sysroot);
  } catch (error) {
    throw new UsageError(
      `the library's toolchain cannot be run (${messageOf(failureOf(error))}). Install it first.`,
    );
  }
}

/** Rustup installs one that is missing. */
export async function namedToolchain(name: string, { say }: Progress): Promise<Toolchain> {
  const find = async (): Promise<Toolchain> => {
    const which = async (program: string): Promise<string> =>
      (
        await runTool('rustup', ['which', `--toolchain=${name}`, program], {
          env: { RUSTUP_AUTO_INSTALL: '0' },
        })
      ).trim();
    return describe(
      realpathSync(await which('cargo')),
      realpathSync(dirname(dirname(await which('rustc')))),
      name,
    );
  };
  const installed = await find().catch(ignoreRefusal);
  if (installed) return installed;
  say(`Installing ${name}`);
  try {
    await runTool('rustup', ['toolchain', 'install', '--profile=minimal', '--no-self-update', '--', name]);
    return await find();
  } catch (error) {
    throw new UsageError(
      `the toolchain ${JSON.stringify(name)} could not be installed (${messageOf(failureOf(error))}). Name one that rustup knows.`,
    );
  }
}

async function describe(cargo: string, sysroot: string, name: string): Promise<Toolchain> {
  const programs = join(sysroot, 'bin');
  // An empty wrapper also switches off one that cargo's config names.
  const env = {
    RUSTUP_TOOLCHAIN: name,
    RUSTUP_AUTO_INSTALL: '0',
    PATH: [programs, process.env.PATH].join(delimiter),
    RUSTC_WRAPPER: '',
    RUSTC_WORKSPACE_WRAPPER: '',
  };
  const facts = await runTool(join(programs, 'rustc'), ['-vV'], { env });
  return {
    cargo,
    sysroot,
    version: /^release: ([\d.]+)/m.exec(facts)?.[1] ?? '0.0.0',
    host: /^host: (.*)/m.exec(facts)?.[1] ?? '',
    description: facts.trim(),
    env,
  };
}
