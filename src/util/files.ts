import { randomUUID } from 'node:crypto';
import { closeSync, existsSync, openSync, readFileSync, readSync, statSync, unlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { decodeText, parseJson } from './text.js';

/** A file with no name, so that nothing is left behind however the process ends. */
export function openScratchFile(folder: string): number {
  const path = join(folder, `crater-triage-${randomUUID()}`);
  const descriptor = openSync(path, 'wx+', 0o600);
  unlinkSync(path);
  return descriptor;
}

/** A file in another folder of dist/, found from the running bundle's own. */
export function builtFile(folder: string, name: string): string {
  return join(dirname(dirname(fileURLToPath(import.meta.url))), folder, name);
}

export function beginningOf(file: string, most: number): Buffer {
  const bytes = Buffer.allocUnsafe(Math.min(most, statSync(file).size));
  const descriptor = openSync(file, 'r');
  const length = readSync(descriptor, bytes);
  closeSync(descriptor);
  return bytes.subarray(0, length);
}

/** Nothing if it is not there, or is not JSON. */
export function readJson(file: string): unknown {
  return existsSync(file) ? parseJson(decodeText(readFileSync(file))) : undefined;
}
