/** Experiments with the same mode, toolchains and cap-lints are rounds of one experiment. */
import type { Experiment } from '../model/report.js';
import { compareNumerically } from '../util/collections.js';
import type { PairedExperiment } from './pair.js';

const SETTINGS = ['mode', 'start', 'end', 'capLints'] as const;

export type RoundGroup = [PairedExperiment, ...PairedExperiment[]];

/** Each group in the order that its rounds were made. */
export function groupRounds(experiments: PairedExperiment[]): RoundGroup[] {
  const groups: RoundGroup[] = [];
  for (const paired of inOrderMade(experiments)) {
    const group = groups.find((rounds) =>
      rounds.every(({ experiment }) => isSameSetup(experiment, paired.experiment)),
    );
    if (group) group.push(paired);
    else groups.push([paired]);
  }
  return groups.map((group) => inOrderMade(group) as RoundGroup);
}

/** By the time of creation if every one has it, and else by name. */
export function inOrderMade(experiments: PairedExperiment[]): PairedExperiment[] {
  const time = ({ experiment }: PairedExperiment): number => Date.parse(experiment.createdAt ?? '');
  const dated = experiments.every((paired) => !Number.isNaN(time(paired)));
  return experiments.toSorted(
    (a, b) => (dated ? time(a) - time(b) : 0) || compareNumerically(a.experiment.name, b.experiment.name),
  );
}

/** A small round may not show every setting, as when all its runs fail before a build. It must share the end toolchain. */
function isSameSetup(a: Experiment, b: Experiment): boolean {
  if (a.name === undefined || b.name === undefined || a.end === undefined || a.end !== b.end) return false;
  return SETTINGS.every((key) => a[key] === undefined || b[key] === undefined || a[key] === b[key]);
}
