/** What every format says of the builder's dependents. Text from logs stands between backticks. */

import { isLeftBehind } from '../compare/gate.js';
import { yamlString } from '../config/entries.js';
import { displayName } from '../crater/crate-id.js';
import { decidingError, failedTests } from '../model/errors.js';
import type { CrateResult, Report } from '../model/report.js';
import type { Run, SetAside } from '../model/run.js';
import { isMadeByBuilder } from '../model/subject.js';
import { orNothing } from '../util/collections.js';
import { count, figure, joined, quote } from '../util/words.js';
import { vocabularyOf } from './vocabulary.js';

/** A list that is there for whoever wants it. Each format gives it its own frame. */
export interface Listing {
  title: string;
  items: string[];
  /** Lines for the config file, with the sentence that leads to them. */
  config?: { lead: string; lines: string[] };
}

const MOST_SKIPPED_TESTS = 20;

const SET_ASIDE: Record<SetAside['kind'], string> = {
  target: '',
  feature: 'the feature ',
  'dev-dependency': 'the dev-dependency ',
  tests: 'its tests with ',
};

export function nameOf({ id }: { id: string }): string {
  return quote(displayName(id));
}

/** Only the builder's runs have anything to say here, and a crater run has too many to open. */
function builtByBuilder({ subject, crates }: Report): { crate: CrateResult; end: Run }[] {
  return (isMadeByBuilder(subject) ? crates : []).flatMap((crate) =>
    crate.end ? { crate, end: crate.end.open() } : [],
  );
}

export function describeOldTestFailures({ outcome, end }: CrateResult): string | undefined {
  const run = outcome === 'still-failing' && end?.cause === 'test-failure' ? end.open() : undefined;
  if (!run?.builder) return undefined;
  const passed = new Set(
    (run.binaries ?? []).flatMap(({ name, passed: tests = [] }) => tests.map((test) => `${name} ${test}`)),
  ).size;
  return `${count(passed, 'test')} passed, and ${figure(Math.max(1, failedTests(run).length))} failed on both sides`;
}

export function dependentListings(report: Report): Listing[] {
  const noun = vocabularyOf(report).crate;
  const built = builtByBuilder(report);
  const setAside = built.flatMap(({ crate, end }) =>
    (end.builder?.setAside ?? []).map(
      ({ kind, name, why }) => `${nameOf(crate)}: ${SET_ASIDE[kind]}${quote(name)}: ${quote(why)}`,
    ),
  );
  const failing = built.filter(({ crate }) => describeOldTestFailures(crate));
  const skipping = orNothing(failing.flatMap(({ end }) => skipTestsLine(end) ?? []));
  const passedOver = report.builds.flatMap((build) => build.passedOver ?? []);
  const behind = report.crates.filter(isLeftBehind);
  const chosen = built.flatMap(({ crate, end }) =>
    end.builder?.chosenFor ? `${nameOf(crate)} ${whyChosen(end.builder.chosenFor)}` : [],
  );
  return [
    { title: `Why ${count(chosen.length, `more ${noun} was`, `more ${noun}s were`)} checked`, items: chosen },
    {
      title: `${count(behind.length, noun)} left behind by an earlier change`,
      items: behind.map(
        (crate) => `${nameOf(crate)}: ${quote(decidingError(crate.end?.open())?.evidence?.text ?? '')}`,
      ),
      config: {
        lead: `Each builds with the published release. To test one again, give it a ${quote('patch')} in the config file.`,
        lines: [],
      },
    },
    {
      title: `${count(failing.length, noun)} with tests that fail on both sides`,
      items: failing.map(({ crate }) => `${nameOf(crate)}: ${describeOldTestFailures(crate) ?? ''}`),
      config: skipping && {
        lead: `To leave those tests out, put this under ${quote('dependents:')} in the config file:`,
        lines: skipping,
      },
    },
    { title: `${count(setAside.length, 'part')} set aside, which could not be tested`, items: setAside },
    {
      title: `${count(passedOver.length, noun)} passed over, which could not be tested`,
      items: passedOver.map((one) => `${nameOf(one)}: ${quote(one.reason)}`),
    },
  ].filter(({ items }) => items.length > 0);
}

function whyChosen({ mention }: { mention?: string }): string {
  return mention === undefined
    ? 'may infer a type that a new impl leaves open'
    : `mentions ${quote(mention)}`;
}

/** A doctest cannot be skipped by its name, and a `command` does its own skipping. */
function skipTestsLine(run: Run): string | undefined {
  const tests = failedTests(run).filter((name) => !name.includes(' '));
  if (
    !run.builder ||
    run.builder.command !== undefined ||
    tests.length === 0 ||
    tests.length > MOST_SKIPPED_TESTS
  )
    return undefined;
  const { entry, argument, features, skipped = [] } = run.builder;
  const list = (texts: string[]): string => `[${texts.map(yamlString).join(', ')}]`;
  const name = /^(?:top|likely):/.test(entry) ? argument : entry;
  return `- { name: ${yamlString(name)}${features ? `, features: ${list(features)}` : ''}, skip-tests: ${list([...skipped, ...tests])} }`;
}

/** How much of a library's dependents the builder saw. */
export function describeCoverage(report: Report): string | undefined {
  if (
    report.subject.kind !== 'library' ||
    report.crates.length === 0 ||
    !report.builds.some(({ versions }) => versions)
  )
    return undefined;
  const built = builtByBuilder(report).filter(
    ({ crate }) => crate.outcome !== 'inconclusive' && !isLeftBehind(crate),
  );
  const checked = built.filter(({ end }) => end.builder?.chosenFor).length;
  const search = report.builds.find((build) => build.search)?.search;
  const [behind, untested] = [report.crates.filter(isLeftBehind).length, report.totals.crates.inconclusive];
  return joined(' · ', [
    `${count(built.length - checked, 'dependent')} tested`,
    checked > 0 && `${figure(checked)} more checked`,
    search && `${figure(search.searched)} searched`,
    search?.pastTheLimit && `${figure(search.pastTheLimit)} more matched, past the limit`,
    behind > 0 && `${figure(behind)} left behind`,
    untested > 0 && `${figure(untested)} not tested`,
  ]);
}
