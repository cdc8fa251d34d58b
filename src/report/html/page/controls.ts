/** The form above the lists, and a chip for each filter that it has no field for. */
import { ALL_CAUSES, causeInWords, CLASSES, GAPS, OUTCOMES } from '../../../model/taxonomy.js';
import type { Data } from './data.js';
import { byId, element, sentence } from './dom.js';
import { addressOf, FILTER_NAMES, parametersInAddress, type Filters } from './view-state.js';

const FIELDS = ['q', 'outcome', 'class', 'cause', 'sort'] as const;

export const form = byId('filters') as HTMLFormElement;

export function field(name: string): HTMLInputElement | HTMLSelectElement {
  return form.elements.namedItem(name) as HTMLInputElement | HTMLSelectElement;
}

/** Offers the values that some crate has. */
export function fillOptions({ rows, outcomeNames, chartedOutcomes }: Data): void {
  const fill = <T extends string>(
    name: string,
    column: 1 | 2 | 3,
    values: readonly T[],
    label: (value: T) => string,
  ): void => {
    const present = new Set<string>([
      ...rows.map((row) => row[column]),
      ...(name === 'outcome' ? chartedOutcomes : []),
    ]);
    field(name).append(
      new Option('All', ''),
      ...values.filter((value) => present.has(value)).map((value) => new Option(label(value), value)),
    );
  };
  fill('outcome', 1, OUTCOMES, (outcome) => outcomeNames[outcome]);
  fill('class', 2, CLASSES, (name) => name);
  fill('cause', 3, [...ALL_CAUSES, ...GAPS], causeInWords);
}

export function fieldValues(): Partial<Filters> {
  return Object.fromEntries(FIELDS.map((name) => [name, field(name).value]));
}

export function showFilters(filters: Filters, { groups }: Data): void {
  for (const name of FIELDS) if (field(name).value !== filters[name]) field(name).value = filters[name];
  const group = groups.find(({ id }) => id === filters.change);
  const chip = (name: keyof Filters, label: string): HTMLElement[] =>
    filters[name]
      ? [
          Object.assign(element('a', 'button', sentence(`Only: ${label} ✕`)), {
            href: addressOf({ ...filters, [name]: '' }),
            title: 'Remove this filter',
          }),
        ]
      : [];
  byId('chips').replaceChildren(
    ...chip('change', group?.title ?? filters.change),
    ...chip('disagrees', 'where the log and crater disagree'),
  );

  const unknown = [
    ...[...parametersInAddress().keys()].filter((name) => !FILTER_NAMES.some((known) => known === name)),
    ...FIELDS.filter((name) => field(name).value !== filters[name]).map((name) => `${name}=${filters[name]}`),
    ...(filters.change && !group ? [`change=${filters.change}`] : []),
  ];
  byId('notice').hidden = unknown.length === 0;
  byId('notice').textContent =
    `This report has nothing for ${unknown.join(', ')} in the address. Press Clear to see everything.`;
}
