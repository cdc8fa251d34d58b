/** What the next round should build. */
import { listName, runCommand } from '../crater/craterbot.js';
import type { CrateResult, Experiment, Report } from '../model/report.js';
import { failsGate } from '../model/taxonomy.js';
import { sortedUnique } from '../util/collections.js';

/** Longer than this, a list is pointed to. It is never cut: the bot would then quietly build too few. */
const LONGEST_INLINE_LIST = 6000;

export interface RetryOffer {
  experiment: Experiment;
  crates: number;
  /** Absent unless both toolchains are known. */
  command?: string;
  /** The command ends in a placeholder for the address of the retry list. */
  needsAddress: boolean;
}

export function isOpen({ outcome, confirmed, persistent }: CrateResult): boolean {
  return outcome === 'inconclusive' ? !persistent : failsGate(outcome) && !confirmed;
}

function namesOf(crates: CrateResult[]): string[] {
  return sortedUnique(crates.map(({ id }) => listName(id)));
}

export function renderRetryList({ crates }: Report): string {
  return namesOf(crates.filter(isOpen))
    .map((name) => `${name}\n`)
    .join('');
}

/** One for each experiment that has crates open, its rounds taken together. */
export function retryOffers({ experiments, crates }: Report): RetryOffer[] {
  const open = crates.filter(isOpen);
  return experiments.flatMap((first) => {
    if (first.roundOf !== undefined) return [];
    const rounds = experiments.filter(
      (round) => round === first || (round.roundOf !== undefined && round.roundOf === first.name),
    );
    const names = namesOf(open.filter((crate) => rounds.some(({ name }) => name === crate.experiment)));
    if (names.length === 0) return [];
    const known = (key: 'mode' | 'start' | 'end' | 'capLints'): string | undefined =>
      rounds.find((round) => round[key])?.[key];
    const experiment = {
      name: first.name,
      mode: known('mode'),
      start: known('start'),
      end: known('end'),
      capLints: known('capLints'),
    };
    const list = names.join(',');
    const needsAddress = list.length > LONGEST_INLINE_LIST;
    const command =
      first.sides === 'unknown' ? undefined : runCommand(experiment, needsAddress ? '<URL>' : `list:${list}`);
    return [{ experiment, crates: names.length, command, needsAddress }];
  });
}
