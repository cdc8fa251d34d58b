/** A short message for the owners of each crate that must change. Nothing is posted, and a crate's own text stays text. */

import { displayName, parseCrateId, percentDecode } from '../crater/crate-id.js';
import { pathInPackage } from '../log/cargo/paths.js';
import { culpritOf } from '../model/errors.js';
import type { Change, Report } from '../model/report.js';
import { librariesOf, libraryNamed } from '../model/subject.js';
import { compareText, groupBy, grouped, sortedUnique } from '../util/collections.js';
import { count, joined, quote, someOf } from '../util/words.js';
import { portableExperiment } from './drafts/built-runs.js';
import { describeBump, describePlace } from './library.js';
import { bullets, code, link, paragraphs, sentence } from './markdown/syntax.js';
import { capitalised, vocabularyOf } from './vocabulary.js';

const MOST_PLACES = 5;

type ShownError = Change['errors'][number];
type Shown = { change: Change; error: ShownError };

export function* renderNotices(report: Report): Generator<string> {
  const isLibrarys = (error: ShownError): boolean =>
    libraryNamed(librariesOf(report.subject), culpritOf(error)?.name) !== undefined;
  const errors = report.changes
    .filter(({ outcome }) => outcome !== 'passed')
    .flatMap((change) => change.errors.map((error) => ({ change, error })))
    // Cargo blames the library for a feature that is gone, but it is the dependent that asks for it.
    .map(({ change, error }) => ({
      change,
      error: change.api && isLibrarys(error) ? { ...error, inDependency: undefined } : error,
    }))
    // These are for the library or the compiler to mend.
    .filter(({ error }) => error.kind !== 'compiler-bug' && !isLibrarys(error));
  const byOwner = groupBy(errors, ({ error }) => ownerName(error));
  yield `## ${count(byOwner.size, 'crate')} must change\n`;
  for (const [owner, own] of [...byOwner].sort(([a], [b]) => compareText(a, b))) {
    const repository = own.map(({ error }) => repositoryOf(error)).find(Boolean);
    const items = grouped(own, ({ change }) => change).map(item);
    yield `\n---\n\n${paragraphs([`### ${code(owner, 300)}`, repository && `Repository: ${code(repository, 400)}`, sentence(opening(own[0].error, report)), bullets(items)])}\n`;
  }
}

/** A broken dependency's owners get one notice, whoever met it. */
function ownerName(error: ShownError): string {
  const culprit = culpritOf(error);
  return culprit ? joined(' ', [culprit.name, culprit.version]) : displayName(error.crate.id);
}

function repositoryOf(error: ShownError): string | undefined {
  const run = error.crate.end?.open();
  const culprit = culpritOf(error)?.name;
  if (culprit !== undefined)
    return (
      Object.entries(run?.builder?.repositories ?? {}).find(([name]) => name === culprit)?.[1] ??
      `https://crates.io/crates/${culprit}`
    );
  const { source, name } = parseCrateId(error.crate.id);
  const byId =
    source === 'gh'
      ? `https://github.com/${name}`
      : source === 'reg'
        ? `https://crates.io/crates/${name}`
        : undefined;
  return run?.builder?.repository ?? run?.source ?? (source === 'git' ? percentDecode(name) : byId);
}

function opening({ crate }: ShownError, report: Report): string {
  const { subject, experiments, builds } = report;
  if (subject.kind === 'library') {
    const bump = describeBump(report);
    return `A coming release of ${vocabularyOf(report).name}${bump === undefined ? '' : ` (${bump})`} breaks this crate.`;
  }
  const end = portableExperiment(
    experiments.find(({ name }) => name === crate.experiment),
    builds,
  )?.end;
  return `${end === undefined ? 'A newer Rust' : `Rust ${quote(end)}`} breaks this crate.`;
}

function item(ofOneChange: [Shown, ...Shown[]]): string {
  const { title, via, issue } = ofOneChange[0].change;
  const errors = ofOneChange.map(({ error }) => error);
  const places = [
    ...new Set(
      errors.flatMap(({ place }) =>
        place ? describePlace({ ...place, file: pathInPackage(place.file) }) : [],
      ),
    ),
  ];
  const fixedIn = via.find(({ culprit }) =>
    errors.some((error) => culpritOf(error)?.name === culprit.name),
  )?.fixedIn;
  const remedies = [
    ...sortedUnique(errors.flatMap(({ reasons = [] }) => reasons)).map((reason) => code(reason, 1000)),
    ...(fixedIn === undefined ? [] : [`it is fixed in ${code(fixedIn)}`]),
    ...(issue === undefined ? [] : [link('see the issue', issue)]),
  ];
  const where = places.length > 0 ? `, at ${someOf(places, MOST_PLACES)}` : '';
  return `${sentence(capitalised(title) + where)}.${remedies.length > 0 ? ` What to do: ${remedies.join('; ')}.` : ''}`;
}
