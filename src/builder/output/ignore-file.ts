/** What the builder writes is never to be committed. */

import { existsSync, lstatSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';

const NAME = '.gitignore';
const TEXT = '# Written by crater-triage-build.\n*\n';

export function writeIgnoreFile(folder: string): void {
  mkdirSync(folder, { recursive: true });
  if (!existsSync(join(folder, NAME))) writeFileSync(join(folder, NAME), TEXT);
}

export function isOwnIgnoreFile(path: string): boolean {
  return basename(path) === NAME && lstatSync(path).isFile() && readFileSync(path, 'utf8') === TEXT;
}
