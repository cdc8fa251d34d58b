/** The output: a plan of all that is to be built, and the logs, each with a first line that says whose it is. */
import { closeSync, existsSync, fstatSync, ftruncateSync, mkdirSync, openSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { LIMITS } from '../limits.js';
import { BUILDER_HEADER, type BuilderHeader, type Plan } from '../model/builder-output.js';
import { messageOf, UsageError } from '../util/errors.js';
import { remove } from './folders.js';
import type { Share } from './options.js';

const PLAN = 'plan.json';
const SIDE_NAMES = { start: 'before', end: 'after' };

export class LogFolder {
  private readonly folder: string;

  /** Each share has a folder of its own, so that their artifacts can be unpacked into one. */
  constructor(output: string, { part, of }: Share) {
    this.folder = join(output, of > 1 ? `builds-${part}-of-${of}` : 'builds');
    if (existsSync(this.folder) && !existsSync(join(this.folder, PLAN)))
      throw new UsageError(
        `${this.folder} is there already, and is not the builder's. Choose another output folder.`,
      );
  }

  writePlan(plan: Plan): void {
    try {
      // An earlier run's logs would pass for this one's.
      remove(this.folder);
      mkdirSync(this.folder, { recursive: true });
      writeFileSync(join(this.folder, PLAN), `${JSON.stringify(plan, undefined, 2)}\n`);
    } catch (error) {
      throw new UsageError(
        `${this.folder}: the logs cannot be written there (${messageOf(error)}). Choose another output folder.`,
      );
    }
  }

  /** `number` keeps two names apart that differ only in what a file's name cannot hold. `fill` gives the last line. */
  async writeLog(
    number: number,
    header: BuilderHeader,
    fill: (descriptor: number) => Promise<string>,
  ): Promise<string> {
    const { dependent, side, round } = header;
    const name = dependent.replace(/[^\w.-]+/g, '_').slice(-80);
    const file = join(
      this.folder,
      `${number}-${name}-${SIDE_NAMES[side]}${round > 1 ? `-${round}` : ''}.log`,
    );
    const descriptor = openSync(file, 'a');
    try {
      writeFileSync(descriptor, `${BUILDER_HEADER}${JSON.stringify(header)}\n`);
      const lastLine = await fill(descriptor);
      // A test that hangs may print without end, and the triage would refuse the log.
      if (fstatSync(descriptor).size > LIMITS.logBytes / 2) {
        ftruncateSync(descriptor, LIMITS.logBytes / 2);
        writeFileSync(descriptor, '\n[the rest of the output was cut]');
      }
      writeFileSync(descriptor, `\n${lastLine}\n`);
    } finally {
      closeSync(descriptor);
    }
    return file;
  }
}
