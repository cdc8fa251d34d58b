/** Plain cargo output names no crate, so its path is its id. Two logs never become one crate because their paths are alike. */
import { groupBy, grouped } from '../util/collections.js';
import { joined } from '../util/words.js';

export interface PlainLogPath {
  /** Within its input. */
  name: string;
  /** From the root of the file system, through every archive. */
  fullPath: string;
}

/** `end-app` must pair with `start-app`. */
const SIDE_WORD =
  /^(?:start|end|before|after|base|baseline|head|old|new)[-_.]|[-_.](?:start|end|before|after|base|baseline|head|old|new)(?=$|[-_.])/;

/** An id for each, in their order. */
export function plainIds(logs: readonly PlainLogPath[]): string[] {
  const ids = new Map<string, string>();
  // A file that two inputs both hold is one log.
  const files = grouped(logs, ({ fullPath }) => fullPath).map((same) =>
    same.reduce((a, b) => (b.name.length > a.name.length ? b : a)),
  );
  for (const [name, alike] of groupBy(files, (file) => file.name)) {
    const folders = alike.map(({ fullPath }) =>
      fullPath.split('/').slice(0, -name.split('/').length).reverse(),
    );
    const prefixes = alike.length > 1 ? distinctPrefixes(folders) : [];
    alike.forEach(({ fullPath }, index) => ids.set(fullPath, joined('/', [prefixes[index], name])));
  }
  return logs.map(({ fullPath, name }) => ids.get(fullPath) ?? name);
}

/** `folders` are each log's, the innermost first. Those that all the logs share tell nothing, and are left out. */
function distinctPrefixes(folders: string[][]): string[] {
  const areDistinct = (prefixes: string[]): boolean => new Set(prefixes).size === prefixes.length;
  const deepest = folders.reduce((most, { length }) => Math.max(most, length), 0);
  let prefixes = folders.map(() => '');
  for (let depth = 0; depth < deepest && !areDistinct(prefixes); depth++) {
    const names = folders.map((ofLog) => ofLog[depth]);
    if (new Set(names).size > 1)
      prefixes = prefixes.map((prefix, index) => joined('/', [names[index], prefix]));
  }
  const withoutSides = prefixes.map((prefix) =>
    prefix
      .split('/')
      .map((name) => name.replace(SIDE_WORD, ''))
      .join('/'),
  );
  return areDistinct(withoutSides) ? withoutSides : prefixes;
}
