/** A crate's row, and its two runs side by side. */
import { displayName } from '../../../crater/crate-id.js';
import { SIDES, type Side } from '../../../model/taxonomy.js';
import type { RunJson } from '../../../stored/run-json.js';
import { someOf } from '../../../util/words.js';
import { capitalised, describeRun } from '../../vocabulary.js';
import type { CrateDetails, PairDetails } from '../page-data.js';
import { loadCrate, type Data } from './data.js';
import { codeBlock, disclosure, element, sentence, webLink } from './dom.js';
import { addressOf } from './view-state.js';

export function crateView(data: Data, row: number): HTMLElement {
  const [id = '', outcome = 'skipped', , , experiment, groups = [], line = ''] = data.rows[row] ?? [];
  const summary = [
    element('span', `badge ${outcome}`, data.outcomeNames[outcome]),
    element('span', 'name', displayName(id), experiment && element('small', 'quiet', ` ${experiment}`)),
    element('code', 'line', line),
  ];
  return disclosure('crate', row, summary, async () => crateDetails(data, await loadCrate(row), groups));
}

function crateDetails(data: Data, crate: CrateDetails, groups: number[]): HTMLElement {
  const changes = groups
    .flatMap((index) => data.groups[index] ?? [])
    .filter(({ list }) => list !== 'unjudged');
  const notes = [
    crate.outcome === 'regressed' &&
      crate.start?.class !== 'success' &&
      'It failed before too, but something that worked then fails now.',
    crate.confirmed && 'Confirmed by a second round.',
    crate.persistent && 'It could not be judged in two rounds, for one cause.',
    crate.gap && data.advice[crate.gap],
    crate.errorChanged && 'The error changed.',
    crate.tags && crate.tags.map((tag) => `Tagged ${tag}: ${data.tagWords[tag]}.`).join(' '),
    crate.duplicates && 'Different logs were given for one run.',
    ...(crate.reasons ?? []).map((reason) => `Accepted: ${reason}`),
  ];
  const otherRounds = (crate.rounds ?? []).flatMap((round) => [
    element(
      'h3',
      '',
      `In ${round.experiment === undefined || data.isBuilders ? 'the other round' : round.experiment}: ${data.outcomeNames[round.outcome].toLowerCase()}`,
    ),
    sideBySide(data, round),
  ]);
  return element(
    'div',
    'content',
    ...changes.map(({ id, title }) =>
      element(
        'p',
        '',
        'Broken by: ',
        Object.assign(element('a', 'change', sentence(title)), { href: addressOf({ change: id }) }),
      ),
    ),
    ...notes.map((note) => note && element('p', '', note)),
    sideBySide(data, crate),
    ...otherRounds,
  );
}

function sideBySide(data: Data, round: PairDetails): HTMLElement {
  return element(
    'div',
    'sides',
    ...SIDES.map((side) => runView(data, side, round[side], round.lost?.[side])),
  );
}

function runView(
  { advice, words }: Data,
  side: Side,
  run: RunJson | null,
  lost: string | undefined,
): HTMLElement {
  const title = capitalised(words[side]);
  if (!run)
    return element(
      'div',
      'run',
      element('h3', '', `${title}: ${describeRun(run, words)}`),
      lost &&
        element(
          'p',
          '',
          words.isLibrary ? 'Its log is missing.' : `Its log is missing. Crater said: ${lost}`,
        ),
    );
  const facts: [string, Node | string | undefined][] = [
    ['Step', run.step],
    words.isLibrary
      ? ['Meaning', advice[run.rule]]
      : ['Rule', [run.rule, advice[run.rule]].filter(Boolean).join(': ')],
    ['Fails in', run.culprits?.join(', ')],
    [
      'Further errors',
      run.errors
        ?.slice(1)
        .flatMap(({ evidence, test }) => (test === undefined && evidence?.text) || [])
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
  return element(
    'div',
    `run ${run.class}`,
    element('h3', '', `${title}: ${describeRun(run, words)}`),
    run.evidence && element('p', '', `Line ${run.evidence.line}: `, element('code', '', run.evidence.text)),
    run.excerpt && codeBlock(run.excerpt),
    element(
      'dl',
      '',
      ...facts.flatMap(([name, value]) => (value ? [element('dt', '', name), element('dd', '', value)] : [])),
    ),
  );
}
