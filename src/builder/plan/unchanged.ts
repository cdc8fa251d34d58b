/** "Nothing changed" is about all that a dependent would get. In doubt, it is built. */

import type { Side } from '../../model/taxonomy.js';
import type { LibraryChange, Snapshot } from '../library/change.js';

type Digests = Pick<Snapshot, 'digest' | 'filesDigest' | 'neighbours'>;

/** Who can tell the two sides apart. */
export function whoSeesTheChange({
  start,
  end,
  ignoredFiles,
}: Record<Side, Digests> & Pick<LibraryChange, 'ignoredFiles'>): 'anyone' | 'by path or git' | 'no one' {
  // No commit shows what such a file, or such a folder, held before.
  if (start.digest !== end.digest || ignoredFiles.length > 0 || end.neighbours.length > 0) return 'anyone';
  return start.filesDigest === end.filesDigest ? 'no one' : 'by path or git';
}
