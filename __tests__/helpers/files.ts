import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { afterAll } from '@jest/globals';

export type Files = Record<string, string | Buffer>;

export const DEMO = resolve('fixtures/demo');

const scratch = mkdtempSync(join(tmpdir(), 'crater-triage-test-'));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

/** A new folder that holds `files`. */
export function folderOf(files: Files = {}) {
  const folder = join(mkdtempSync(join(scratch, 'case-')), 'logs');
  mkdirSync(folder);
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

export function fileOf(name: string, content: string | Buffer) {
  return join(folderOf({ [name]: content }), name);
}

export function filesIn(folder: string): Record<string, Buffer> {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) =>
    statSync(join(folder, name)).isFile(),
  );
  return Object.fromEntries(names.sort().map((name) => [name, readFileSync(join(folder, name))]));
}

export function under(prefix: string, files: Files): Files {
  return Object.fromEntries(Object.entries(files).map(([name, content]) => [`${prefix}/${name}`, content]));
}
