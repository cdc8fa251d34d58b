/** What every format says of a change. Text from logs stands between backticks. */
import { assertedValues } from '../explain/kinds/failed-tests.js';
import { isTestError, packageId } from '../model/errors.js';
import { withoutLevel } from '../model/messages.js';
import type { ChangeStatus, Report, UnjudgedGroup, Via } from '../model/report.js';
import type { Subject } from '../model/subject.js';
import { groupBy, present } from '../util/collections.js';
import { count, figure, joined, quote, someOf } from '../util/words.js';
import { adviceFor } from './advice.js';
import type { Finding, Findings } from './findings.js';
import { describeRounds } from './phrases.js';
import { capitalised, describeTag } from './vocabulary.js';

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

function versionOf({ culprit }: Via): string {
  return versionInWords(culprit.version ?? '');
}

function versionInWords(version: string): string {
  return /^[\d.]+$/.test(version) ? version : quote(version);
}

function fixOf(name: string, all: Via[]): string | undefined {
  const fixedIn = all.find((via) => via.fixedIn)?.fixedIn;
  if (fixedIn === undefined) return undefined;
  const fixed = `fixed in ${versionInWords(fixedIn)}`;
  const which = (some: Via[]): string =>
    some.length === all.length ? '' : `from ${someOf(some.map(versionOf), MOST_VERSIONS)}, `;
  const [updated, upgraded] = [
    all.filter(({ compatible, pinned }) => compatible && !pinned),
    all.filter(({ compatible, pinned }) => compatible === false || pinned),
  ];
  const specs = updated.some(({ ambiguous }) => ambiguous)
    ? updated.map(({ culprit }) => packageId(culprit))
    : [name];
  const remedies = [
    updated.length > 0 && which(updated) + someOf(specs, 2, (spec) => quote(`cargo update -p ${spec}`)),
    upgraded.length > 0 &&
      `${which(upgraded)}${upgraded.every(({ pinned }) => pinned) ? 'lift the requirement that pins' : 'upgrade'} ${quote(name)}`,
  ];
  return `${joined('; ', remedies)} (${fixed})`;
}

export function describeDependency({ name, versions, fix }: Dependency, { kind }: Subject): string {
  const remedy = fix ?? 'no newer version passed in this run';
  const dependency = `${name} ${versions}`.trim();
  return kind === 'library'
    ? `the change breaks ${dependency}, which they depend on`
    : `the error is in ${dependency}: ${remedy}`;
}

export function labelsOf({ status, via, tags = [] }: Finding): string[] {
  return [...(status ? [STATUS_NAMES[status]] : []), ...tags.map((tag) => describeTag(tag, via.length > 0))];
}

/** Its title, with the versions of the dependency that has the error. */
export function describeFinding(finding: Finding): string {
  const { title, folded } = finding;
  const dependencies = folded ? [] : dependenciesOf(finding);
  const [only] = dependencies;
  if (!only) return title;
  if (dependencies.length === 1 && finding.titleEndsIn === finding.via[0]?.culprit.name)
    return `${title} ${only.versions}`.trim();
  return `${title}, in ${someOf(dependencies, 2, ({ name, versions }) => `${name} ${versions}`.trim())}`;
}

/** A failed test's name and message, where the title lacks them. */
export function describeTest({ example: { error }, title }: Finding): string | undefined {
  if (!isTestError(error)) return undefined;
  const message = withoutLevel(error.evidence?.text ?? '');
  const parts = [
    error.test !== undefined && !title.includes(quote(error.test)) && `test ${quote(error.test)}`,
    message !== '' && !assertedValues(error) && !title.includes(quote(message)) && quote(message),
  ];
  return joined(': ', parts) || undefined;
}

/** Said once people have begun to file the changes, or to retest them. */
export function describeProgress({ open, gone }: Findings, report: Report): string[] {
  const statuses = Object.entries(STATUS_NAMES).flatMap(([status, name]) => {
    const amount = [...open, ...gone].filter((finding) => finding.status === status).length;
    return amount > 0 ? `${figure(amount)} ${name}` : [];
  });
  const filed = open.filter(({ issue }) => issue).length;
  const issues =
    report.changes.some(({ issue }) => issue) &&
    `${figure(filed)} filed, ${figure(open.length - filed)} with no issue yet`;
  const ofChanges = joined('; ', [statuses.join(', '), issues]);
  return present([describeRounds(report), ofChanges && `Changes: ${ofChanges}`]);
}

/** All that is said of a finding beside its diagnostic. A format that has little room gives `most` dependencies. */
export function findingSentences(finding: Finding, subject: Subject, most = Infinity): string[] {
  const dependencies = dependenciesOf(finding);
  const sentences = present([
    describeTest(finding),
    describeCommit(finding),
    ...dependencies.slice(0, most).map((dependency) => describeDependency(dependency, subject)),
    dependencies.length > most && `and in ${figure(dependencies.length - most)} more`,
  ]).map((sentence) => `${capitalised(sentence)}.`);
  return present([...sentences, adviceFor(finding.example.rule, subject)]);
}

export function adviceForUnjudged({ example }: UnjudgedGroup, subject: Subject): string | undefined {
  return adviceFor(example.run?.rule ?? example.crate.gap, subject);
}

export function describeCommit({
  bisected,
  folded,
}: Pick<Finding, 'bisected' | 'folded'>): string | undefined {
  const { commit, subject = '', orEarlier, whyNot } = (folded ? undefined : bisected) ?? {};
  if (commit === undefined) return whyNot === undefined ? undefined : `no commit is named: ${quote(whyNot)}`;
  const doubt =
    orEarlier === undefined
      ? ''
      : `, or by one of the ${count(orEarlier, 'commit')} before it that could not be built`;
  return `first broken by ${quote(commit.slice(0, 10))} ${quote(subject)}${doubt}`;
}
