/** What the builder's runs give to a reproduction that needs no builder. */

import { BUILDER_MODE, WITH_MORE_FEATURES, type Build } from '../../model/builder-output.js';
import { isTestError } from '../../model/errors.js';
import type { Experiment, RunPair } from '../../model/report.js';
import type { RunError } from '../../model/run.js';
import { SIDES, type Side } from '../../model/taxonomy.js';
import { shellLine, shellWord } from '../../util/shell.js';

/** Of the commands that the builder ran, the one that gave this error, cut down to what it takes. */
export function commandShowing({ pair, error }: { pair: RunPair; error: RunError }): string | undefined {
  const [start, end] = [pair.start?.open(), pair.end?.open()];
  if (!end?.builder) return undefined;
  const { command, commands } = end.builder;
  if (command !== undefined) return command;
  if (isTestError(error)) {
    const tests = commands.filter((one) => one.startsWith('cargo test '));
    const isDoctest = error.test?.includes(' ') === true;
    const chosen = (tests.find((one) => one.endsWith(' --doc') === isDoctest) ?? tests[0])?.replace(
      / -- .*/,
      '',
    );
    const filter =
      error.test === undefined
        ? []
        : ['--', ...(isDoctest ? [error.test.replace(/ - .*/, '')] : ['--exact', error.test])];
    return chosen && `${chosen} ${shellLine(filter)}`.trim();
  }
  const lost = (start?.builtTargets ?? []).filter((target) => !end.builtTargets?.includes(target));
  const compiling = commands.filter((one) => /^cargo (?:build|check) /.test(one));
  const chosen =
    lost.length > 0 && lost.every((target) => target.endsWith(WITH_MORE_FEATURES))
      ? compiling.at(-1)
      : compiling[0];
  // Other targets may fail on both sides.
  const [, kind, name] =
    /\((lib|\w+(?= "))(?: "(.+)")?\)/.exec(
      lost.find((target) => target.includes('(lib)')) ??
        lost.find((target) => !target.includes(' test)')) ??
        '',
    ) ?? [];
  const flag = kind === undefined ? undefined : shellWord(name === undefined ? '--lib' : `--${kind}=${name}`);
  const bare = chosen?.replace(/ --(?:profile=test|keep-going)/g, '');
  return (
    bare &&
    (flag === undefined
      ? bare
      : `${bare.replace(/ --(?:all-targets|lib|tests|(?:bin|test|bench|example)=\S+)/g, '')} ${flag}`)
  );
}

/** With its toolchains under the names that rustup gives them on any machine, and its lints capped as the builder does. */
export function portableExperiment(
  experiment: Experiment | undefined,
  builds: Build[],
): Experiment | undefined {
  if (experiment?.mode !== BUILDER_MODE) return experiment;
  const [build] = builds;
  const nameOf = (side: Side): string | undefined => {
    const [given, description = ''] = [experiment[side], build?.toolchains?.[side]];
    if (/^(?:nightly|beta)-\d{4}-/.test(given ?? '')) return given;
    const release =
      /^release: (\S+)/m.exec(description)?.[1] ??
      (/^(?:nightly|beta)/.test(given ?? '') ? undefined : build?.digest.split(' ')[SIDES.indexOf(side)]);
    const commit = /^commit-hash: ([0-9a-f]{40})/m.exec(description)?.[1];
    if (/^1\.\d+\.\d+(?:-beta\.\d+)?$/.test(release ?? '')) return release;
    return commit === undefined || release?.endsWith('-dev') ? given : `master#${commit}`;
  };
  return { ...experiment, start: nameOf('start'), end: nameOf('end'), capLints: 'warn' };
}
