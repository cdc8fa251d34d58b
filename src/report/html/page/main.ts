/** The HTML report's script. */
import { causeInWords } from '../../../model/cause-names.js';
import { ALL_CAUSES, CLASSES, OUTCOMES } from '../../../model/taxonomy.js';
import { figure } from '../../../util/words.js';
import { causeView } from './cause-view.js';
import { crateView } from './crate-view.js';
import { byId, showPaged } from './dom.js';
import { addressOf, filtersInAddress, matchingRows } from './filters.js';
import { loadStore } from './store.js';

const CONTROLS = ['q', 'outcome', 'class', 'cause'] as const;

const store = loadStore();
const form = byId('filters') as HTMLFormElement;

function control(name: string): HTMLInputElement | HTMLSelectElement {
  return form.elements.namedItem(name) as HTMLInputElement | HTMLSelectElement;
}

/** Offers the values that some crate has. */
function fillOptions<T extends string>(
  name: string,
  column: 1 | 2 | 3,
  values: readonly T[],
  label: (value: T) => string,
): void {
  const present = new Set<string>();
  for (const row of store.rows) present.add(row[column]);
  control(name).append(
    new Option('All', ''),
    ...values.filter((value) => present.has(value)).map((value) => new Option(label(value), value)),
  );
}

function show(): void {
  const filters = filtersInAddress();
  for (const name of CONTROLS) if (control(name).value !== filters[name]) control(name).value = filters[name];
  const rows = matchingRows(store, filters);
  const roots = new Set(rows.map((row) => store.rows[row]?.[4]));
  const causes = [...store.causes.entries()].filter(([root]) => roots.has(root));
  const share = (part: number, whole: number): string =>
    part === whole ? figure(whole) : `${figure(part)} of ${figure(whole)}`;
  byId('cause-count').textContent = share(causes.length, store.causes.length);
  byId('crate-count').textContent = share(rows.length, store.rows.length);
  showPaged(byId('causes'), causes, 10, ([root, cause]) => causeView(store, cause, root));
  showPaged(byId('crates'), rows, 50, (row) => crateView(store, row));
}

function navigate(address: string): void {
  history.replaceState(null, '', address);
  show();
}

fillOptions('outcome', 1, OUTCOMES, (outcome) => store.outcomeNames[outcome]);
fillOptions('class', 2, CLASSES, (name) => name);
fillOptions('cause', 3, [...ALL_CAUSES, 'missing-run', 'unknown-sides'], causeInWords);
form.addEventListener('input', () =>
  navigate(addressOf(Object.fromEntries(CONTROLS.map((name) => [name, control(name).value])))),
);
form.addEventListener('reset', () => navigate('#'));
form.addEventListener('submit', (event) => event.preventDefault());
addEventListener('hashchange', show);
addEventListener('keydown', (event) => {
  if (
    event.key !== '/' ||
    event.target instanceof HTMLInputElement ||
    event.target instanceof HTMLTextAreaElement
  )
    return;
  event.preventDefault();
  control('q').focus();
});
show();
