import { randomUUID } from 'node:crypto';
import { openSync, unlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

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
