/** A crate's row, and its two runs side by side. */
import { displayName } from '../../../crater/crate-id.js';
import { pathInPackage } from '../../../log/cargo/paths.js';
import type { RunError } from '../../../model/run.js';
import { SIDES, type Side } from '../../../model/taxonomy.js';
import type { RunJson } from '../../../stored/run-json.js';
import { joined, someOf } from '../../../util/words.js';
import { capitalised, describeRun, describeTag } from '../../vocabulary.js';
import type { CrateDetails, Group, LibraryLines, PairDetails } from '../page-data.js';
import { loadCrate, type Data } from './data.js';
import { codeBlock, disclosure, element, sentence, webLink } from './dom.js';
import { addressOf } from './view-state.js';

const LEADS: Partial<Record<Group['list'], string>> = {
  open: 'Broken by: ',
  accepted: 'Broken by an accepted change: ',
  gone: 'Seen in an earlier round, and gone now: ',
};

export function crateView(data: Data, row: number): HTMLElement {
  const [id = '', outcome = 'skipped', , , experiment, groups = [], line = ''] = data.rows[row] ?? [];
  const summary = [
    element('span', `badge ${outcome}`, data.outcomeNames[outcome]),
    element('span', 'name', displayName(id), experiment && element('small', 'quiet', ` ${experiment}`)),
    element('code', 'line', line),
  ];
  return disclosure('crate', row, summary, async () => crateDetails(data, groups, ...(await loadCrate(row))));
}

function crateDetails(
  data: Data,
  groups: number[],
  crate: CrateDetails,
  inLibrary: LibraryLines,
): HTMLElement {
  const changes = groups
    .flatMap((index) => data.groups[index] ?? [])
    .filter(({ list }) => list !== 'unjudged');
  const notes = [
    crate.outcome === 'regressed' &&
      crate.start?.class !== 'success' &&
      'It failed before too, but something that worked then fails now.',
    crate.rounds &&
      (data.isBuilders
        ? 'It was built in two rounds, to tell a flaky failure from a real one. The round that decides comes first.'
        : 'It was built in several rounds: a later experiment builds some crates again, to tell noise from real failures. The round that decides comes first.'),
    crate.confirmed && 'Confirmed by a second round.',
    crate.persistent && 'It could not be judged in two rounds, for one cause.',
    crate.gap && data.advice[crate.gap],
    crate.errorChanged && 'The error changed.',
    crate.tags &&
      crate.tags
        .map((tag) => `Tagged ${tag}: ${describeTag(tag, crate.end?.class === 'dependency')}.`)
        .join(' '),
    crate.duplicates && 'Different logs were given for one run.',
    ...(crate.reasons ?? []).map((reason) => `Accepted: ${reason}`),
  ];
  const otherRounds = (crate.rounds ?? []).flatMap((round) => [
    element(
      'h3',
      '',
      `In ${round.experiment === undefined || data.isBuilders ? 'the other round' : round.experiment}: ${data.outcomeNames[round.outcome].toLowerCase()}`,
    ),
    sideBySide(data, round, inLibrary),
  ]);
  return element(
    'div',
    'content',
    ...changes.map(({ id, title, list }) =>
      element(
        'p',
        '',
        LEADS[list],
        Object.assign(element('a', 'change', sentence(title)), { href: addressOf({ change: id }) }),
      ),
    ),
    ...notes.map((note) => note && element('p', '', note)),
    sideBySide(data, crate, inLibrary),
    ...otherRounds,
  );
}

function sideBySide(data: Data, round: PairDetails, inLibrary: LibraryLines): HTMLElement {
  const views = SIDES.map((side) => {
    const run = round[side];
    const heading = element('h3', '', `${capitalised(data.words[side])}: ${describeRun(run, data.words)}`);
    return run
      ? element('div', `run ${run.class}`, heading, ...runDetails(data, run, inLibrary))
      : element('div', 'run', heading, element('p', '', whyNoRun(data, round, side)));
  });
  return element('div', 'sides', ...views);
}

function whyNoRun({ words, isBuilders }: Data, { lost, end }: PairDetails, side: Side): string {
  const said = lost?.[side];
  if (said) return words.isLibrary ? 'Its log is missing.' : `Its log is missing. Crater said: ${said}`;
  if (isBuilders && side === 'start' && end?.class === 'success')
    return 'It passes with the change, so there was no need to build it without.';
  return isBuilders ? 'This round did not need it.' : 'No log was given for this side.';
}

function runDetails(
  { advice, words }: Data,
  run: RunJson,
  inLibrary: LibraryLines,
): (Node | string | undefined)[] {
  const whereIs = ({ place }: RunError): string | undefined => {
    const shown = place && `${place.file}:${place.line}`;
    const there = shown === undefined ? undefined : inLibrary[shown];
    return there === undefined
      ? place && `${pathInPackage(place.file)}:${place.line}`
      : `${there} in the library`;
  };
  const [first, ...further] = run.errors ?? [];
  const facts: [string, Node | string | undefined][] = [
    ['Step', run.step],
    words.isLibrary ? ['Meaning', advice[run.rule]] : ['Rule', joined(': ', [run.rule, advice[run.rule]])],
    ['Fails in', run.culprits?.join(', ')],
    ['At', first && whereIs(first)],
    [
      'Further errors',
      further
        .flatMap((error) => {
          const what = error.test === undefined ? error.evidence?.text : error.place && `test ${error.test}`;
          return what ? joined(', at ', [what, whereIs(error)]) : [];
        })
        .join('\n'),
    ],
    ['Codes', run.codes?.join(', ')],
    ['Failed tests', run.tests && someOf(run.tests.failed, 20)],
    ['Fetching', run.fetching],
    ['Building', run.building],
    ['Attempts', (run.attempts ?? 1) > 1 ? String(run.attempts) : undefined],
    [
      'Crater said',
      words.isLibrary ? undefined : run.crater && run.crater + (run.disagrees ? ' (the log disagrees)' : ''),
    ],
    ['Log', webLink('Open the published log', run.url) ?? run.log],
    ['Source', webLink(run.source ?? '', run.source)],
  ];
  return [
    run.evidence &&
      element('p', '', `Line ${run.evidence.line} of the log: `, element('code', '', run.evidence.text)),
    run.excerpt && codeBlock(run.excerpt),
    element(
      'dl',
      '',
      ...facts.flatMap(([name, value]) => (value ? [element('dt', '', name), element('dd', '', value)] : [])),
    ),
  ];
}
