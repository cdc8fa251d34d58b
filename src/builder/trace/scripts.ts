/** The scripts in a kept folder. A crate's own text is only ever a quoted word in them. */

import { mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { headlineOf } from '../../model/errors.js';
import type { Change } from '../../model/report.js';
import type { Side } from '../../model/taxonomy.js';
import { commandShowing } from '../../report/drafts/built-runs.js';
import { shellLine, shellWord } from '../../util/shell.js';
import { NO_PATCH } from '../library/cargo-patch.js';
import { bashCommand } from '../plan/commands.js';
import { accessOf } from '../plan/sandbox.js';
import { lockedPackages } from '../tools/toml.js';
import { variablesOf } from '../workspace/build.js';
import { prepareSandbox } from '../workspace/sandbox.js';
import type { SurveyedDependent } from '../workspace/survey.js';
import type { Workspace } from '../workspace/workspace.js';

export function reproduceScript(builder: string[]): string {
  return `#!/bin/sh
# Builds ./source against the work tree as it is now, shows cargo's output, and exits as cargo does.
set -eu
kept=$(cd "$(dirname "$0")" && pwd)
cd ${shellWord(process.cwd())}
exec ${shellLine(builder)} --reproduce "$kept"
`;
}

/** A reduced program may never end. */
const LONGEST_SECONDS = 120;

/** It copies `source` into `build`, and works there. The crate itself is `within` the source. */
export async function interestingScript(
  dependent: SurveyedDependent,
  error: Change['errors'][number],
  { source, build, within }: Record<'source' | 'build' | 'within', string>,
  { hiddenFolders, timeoutSeconds, isSandboxed }: Workspace,
): Promise<string> {
  const copy = join(build, 'copy');
  const cwd = join(copy, within);
  const locked = [source, join(source, within)].flatMap(lockedPackages);
  const laidOut = { dependent: { ...dependent, tree: copy }, folder: cwd, cargoPatch: NO_PATCH };
  const commandOf = async (side: Side): Promise<string[]> => {
    const { toolchain } = dependent.subject.cargo[side];
    const [scratch, target] = [join(build, side), join(build, side, 'target')];
    mkdirSync(target, { recursive: true });
    const variables = Object.entries(variablesOf(dependent, toolchain, target)).flatMap(([name, value]) =>
      value === undefined ? [] : `${name}=${value}`,
    );
    const access = { ...accessOf(laidOut, target), toolchain, scratch, config: {}, locked };
    const sandbox = (await isSandboxed()) ? prepareSandbox(access, hiddenFolders) : [];
    const command = commandShowing({ pair: error.crate, error }) ?? 'cargo build';
    return ['env', '-i', ...variables, ...sandbox, ...bashCommand(command)];
  };
  const [start, end] = [await commandOf('start'), await commandOf('end')];
  const file = (error.inDependency ? undefined : error.place?.file) ?? 'src/lib.rs';
  const sign = error.test === undefined ? (headlineOf(error) ?? 'error') : `test ${error.test} ... FAILED`;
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
