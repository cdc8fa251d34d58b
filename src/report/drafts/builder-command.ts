/** The one command that shows a change again. It is the builder's, whoever made the logs. */

import { isDeepStrictEqual } from 'node:util';
import { parseCrateId, percentDecode } from '../../crater/crate-id.js';
import { parseToolchain } from '../../crater/toolchain.js';
import { BUILDER_MODE } from '../../model/builder-output.js';
import type { Change, Report, RunPair } from '../../model/report.js';
import { shellLine } from '../../util/shell.js';
import { cargoArguments, environment } from './reproduce.js';

/** What names this crate to the builder. */
export function argumentOf({ id, end, start }: RunPair): string | undefined {
  const run = (end ?? start)?.open();
  const { source, name, version } = parseCrateId(id);
  const pinned = (where: string): string => (run?.commit === undefined ? where : `${where}@${run.commit}`);
  if (run?.builder) return run.builder.argument;
  if (source === 'reg') return version === undefined ? name : `${name}@${version}`;
  if (source === 'git') return pinned(percentDecode(name));
  return source === 'gh' ? pinned(name) : run?.source && pinned(run.source);
}

export function builderCommand(
  { example }: Pick<Change, 'example'>,
  { subject, experiments, builds }: Report,
): string | undefined {
  const argument = argumentOf(example.pair);
  const experiment = experiments.find(({ name }) => name === example.pair.experiment);
  const { start, end } = experiment ?? {};
  if (argument === undefined || argument.startsWith('-') || start === undefined || end === undefined)
    return undefined;
  const line = (...flags: string[]): string => shellLine(['crater-triage-build', ...flags, argument]);
  if (experiment?.mode === BUILDER_MODE) {
    const { features, command } = example.pair.end?.open().builder ?? {};
    return line(
      ...(subject.kind === 'library'
        ? ['--base', start]
        : ['--start-toolchain', start, '--end-toolchain', end]),
      ...(builds[0]?.flags ?? []),
      ...(command === undefined
        ? features
          ? ['--features', features.join(',')]
          : []
        : ['--command', command]),
    );
  }
  const [good, bad] = [parseToolchain(start), parseToolchain(end)];
  // The builder gives both sides the same flags.
  if (
    subject.kind !== 'crater' ||
    good.name === undefined ||
    bad.name === undefined ||
    !isDeepStrictEqual([good.options, good.patches], [bad.options, bad.patches])
  )
    return undefined;
  const ofCi = [good, bad].flatMap(({ commit }) => commit ?? []);
  const command = [...environment(bad, experiment?.capLints), 'cargo', cargoArguments(example, bad)].join(
    ' ',
  );
  const install = ofCi.length > 0 ? `${shellLine(['rustup-toolchain-install-master', ...ofCi])} && ` : '';
  return install + line('--start-toolchain', good.name, '--end-toolchain', bad.name, '--command', command);
}
