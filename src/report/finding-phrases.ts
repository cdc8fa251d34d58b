/** What every format says of a change. Text from logs stands between backticks. */
import { isTestError } from '../model/errors.js';
import { withoutLevel } from '../model/messages.js';
import type { ChangeStatus, Report, Via } from '../model/report.js';
import { groupBy } from '../util/collections.js';
import { count, figure, quote, someOf } from '../util/words.js';
import type { Finding, Findings } from './findings.js';
import type { Vocabulary } from './vocabulary.js';

const STATUS_NAMES: Record<ChangeStatus, string> = {
  new: 'new',
  'still-there': 'still there',
  gone: 'gone',
  'not-retested': 'not retested',
};
const MOST_VERSIONS = 6;

export interface Dependency {
  name: string;
  /** With crater's marks. */
  versions: string;
  fix?: string;
}

export function dependenciesOf({ via }: Finding): Dependency[] {
  return [...groupBy(via, ({ culprit }) => culprit.name)].map(([name, ofName]) => {
    const versions = ofName.flatMap((one) =>
      one.culprit.version === undefined
        ? []
        : versionOf(one) + (one.status ? ` (${wordOrQuoted(one.status)})` : ''),
    );
    return { name: quote(name), versions: someOf(versions, MOST_VERSIONS), fix: fixOf(name, ofName) };
  });
}

function wordOrQuoted(status: string): string {
  return /^[a-z]{1,12}$/.test(status) ? status : quote(status);
}

function versionOf({ culprit: { version = '' } }: Via): string {
  return /^[\d.]+$/.test(version) ? version : quote(version);
}

function fixOf(name: string, all: Via[]): string | undefined {
  const fixedIn = all.find((via) => via.fixedIn)?.fixedIn;
  if (fixedIn === undefined) return undefined;
  const fixed = versionOf({ culprit: { name, version: fixedIn }, crates: 0 });
  const those = (test: (via: Via) => unknown): string => {
    const some = all.filter(test);
    return some.length === all.length ? 'it' : someOf(some.map(versionOf), MOST_VERSIONS);
  };
  const [updated, upgraded] = [those((via) => via.compatible), those((via) => via.compatible === false)];
  return [
    updated && `${quote(`cargo update -p ${name}`)} fixes ${updated} (${fixed})`,
    upgraded && `an upgrade to ${quote(name)} ${fixed} fixes ${upgraded}`,
  ]
    .filter(Boolean)
    .join('; ');
}

export function describeDependency({ name, versions, fix }: Dependency, { isLibrary }: Vocabulary): string {
  const remedy = fix ?? (isLibrary ? undefined : 'no newer version passed in this run');
  return `through ${`${name} ${versions}`.trim()}${remedy ? `: ${remedy}` : ''}`;
}

/** `3 crates`, or `10 crates (7 counted under another change)`. */
export function describeSize({ size, alsoHits }: Finding, { crate }: Vocabulary): string {
  return (
    count(size, crate) +
    (alsoHits.length > 0 ? ` (${figure(alsoHits.length)} counted under another change)` : '')
  );
}

export function labelsOf({ status, tags = [] }: Finding): string[] {
  return [...(status ? [STATUS_NAMES[status]] : []), ...tags];
}

/** A failed test's name and message, where the title lacks them. */
export function describeTest({
  example: { error },
  title,
}: Pick<Finding, 'example' | 'title'>): string | undefined {
  if (!isTestError(error)) return undefined;
  const message = withoutLevel(error.evidence?.text ?? '');
  const parts = [
    error.test !== undefined && !title.includes(quote(error.test)) && `test ${quote(error.test)}`,
    message !== '' && !title.includes(quote(message)) && quote(message),
  ];
  return parts.filter(Boolean).join(': ') || undefined;
}

/** Said once people have begun to file them, or to retest them. */
export function describeProgress({ open, gone }: Findings, { changes }: Report): string | undefined {
  const statuses = Object.entries(STATUS_NAMES).flatMap(([status, name]) => {
    const amount = [...open, ...gone].filter((finding) => finding.status === status).length;
    return amount > 0 ? `${figure(amount)} ${name}` : [];
  });
  const filed = open.filter(({ issue }) => issue).length;
  const issues =
    changes.some(({ issue }) => issue) &&
    `${figure(filed)} filed, ${figure(open.length - filed)} with no issue yet`;
  return [statuses.join(', '), issues].filter(Boolean).join('; ') || undefined;
}
