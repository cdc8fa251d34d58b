/** A crate's row, and its two runs side by side. */
import { displayName } from '../../../crater/crate-id.js';
import { causeInWords } from '../../../model/cause-names.js';
import type { CrateResult, RunPair } from '../../../model/report.js';
import type { Run } from '../../../model/run.js';
import { SIDES, type Side } from '../../../model/taxonomy.js';
import { someOf } from '../../../util/words.js';
import { codeBlock, disclosure, element, webLink } from './dom.js';
import { loadCrate, type Store } from './store.js';

export function crateView(store: Store, row: number): HTMLElement {
  const [id = '', outcome = 'skipped', , , , line = '', experiment] = store.rows[row] ?? [];
  const summary = [
    element('span', `badge ${outcome}`, store.outcomeNames[outcome]),
    element('span', 'name', displayName(id), experiment && element('small', 'quiet', ` ${experiment}`)),
    element('code', 'line', line),
  ];
  return disclosure('crate', summary, async () => {
    const crate = await loadCrate(row);
    return crate ? crateDetails(store, crate) : element('p', '', 'The report is cut short here.');
  });
}

function crateDetails(store: Store, crate: CrateResult): HTMLElement {
  const notes = [
    crate.confirmed && 'Confirmed by a second round.',
    crate.persistent && 'Inconclusive twice for one cause, so it is off the retry list.',
    crate.errorChanged && 'The error changed.',
    crate.duplicates && 'Different logs were given for one run.',
    ...(crate.reasons ?? []).map((reason) => `Accepted: ${reason}`),
  ];
  const otherRounds = (crate.rounds ?? []).flatMap((round) => [
    element('h3', '', `In ${round.experiment ?? 'another round'}: ${round.outcome}`),
    sideBySide(store, round),
  ]);
  return element(
    'div',
    'content',
    ...notes.map((note) => note && element('p', '', note)),
    sideBySide(store, crate),
    ...otherRounds,
  );
}

function sideBySide(store: Store, round: RunPair): HTMLElement {
  return element(
    'div',
    'sides',
    ...SIDES.map((side) => runView(store, side, round[side], round.lost?.[side])),
  );
}

function runView({ advice }: Store, side: Side, run: Run | null, lost: string | undefined): HTMLElement {
  const title = side === 'start' ? 'Start' : 'End';
  if (!run)
    return element(
      'div',
      'run',
      element('h3', '', `${title}: no run`),
      lost && element('p', '', `Its log is missing. Crater said: ${lost}`),
    );
  const facts: [string, Node | string | undefined][] = [
    ['Step', run.step],
    ['Rule', [run.rule, advice[run.rule]].filter(Boolean).join(': ')],
    ['Culprits', run.culprits?.join(', ')],
    ['Codes', run.codes?.join(', ')],
    ['Failed tests', run.tests && someOf(run.tests.failed, 20)],
    ['Fetching', run.fetching],
    ['Building', run.building],
    ['Attempts', (run.attempts ?? 1) > 1 ? String(run.attempts) : undefined],
    ['Crater said', run.crater && run.crater + (run.disagrees ? ' (the log disagrees)' : '')],
    ['Log', webLink(run.log ?? 'published log', run.url) ?? run.log],
  ];
  return element(
    'div',
    `run ${run.class}`,
    element(
      'h3',
      '',
      `${title}: ${run.class}${run.class === 'success' ? '' : `, ${causeInWords(run.cause)}`}`,
    ),
    run.evidence && element('p', '', `Line ${run.evidence.line}: `, element('code', '', run.evidence.text)),
    run.excerpt && codeBlock(run.excerpt),
    element(
      'dl',
      '',
      ...facts.flatMap(([name, value]) => (value ? [element('dt', '', name), element('dd', '', value)] : [])),
    ),
  );
}
