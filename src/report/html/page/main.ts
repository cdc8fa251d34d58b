/** The HTML report's script. */
import { figure } from '../../../util/words.js';
import { LISTS } from '../page-data.js';
import { field, fieldValues, fillOptions, form, showFilters } from './controls.js';
import { crateView } from './crate-view.js';
import { loadData } from './data.js';
import { byId, element, showPaged } from './dom.js';
import { groupView } from './group-view.js';
import { matchingRows } from './search.js';
import { copyButton, downloadLink } from './take-away.js';
import { addressOf, filtersInAddress, openedRows, rememberOpened } from './view-state.js';

const data = loadData();
/** A word that is typed is one step back, and not one for each letter. */
let isTyping = false;
let pause: number | undefined;
const PAUSE_MILLISECONDS = 3000;

function show(): void {
  const filters = filtersInAddress();
  showFilters(filters, data);
  const rows = matchingRows(data, filters);
  const inView = new Set(rows.flatMap((row) => data.rows[row]?.[5] ?? []));
  const share = (part: number, whole: number): string =>
    part === whole ? figure(whole) : `${figure(part)} of ${figure(whole)}`;
  for (const list of LISTS) {
    const all = [...data.groups.entries()].filter(([, group]) => group.list === list);
    const shown = all.filter(
      ([index, { id }]) => inView.has(index) && (filters.change === '' || id === filters.change),
    );
    if (filters.sort) shown.sort(([, a], [, b]) => b.size - a.size);
    byId(`${list}-section`).hidden = shown.length === 0;
    byId(`${list}-count`).textContent = share(shown.length, all.length);
    showPaged(
      byId(list),
      shown,
      10,
      ([index]) => `group ${index}`,
      ([index, group]) => groupView(data, group, index),
    );
  }
  byId('crate-count').textContent = share(rows.length, data.rows.length);
  showPaged(
    byId('crates'),
    rows,
    50,
    (row) => `crate ${row}`,
    (row) => crateView(data, row),
  );
}

function navigate(address: string, typed = false): void {
  if (typed && isTyping) history.replaceState(openedRows(), '', address);
  else if (address !== (location.hash || '#')) history.pushState(openedRows(), '', address);
  isTyping = typed;
  clearTimeout(pause);
  pause = window.setTimeout(() => (isTyping = false), PAUSE_MILLISECONDS);
  show();
}

function indexOfChange(address: string): number {
  return data.groups.findIndex(({ id }) => id === new URLSearchParams(address.slice(1)).get('change'));
}

/** To the change that was opened, or else to the crates. */
function goToResults(isChange: boolean): void {
  byId('crates-section').className = 'visited';
  const target =
    (isChange && document.querySelector<HTMLElement>('.group summary')) || byId('crates-heading');
  target.focus({ preventScroll: true });
  target.scrollIntoView();
}

/** An address that has no history entry of ours was shared or typed, so it leads where a link to it would. */
function arrive(): void {
  const isShared = history.state === null && location.hash.length > 1;
  const group = isShared ? indexOfChange(location.hash) : -1;
  if (isShared) history.replaceState(group >= 0 ? [`group ${group}`] : [], '');
  isTyping = false;
  show();
  if (isShared && byId('notice').hidden) goToResults(group >= 0);
}

form.addEventListener('input', ({ target }) => {
  const [before, now] = [filtersInAddress().q, field('q').value];
  // Text that takes the place of a search is another search.
  if (now === '' || !(now.startsWith(before) || before.startsWith(now))) isTyping = false;
  navigate(addressOf({ ...filtersInAddress(), ...fieldValues() }), target === field('q'));
});
field('q').addEventListener('change', () => (isTyping = false));
form.addEventListener('reset', () => navigate('#'));
form.addEventListener('submit', (event) => event.preventDefault());
addEventListener('popstate', arrive);
// A link to a filter leads to the crates, once they are drawn. A change's bar leads to that change, opened.
addEventListener('click', (event) => {
  const link = event.target instanceof Element ? event.target.closest('a[href^="#"]') : null;
  if (!link || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  const address = link.getAttribute('href') ?? '#';
  const group = link.matches('.bar, .change') ? indexOfChange(address) : -1;
  navigate(address);
  if (group >= 0) {
    rememberOpened(`group ${group}`, true);
    show();
  }
  goToResults(group >= 0);
});
addEventListener('keydown', (event) => {
  if (
    event.key !== '/' ||
    event.target instanceof HTMLInputElement ||
    event.target instanceof HTMLTextAreaElement
  )
    return;
  event.preventDefault();
  field('q').focus();
});

document.querySelectorAll('pre[data-retry]').forEach((command, index) => {
  const { file = '', text = '' } = data.retryLists[index] ?? {};
  const list = downloadLink('Download the list', file, text);
  command.after(element('p', 'actions', copyButton('Copy command', command.textContent), list));
});
fillOptions(data);
arrive();
