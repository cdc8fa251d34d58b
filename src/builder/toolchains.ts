/** Two rustup toolchains as the subject. */
import { delimiter, dirname } from 'node:path';
import { messageOf, UsageError } from '../util/errors.js';
import type { Side } from '../model/taxonomy.js';
import { runTool, type Environment } from './processes.js';
import type { Subject } from './subject.js';

export async function toolchainSubject(
  against: Record<Side, string>,
  say: (message: string) => void,
): Promise<Subject> {
  const environments = {
    start: await environmentOf(against.start, say),
    end: await environmentOf(against.end, say),
  };
  // The start writes the lockfile, if there is none, and the end finds it there.
  return {
    against,
    libraries: [],
    prepare: () => Promise.resolve((side) => Promise.resolve(environments[side])),
  };
}

async function environmentOf(toolchain: string, say: (message: string) => void): Promise<Environment> {
  const find = (): Promise<string> =>
    runTool('rustup', ['which', `--toolchain=${toolchain}`, 'cargo'], { env: { RUSTUP_AUTO_INSTALL: '0' } });
  const cargo = await find().catch(async (error: unknown) => {
    if (error instanceof UsageError) throw error;
    say(`Installing ${toolchain}`);
    try {
      await runTool('rustup', [
        'toolchain',
        'install',
        '--profile=minimal',
        '--no-self-update',
        '--',
        toolchain,
      ]);
      return await find();
    } catch (failure) {
      throw new UsageError(
        `the toolchain ${JSON.stringify(toolchain)} could not be installed (${messageOf(failure)}). Name one that rustup knows.`,
      );
    }
  });
  // The cargo that is first on PATH may not be rustup's.
  return { RUSTUP_TOOLCHAIN: toolchain, PATH: [dirname(cargo.trim()), process.env.PATH].join(delimiter) };
}
