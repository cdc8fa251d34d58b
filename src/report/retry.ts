/** What the next round should build. */
import { splitRoundNumber } from '../compare/round-groups.js';
import { isNamedByBot, listName, runCommand } from '../crater/craterbot.js';
import { BUILDER_MODE } from '../model/builder-output.js';
import type { CrateResult, Experiment, Report } from '../model/report.js';
import { SETTINGS } from '../model/scan-result.js';
import { isMadeByBuilder } from '../model/subject.js';
import { failsGate } from '../model/taxonomy.js';
import { sortedUnique } from '../util/collections.js';
import { argumentOf } from './drafts/builder-command.js';
import { safeLine } from './safe-text.js';

/** Longer than this, a list is pointed to. It is never cut: the bot would then quietly build too few. */
const LONGEST_INLINE_LIST = 6000;

export interface RetryOffer {
  /** The first round's name. */
  experiment?: string;
  names: string[];
  command: string;
  /** The command ends in a placeholder for the address of the retry list. */
  needsAddress: boolean;
  usesCratersList: boolean;
}

/** Those of the crates on crater's own `retry-regressed-list.txt`. */
const RETRIED_BY_CRATER = ['regressed', 'spurious-regressed', 'prepare-fail'];

export function isOpen({ outcome, confirmed, persistent }: CrateResult): boolean {
  return outcome === 'inconclusive' ? !persistent : failsGate(outcome) && !confirmed;
}

function retryNames(crates: CrateResult[]): string[] {
  return sortedUnique(crates.filter(isOpen).map(({ id }) => listName(id)));
}

/** For craterbot; or, of the builder's output, as the builder's arguments. */
export function renderRetryList({ crates, subject }: Report): string {
  return (
    isMadeByBuilder(subject)
      ? sortedUnique(crates.filter(isOpen).map(argumentOf)).map(safeLine)
      : retryNames(crates)
  )
    .map((name) => `${name}\n`)
    .join('');
}

/** One for each of crater's experiments that has crates open and both toolchains known, its rounds taken together. */
export function retryOffers({ experiments, crates, subject }: Report): RetryOffer[] {
  const open = crates.filter(isOpen);
  const taken = experiments.flatMap(({ name }) => name ?? []);
  return experiments.flatMap((first) => {
    if (
      first.roundOf !== undefined ||
      first.sides === 'unknown' ||
      first.mode === BUILDER_MODE ||
      subject.kind === 'library'
    )
      return [];
    const rounds = experiments.filter(
      (round) => round === first || (round.roundOf !== undefined && round.roundOf === first.name),
    );
    const ours = open.filter((crate) => rounds.some(({ name }) => name === crate.experiment));
    const names = retryNames(ours);
    if (names.length === 0) return [];
    const latest: Experiment = Object.fromEntries(
      ([...SETTINGS, 'start', 'end', 'name'] as const).map((key) => [
        key,
        rounds.findLast((round) => round[key] !== undefined)?.[key],
      ]),
    );
    const name =
      latest.name === undefined || isNamedByBot(latest.name) ? undefined : nextName(latest.name, taken);
    if (name !== undefined) taken.push(name);
    const list = names.join(',');
    const isTooLong = list.length > LONGEST_INLINE_LIST;
    const covering = rounds.findLast(
      (round) =>
        isTooLong &&
        round.url &&
        ours.every(
          ({ experiment, crater = '' }) => experiment === round.name && RETRIED_BY_CRATER.includes(crater),
        ),
    );
    const needsAddress = isTooLong && !covering;
    const command = runCommand(
      { ...latest, name },
      covering ? `${covering.url ?? ''}retry-regressed-list.txt` : needsAddress ? '<URL>' : `list:${list}`,
    );
    return command === undefined
      ? []
      : { experiment: first.name, names, command, needsAddress, usesCratersList: covering !== undefined };
  });
}

/** A name that will be merged as the next round. */
function nextName(name: string, taken: string[]): string {
  const { series } = splitRoundNumber(name);
  const numbers = taken
    .map(splitRoundNumber)
    .flatMap((other) => (other.series === series ? (other.round ?? 0) : []));
  return `${series}-${Math.max(...numbers) + 1}`;
}
