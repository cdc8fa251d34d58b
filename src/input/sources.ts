/** From what the user typed to sources. */
import { basename, dirname, resolve, sep } from 'node:path';
import { groupBy } from '../util/collections.js';
import { UsageError } from '../util/errors.js';
import { diskSource, type DiskOptions } from './disk.js';
import { isUrl, urlSource } from './published.js';
import { namedFile, type Chunks, type Source } from './source.js';
import { Unpacker } from './unpack.js';

export const STANDARD_INPUT = 'stdin';

export function sourcesOf(inputs: readonly string[], isOutput?: DiskOptions['isOutput']): Source[] {
  const unique = [...new Set(inputs)];
  const byName = groupBy(unique, (input) => basename(input));
  const commonFolders = new Map([...byName].map(([name, same]) => [name, commonFolder(same)]));
  return unique.map((input) => {
    if (input === '-') return standardInput;
    return isUrl(input)
      ? urlSource(input)
      : diskSource(input, { nameFrom: commonFolders.get(basename(input)), isOutput });
  });
}

/** A shell turns a pattern into many files called `build.log`, and their folders then tell them apart. */
function commonFolder([first, ...others]: [string, ...string[]]): string {
  let folder = dirname(resolve(first));
  for (const other of others) {
    while (folder !== dirname(folder) && !resolve(other).startsWith(folder + sep)) folder = dirname(folder);
  }
  return folder;
}

const standardInput: Source = {
  name: STANDARD_INPUT,
  async read(receiver, container) {
    if (process.stdin.isTTY) throw new UsageError('it is a terminal. Pipe a log or an archive into it.');
    const file = namedFile(STANDARD_INPUT, container, STANDARD_INPUT, '');
    await new Unpacker(receiver).stream(file, process.stdin as Chunks);
  },
};
