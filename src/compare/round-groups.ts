/** Which experiments are rounds of one. */
import type { Experiment } from '../model/report.js';
import { compareNumerically } from '../util/collections.js';
import type { PairedExperiment } from './pair.js';

export type RoundGroup = [PairedExperiment, ...PairedExperiment[]];

/** Each group in the order that its rounds were made. */
export function groupRounds<T extends { experiment: Experiment }>(experiments: T[]): [T, ...T[]][] {
  const groups: T[][] = [];
  for (const paired of inOrderMade(experiments)) {
    const { experiment } = paired;
    const group = groups.find(
      (rounds) =>
        rounds.every((round) => agreeOn(['mode', 'capLints'], round.experiment, experiment)) &&
        rounds.some((round) => areRounds(round.experiment, experiment)),
    );
    if (group) group.push(paired);
    else groups.push([paired]);
  }
  return groups.map((group) => inOrderMade(group) as [T, ...T[]]);
}

/** By the time of creation if every one has it, and else by name. */
export function inOrderMade<T extends { experiment: Experiment }>(experiments: T[]): T[] {
  const time = ({ experiment }: T): number => Date.parse(experiment.createdAt ?? '');
  const dated = experiments.every((paired) => !Number.isNaN(time(paired)));
  return experiments.toSorted(
    (a, b) => (dated ? time(a) - time(b) : 0) || compareNumerically(a.experiment.name, b.experiment.name),
  );
}

/** `beta-1.89-3` is round 3 of `beta-1.89`. In `pr-7`, the number is the pull request's. */
export function splitRoundNumber(name: string): { series: string; round?: number } {
  const [, series, round] = /^(?!(?:pr|issue)-\d+$)(.+)-(\d{1,3})$/s.exec(name) ?? [];
  return series === undefined ? { series: name } : { series, round: Number(round) };
}

/** A small round may not show every setting, as when all its runs fail before a build. */
function agreeOn(keys: (keyof Experiment)[], a: Experiment, b: Experiment): boolean {
  return keys.every((key) => a[key] === undefined || b[key] === undefined || a[key] === b[key]);
}

function areRounds(a: Experiment, b: Experiment): boolean {
  if (a.name === undefined || b.name === undefined || a.end === undefined || b.end === undefined)
    return false;
  if (a.end === b.end && agreeOn(['start'], a, b)) return true;
  // A pass with other flags, or on another target, says nothing about a regression.
  const options = (toolchain: string): string => toolchain.replace(/^[^+]*/, '');
  return (
    splitRoundNumber(a.name).series === splitRoundNumber(b.name).series && options(a.end) === options(b.end)
  );
}
