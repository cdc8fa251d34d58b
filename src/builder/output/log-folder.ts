/** The output: a plan, and the logs, each with a first line that says whose it is. Only these files are ever deleted. */

import {
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  realpathSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import {
  BUILDER_HEADER,
  COMMAND_PROMPT,
  planSchema,
  type BuilderHeader,
  type Plan,
} from '../../model/builder-output.js';
import { messageOf, UsageError } from '../../util/errors.js';
import { beginningOf, readJson } from '../../util/files.js';
import type { BuildOptions, Share } from '../options.js';
import { isOwnIgnoreFile, writeIgnoreFile } from './ignore-file.js';

const PLAN = 'plan.json';
const SIDE_NAMES = { start: 'before', end: 'after' };
const SHARE_FOLDER = /^builds(?:-\d+-of-\d+)?$/;

interface EarlierShare {
  folder: string;
  plan: Plan;
}

/** Those in `output` that have a plan of the builder's. */
function earlierShares(output: string): EarlierShare[] {
  const names = statSync(output, { throwIfNoEntry: false })?.isDirectory() ? readdirSync(output) : [];
  return names
    .filter((name) => SHARE_FOLDER.test(name))
    .flatMap((name) => {
      const folder = join(output, name);
      const { data: plan } = planSchema.safeParse(readJson(join(folder, PLAN)));
      return plan ? { folder, plan } : [];
    });
}

function writePlan(folder: string, plan: Plan): void {
  writeFileSync(join(folder, PLAN), `${JSON.stringify(plan, undefined, 2)}\n`);
}

/** Before anything can fail, so that an earlier run's logs cannot pass for this one's. They stay, for a person to read. */
export function markEarlierLogs(output: string): EarlierShare[] {
  const earlier = earlierShares(output);
  for (const { folder, plan } of earlier) writePlan(folder, { ...plan, unfinished: true });
  return earlier;
}

function removeOwnFiles(folder: string): void {
  for (const name of readdirSync(folder))
    if (name === PLAN || isOwnIgnoreFile(join(folder, name)) || isBuildersLog(join(folder, name)))
      rmSync(join(folder, name));
  if (readdirSync(folder).length === 0) rmdirSync(folder);
}

/** A copy that the user keeps under another name is theirs. */
function isBuildersLog(file: string): boolean {
  if (!/^\d+-.*-(?:before|after)(?:-2)?\.log$/.test(basename(file)) || !lstatSync(file).isFile())
    return false;
  return beginningOf(file, BUILDER_HEADER.length).toString() === BUILDER_HEADER;
}

/** Every folder of `output` that the builder may write to. */
export function shareFolders({ output, share }: Pick<BuildOptions, 'output' | 'share'>): string[] {
  return [folderOf(output, share), ...earlierShares(output).map(({ folder }) => folder)].map((folder) =>
    existsSync(folder) ? realpathSync(folder) : resolve(folder),
  );
}

/** Each share has a folder of its own, so that their artifacts can be unpacked into one. */
function folderOf(output: string, { part, of }: Share): string {
  return join(output, of > 1 ? `builds-${part}-of-${of}` : 'builds');
}

export class LogFolder {
  private readonly folder: string;
  private dependents = 0;
  readonly files: string[] = [];

  constructor(
    { output, share }: BuildOptions,
    private readonly earlier: EarlierShare[],
  ) {
    this.folder = folderOf(output, share);
    if (existsSync(join(this.folder, PLAN)) && !earlier.some(({ folder }) => folder === this.folder))
      throw new UsageError(
        `${join(this.folder, PLAN)} is there already, and is not the builder's. Choose another output folder.`,
      );
  }

  begin(plan: Plan): void {
    this.finish({ ...plan, unfinished: true });
  }

  /** The other shares of the same run lose their mark, and all other earlier logs go. */
  finish(plan: Plan): void {
    for (const { folder, plan: old } of this.earlier.splice(0)) {
      const [ours, theirs] = [plan.build, old.build];
      if (theirs && theirs.digest === ours?.digest && theirs.of === ours.of && theirs.part !== ours.part)
        writePlan(folder, old);
      else removeOwnFiles(folder);
    }
    this.writing(() => {
      writePlan(this.folder, plan);
      // The output may be a folder that holds the user's own files.
      const output = dirname(this.folder);
      const isAllOurs = readdirSync(output).every(
        (name) => SHARE_FOLDER.test(name) || isOwnIgnoreFile(join(output, name)),
      );
      writeIgnoreFile(isAllOurs ? output : this.folder);
    });
  }

  /** Its number keeps two names apart that differ only in what a file's name cannot hold. */
  writeLogs(logs: BuildLog[]): void {
    this.dependents++;
    for (const { header, text } of logs) {
      const { dependent, side, round } = header;
      const name = `${this.dependents}-${dependent.replace(/[^\w.-]+/g, '_').slice(-80)}-${SIDE_NAMES[side]}${round > 1 ? `-${round}` : ''}.log`;
      this.writing(() => writeFileSync(join(this.folder, name), logText({ header, text }), { flag: 'wx' }));
      this.files.push(join(this.folder, name));
    }
  }

  private writing(write: () => void): void {
    try {
      mkdirSync(this.folder, { recursive: true });
      write();
    } catch (error) {
      throw new UsageError(
        `${this.folder}: the logs cannot be written there (${messageOf(error)}). Choose another output folder.`,
      );
    }
  }
}

export interface BuildLog {
  header: BuilderHeader;
  text: string;
}

export function logText({ header, text }: BuildLog): string {
  const commands = (header.builder?.commands ?? []).flatMap((command) => command.trimEnd().split('\n'));
  return [
    BUILDER_HEADER + JSON.stringify(header),
    ...commands.map((line) => COMMAND_PROMPT + line),
    text,
    '',
  ].join('\n');
}
