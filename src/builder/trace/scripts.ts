/** The scripts in a kept folder. A crate's own text is only ever a quoted word in them. */

import { dirname, join } from 'node:path';
import { shellLine, shellWord } from '../../util/shell.js';

export function reproduceScript(cwd: string, builder: string[]): string {
  return `#!/bin/sh
# Builds ./source against the work tree as it is now, shows cargo's output, and exits as cargo does.
set -eu
kept=$(cd "$(dirname "$0")" && pwd)
cd ${shellWord(cwd)}
exec ${shellLine(builder)} --reproduce "$kept"
`;
}

export interface Reduction {
  source: string;
  /** Where the source is copied to, and the crate's folder in that copy. */
  copy: string;
  cwd: string;
  /** The file that has the error. */
  file?: string;
  start: string[];
  end: string[];
  /** What the end's output has to hold. */
  sign: string;
  timeoutSeconds: number;
}

/** A reduced program may never end. */
const LONGEST_SECONDS = 120;

export function interestingScript({
  source,
  copy,
  cwd,
  file = 'src/lib.rs',
  start,
  end,
  sign,
  timeoutSeconds,
}: Reduction): string {
  const limit = `timeout --kill-after=1 ${Math.min(timeoutSeconds, LONGEST_SECONDS)}`;
  return `#!/usr/bin/env bash
# Exits with 0 only if the start builds the crate and the end gives the same error. That is what cvise asks for.
# Files in the current folder take the place of the crate's own, or of those beside the file that has the error.
set -eu
copy=${shellWord(copy)} crate=${shellWord(cwd)} beside=${shellWord(dirname(join(cwd, file)))}
exec 9>"$copy.lock"
flock 9
rm -rf "$copy"
cp -R ${shellWord(source)} "$copy"
find . -name '*.rs' -type f -print0 | while IFS= read -r -d '' variant; do
  if [ -f "$crate/$variant" ]; then cp --remove-destination "$variant" "$crate/$variant"
  elif [ -f "$beside/$variant" ]; then cp --remove-destination "$variant" "$beside/$variant"; fi
done
cd "$crate"
output=$(${limit} ${shellLine(end)} 2>&1 9>&-) && exit 1
grep -qF -- ${shellWord(sign)} <<<"$output"
${limit} ${shellLine(start)} >/dev/null 2>&1 9>&-
`;
}
