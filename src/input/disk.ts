/** Files, folders and globs. */
import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, relative, resolve, sep } from 'node:path';
import picomatch from 'picomatch';
import { compareText } from '../util/collections.js';
import { messageOf } from '../util/errors.js';
import type { Collector } from '../scan/collector.js';
import { isIgnoredByName, refuseLog } from '../scan/log-file.js';
import type { Place, Source } from './source.js';
import { Unpacker } from './unpack.js';

const SMALL_FILE = 1024 * 1024;

/** `nameFrom` is the folder that a file's name is relative to, when its own name would not tell it from another input. */
export function diskSource(input: string, nameFrom?: string): Source {
  return {
    name: input,
    async read(collector) {
      // Crater's names hold `+`, `#` and brackets, so what exists is never taken for a pattern.
      const { base, glob, isGlob } = picomatch.scan(withSlashes(input));
      if (isGlob && !existsSync(input)) {
        if (existsSync(base || '.')) await new Walk(base || '.', collector, glob).run();
        return;
      }
      try {
        if (statSync(input).isDirectory()) {
          await new Walk(input, collector).run();
          return;
        }
      } catch (error) {
        collector.problem(
          input,
          `${messageOf(error)}. Check the path; a relative one starts at the working directory.`,
        );
        return;
      }
      const path = withSlashes(resolve(input));
      const name = withSlashes(relative(nameFrom ?? dirname(path), path));
      await new Unpacker(collector).file(
        { label: labelOf(input), name, path, root: '', named: true, entryPrefix: '' },
        input,
      );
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
    private readonly collector: Collector,
    glob?: string,
  ) {
    this.top = withSlashes(resolve(folder)).replace(/\/?$/, '/');
    this.label = labelOf(folder).replace(/(?<=.)$/, '/');
    this.matches = glob ? picomatch(glob.replace(/\/$/, ''), { dot: true }) : () => true;
    this.deepest = !glob || glob.includes('**') ? Infinity : glob.split('/').length;
  }

  run(): Promise<void> {
    return this.folder('', 1, false);
  }

  /** `chosen`: the pattern matched a folder above, and so everything in it. */
  private async folder(prefix: string, depth: number, chosen: boolean): Promise<void> {
    const links: string[] = [];
    for (const entry of this.list(prefix)) {
      if (entry.isSymbolicLink()) links.push(prefix + entry.name);
      else if (entry.name !== '.git') await this.visit(prefix + entry.name, depth, chosen);
    }
    // Last, so that a folder goes by its real name if it has one here.
    for (const name of links) await this.visit(name, depth, chosen);
  }

  private list(prefix: string): { name: string; isSymbolicLink(): boolean }[] {
    try {
      const real = realpathSync.native(this.top + prefix);
      if (this.visited.has(real)) return [];
      const entries = readdirSync(real, { withFileTypes: true });
      // Only a folder that leads on can close a loop, and a full run has a million that do not.
      if (entries.some((entry) => !entry.isFile())) this.visited.add(real);
      return entries.sort((a, b) => compareText(a.name, b.name));
    } catch (error) {
      this.collector.problem(
        this.label + prefix,
        `${messageOf(error)}. Make the folder readable, or leave it out.`,
      );
      return [];
    }
  }

  private async visit(name: string, depth: number, chosenAbove: boolean): Promise<void> {
    const chosen = chosenAbove || this.matches(name);
    const place: Place = {
      label: this.label + name,
      name,
      path: this.top + name,
      root: '',
      folder: this.top,
    };
    let bytes: Buffer | undefined;
    try {
      const stats = statSync(place.path);
      if (stats.isDirectory()) {
        if (chosen || depth < this.deepest) await this.folder(`${name}/`, depth + 1, chosen);
        return;
      }
      if (!chosen || !stats.isFile() || isIgnoredByName(place)) return;
      if (stats.size <= SMALL_FILE) bytes = readFileSync(place.path);
    } catch (error) {
      if (chosen && !isIgnoredByName(place))
        refuseLog(place, this.collector, `${messageOf(error)}. Make it readable, or remove it.`);
      return;
    }
    const unpacker = new Unpacker(this.collector);
    await (bytes ? unpacker.bytes(place, bytes) : unpacker.file(place, place.path));
  }
}
