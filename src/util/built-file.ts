import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** A file in another folder of dist/, found from the running bundle's own. */
export function builtFile(folder: string, name: string): string {
  return join(dirname(dirname(fileURLToPath(import.meta.url))), folder, name);
}
