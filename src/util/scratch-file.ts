import { randomUUID } from 'node:crypto';
import { openSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';

/** A file with no name, so that nothing is left behind however the process ends. */
export function openScratchFile(folder: string): number {
  const path = join(folder, `crater-triage-${randomUUID()}`);
  const descriptor = openSync(path, 'wx+', 0o600);
  unlinkSync(path);
  return descriptor;
}
