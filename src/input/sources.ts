/** From what the user typed to sources, and from sources to readings. */
import { basename, dirname, resolve, sep } from 'node:path';
import { STANDARD_INPUT, type Readings } from '../model/readings.js';
import { groupBy } from '../util/collections.js';
import { messageOf, UsageError } from '../util/errors.js';
import { Collector, type CollectorOptions } from '../scan/collector.js';
import { diskSource } from './disk.js';
import { isUrl, urlSource } from '../scan/published.js';
import type { Chunks, Source } from './source.js';
import { Unpacker } from './unpack.js';

const NO_LOGS =
  "no logs found. Give crater's logs or cargo's output, or a folder, archive or report that holds them.";

export function sourcesOf(inputs: readonly string[]): Source[] {
  const unique = [...new Set(inputs)];
  const byName = groupBy(unique, (input) => basename(input));
  const commonFolders = new Map([...byName].map(([name, same]) => [name, commonFolder(same)]));
  return unique.map((input) => {
    if (input === '-') return standardInput;
    return isUrl(input) ? urlSource(input) : diskSource(input, commonFolders.get(basename(input)));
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
  async read(collector) {
    if (process.stdin.isTTY) throw new UsageError('it is a terminal. Pipe a log or an archive into it.');
    const place = {
      label: STANDARD_INPUT,
      name: STANDARD_INPUT,
      path: '',
      root: '',
      named: true,
      entryPrefix: '',
    };
    await new Unpacker(collector).stream(place, process.stdin as Chunks);
  },
};

/** Never throws: a source that fails becomes a problem, and the rest are still read. */
export async function readSources(sources: readonly Source[], options: CollectorOptions): Promise<Readings> {
  const collector = new Collector(options);
  const yielded = (): number => collector.found + collector.described + collector.problemCount;
  for (const source of sources) {
    const before = yielded();
    collector.previous = undefined;
    try {
      await source.read(collector).finally(() => collector.classifier.drain());
    } catch (error) {
      collector.problem(source.name, messageOf(error));
    }
    if (yielded() === before) collector.problem(source.name, NO_LOGS);
  }
  await collector.classifier.close();
  if (collector.found + collector.problemCount === 0)
    for (const { name } of sources) collector.problem(name, NO_LOGS);
  return collector.readings;
}
