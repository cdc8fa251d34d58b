/** What a release asks for, and the words in its source. Nothing of it is run, and no Rust is parsed. */
import { join } from 'node:path';
import * as z from 'zod/mini';
import { beginningOf } from '../../util/files.js';
import { keyOf } from '../plan/cache-keys.js';
import type { NamedVersion } from '../plan/versions.js';
import { cratesIoAddress, fetchRelease } from '../sources/registry.js';
import { filesUnder } from '../tools/folders.js';
import { readToml, tableAt, textAt } from '../tools/toml.js';
import type { Workspace } from '../workspace/workspace.js';

const contentsSchema = z.object({
  /** Each as a package's name and what is required of it. */
  dependencies: z.array(z.tuple([z.string(), z.string()])),
  /** With spaces between them. Two that stand as `a::b` are a word too. */
  words: z.string(),
});
export type Contents = z.infer<typeof contentsSchema>;

/** Larger files are generated, and their beginning shows what they use. */
const MOST_OF_A_FILE = 1024 * 1024;
const MOST_OF_A_RELEASE = 32 * MOST_OF_A_FILE;
const MOST_WORDS = 200_000;

/** A release never changes, so this is kept. Throws if cargo cannot fetch it. */
export async function contentsOf({ name, version }: NamedVersion, workspace: Workspace): Promise<Contents> {
  const key = keyOf({ wordsOf: name, version, registry: cratesIoAddress() });
  const read = async (): Promise<Contents> =>
    readContents((await fetchRelease(name, `=${version}`, workspace)).folder);
  return (await workspace.cache.answer(key, contentsSchema, read)) ?? read();
}

export function readContents(folder: string): Contents {
  const manifest = readToml(join(folder, 'Cargo.toml'));
  const dependencies = [manifest, ...Object.values(tableAt(manifest, 'target'))]
    .flatMap((owner) => Object.entries(tableAt(owner)).filter(([list]) => list.endsWith('dependencies')))
    .flatMap(([, list]) => Object.entries(tableAt(list)))
    .map(([key, spec]) => ({
      key,
      name: textAt(spec, 'package') || key,
      requirement: typeof spec === 'string' ? spec : textAt(spec, 'version'),
    }));
  const realNames = new Map(
    dependencies.map(({ key, name }) => [key.replaceAll('-', '_'), name.replaceAll('-', '_')]),
  );
  const words = new Set<string>(JSON.stringify(manifest).match(/[\w-]+/g));
  let left = MOST_OF_A_RELEASE;
  for (const file of filesUnder(folder).filter((path) => path.endsWith('.rs'))) {
    if (left <= 0 || words.size > MOST_WORDS) break;
    const source = beginningOf(join(folder, file), MOST_OF_A_FILE).toString('latin1');
    left -= source.length;
    for (const word of wordsInSource(source, realNames)) words.add(word);
  }
  // In a manifest, a bare version allows all that is compatible with it.
  const spelt = (requirement: string): string =>
    requirement.replace(/(?<=^|,)\s*(?=\d[^,*]*(?:,|$))/g, '^').replace(/(?<=[<>=~^]) +/g, '') || '*';
  return {
    dependencies: dependencies.map(({ name, requirement }) => [name, spelt(requirement)]),
    words: [...words].join(' '),
  };
}

/** `realNames` gives the crate that a renamed dependency stands for. */
export function wordsInSource(source: string, realNames: ReadonlyMap<string, string>): Set<string> {
  const words = new Set(source.match(/\b[A-Za-z_]\w{0,79}\b/g));
  for (const [, first = '', listed, next] of source.matchAll(
    /\b(\w{1,80})::(?=\{([^{}]{0,2000})|(\w{1,80}|\*))/g,
  ))
    for (const second of (listed ?? next)?.match(/\w+|\*/g) ?? [])
      words.add(`${realNames.get(first) ?? first}::${second}`);
  return words;
}
