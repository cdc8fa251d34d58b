/** The licences of the packages in a bundle, which must go wherever their code does. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { sortedUnique } from '../src/util/collections.js';

const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;

/** `files` are the bundle's sources. */
export function licencesOf(files: string[]): string {
  return sortedUnique(files.map((file) => PACKAGE_FOLDER.exec(file)?.[0]))
    .map((folder) => {
      const read = (file: string): string => readFileSync(join(folder, file), 'utf8').trim();
      const { name, license } = JSON.parse(read('package.json')) as { name: string; license: string };
      const texts = readdirSync(folder).filter((file) => /^(?:licen[cs]e|notice)/i.test(file));
      return `${[name, license, ...texts.sort().map(read)].join('\n')}\n`;
    })
    .join('\n\n');
}
