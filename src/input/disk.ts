/** Files, folders and globs. */
import {
  existsSync,
  readdirSync,
  readFileSync,
  realpathSync,
  statSync,
  type Dirent,
  type Stats,
} from 'node:fs';
import { basename, dirname, isAbsolute, relative, resolve, sep } from 'node:path';
import picomatch from 'picomatch';
import { compareText } from '../util/collections.js';
import { messageOf } from '../util/errors.js';
import { isIgnoredByName } from './file-names.js';
import { namedFile, type Receiver, type Source } from './source.js';
import { Unpacker } from './unpack.js';

const SMALL_FILE = 1024 * 1024;

export interface DiskOptions {
  /** The folder that a file's name is relative to, when its own name would not tell it from another input. */
  nameFrom?: string;
  /** Asked of each file that is found in a folder. The report's own file is not read back. */
  isOutput?: (stats: Stats) => boolean;
}

export function diskSource(input: string, { nameFrom, isOutput }: DiskOptions): Source {
  return {
    name: input,
    async read(receiver, container) {
      const walk = (folder: string, glob?: string): Promise<void> =>
        new Walk(folder, receiver, container, isOutput, glob).folder('', 1, false);
      // Crater's names hold `+`, `#` and brackets, so what exists is never taken for a pattern.
      const { base, glob, isGlob } = picomatch.scan(withSlashes(input));
      if (isGlob && !existsSync(input)) return existsSync(base || '.') ? walk(base || '.', glob) : undefined;
      let stats: Stats;
      try {
        stats = statSync(input);
      } catch (error) {
        throw new Error(
          `${messageOf(error)}. Check the path; a relative one starts at the working directory.`,
          { cause: error },
        );
      }
      if (stats.isDirectory()) return walk(input);
      const path = withSlashes(resolve(input));
      const name = withSlashes(relative(nameFrom ?? dirname(path), path));
      return new Unpacker(receiver).onDisk(namedFile(labelOf(input), container, name, path), input);
    },
  };
}

/** Relative to the working directory; or, outside it, the last name alone, so that no temporary path is shown. */
export function labelOf(input: string): string {
  const path = relative('.', input);
  return path.split(sep)[0] === '..' || isAbsolute(path) ? basename(resolve(input)) : withSlashes(path);
}

function withSlashes(path: string): string {
  return path.replaceAll(sep, '/');
}

class Walk {
  private readonly top: string;
  private readonly label: string;
  private readonly visited = new Set<string>();
  private readonly matches: (name: string) => boolean;
  private readonly deepest: number;

  constructor(
    folder: string,
    private readonly receiver: Receiver,
    private readonly container: number,
    private readonly isOutput: DiskOptions['isOutput'],
    glob?: string,
  ) {
    this.top = withSlashes(resolve(folder)).replace(/\/?$/, '/');
    this.label = labelOf(folder).replace(/(?<=.)$/, '/');
    this.matches = glob ? picomatch(glob.replace(/\/$/, ''), { dot: true }) : () => true;
    this.deepest = !glob || glob.includes('**') ? Infinity : glob.split('/').length;
  }

  /** `chosen`: the pattern matched a folder above, and so everything in it. */
  async folder(prefix: string, depth: number, chosen: boolean): Promise<void> {
    const links: string[] = [];
    for (const entry of this.list(prefix)) {
      if (entry.isSymbolicLink()) links.push(prefix + entry.name);
      else if (entry.name !== '.git') await this.visit(prefix + entry.name, depth, chosen);
    }
    // Last, so that a folder goes by its real name if it has one here.
    for (const name of links) await this.visit(name, depth, chosen);
  }

  private list(prefix: string): Dirent[] {
    try {
      const real = realpathSync.native(this.top + prefix);
      if (this.visited.has(real)) return [];
      const entries = readdirSync(real, { withFileTypes: true });
      // Only a folder that leads on can close a loop, and a full run has a million that do not.
      if (entries.some((entry) => !entry.isFile())) this.visited.add(real);
      return entries.sort((a, b) => compareText(a.name, b.name));
    } catch (error) {
      this.receiver.ledger.bad(
        { label: this.label + prefix, container: this.container },
        `${messageOf(error)}. Make the folder readable, or leave it out.`,
      );
      return [];
    }
  }

  private async visit(name: string, depth: number, chosenAbove: boolean): Promise<void> {
    const { receiver, container, top } = this;
    const chosen = chosenAbove || this.matches(name);
    const file = { label: this.label + name, container, name, path: top + name, root: '', folder: top };
    let bytes: Buffer | undefined;
    try {
      const stats = statSync(file.path);
      if (stats.isDirectory()) {
        if (chosen || depth < this.deepest) await this.folder(`${name}/`, depth + 1, chosen);
        return;
      }
      if (!chosen || this.isOutput?.(stats)) return;
      if (!stats.isFile() || isIgnoredByName(file)) {
        receiver.skipped(file);
        return;
      }
      if (stats.size <= SMALL_FILE) bytes = readFileSync(file.path);
    } catch (error) {
      if (chosen && isIgnoredByName(file)) receiver.skipped(file);
      else if (chosen) receiver.unreadable(file, `${messageOf(error)}. Make it readable, or remove it.`);
      return;
    }
    const unpacker = new Unpacker(receiver);
    await (bytes ? unpacker.bytes(file, bytes) : unpacker.onDisk(file, file.path));
  }
}
