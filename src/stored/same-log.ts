/** A stored report may be given with the very logs that it was made from, by a release that judged them otherwise. */

import { checksumWithVerdict } from '../model/checksum.js';
import { failedTests } from '../model/errors.js';
import type { Run } from '../model/run.js';

export function isMadeFrom(saved: Run, read: Run): boolean {
  return hasTheChecksum(saved, read) || saysTheSame(saved, read);
}

function hasTheChecksum(saved: Run, { checksum, textChecksum }: Run): boolean {
  if (checksum === undefined) return false;
  const ofText = textChecksum === undefined ? [2 * checksum, 2 * checksum + 1] : [textChecksum];
  return (
    saved.checksum === checksum || ofText.some((text) => checksumWithVerdict(text, saved) === saved.checksum)
  );
}

/** Releases clean a text in different ways, so one log may have two checksums. Its name and its errors then tell. */
function saysTheSame(saved: Run, read: Run): boolean {
  const [savedName = '', readName = ''] = [saved.log, read.log];
  if (!savedName.endsWith(readName) && !readName.endsWith(savedName)) return false;
  const failedNow = new Set(failedTests(read));
  if (!failedTests(saved).every((test) => failedNow.has(test))) return false;
  const lines = (saved.errors ?? []).flatMap(({ evidence }) => evidence?.text ?? []);
  if (lines.length === 0) return saved.cause === read.cause;
  return lines.every((line) =>
    (read.errors ?? []).some(({ evidence, excerpt }) => evidence?.text === line || excerpt?.includes(line)),
  );
}
