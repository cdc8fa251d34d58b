/** The filters live in the address, and the opened rows in the history entry, so that Back and a reload keep both. */

export const FILTER_NAMES = ['q', 'outcome', 'class', 'cause', 'change', 'disagrees', 'sort'] as const;
export type Filters = Record<(typeof FILTER_NAMES)[number], string>;

export function parametersInAddress(): URLSearchParams {
  return new URLSearchParams(location.hash.slice(1));
}

export function filtersInAddress(): Filters {
  const parameters = parametersInAddress();

  return Object.fromEntries(FILTER_NAMES.map((name) => [name, parameters.get(name) ?? ''])) as Filters;
}

export function addressOf(filters: Partial<Filters>): string {
  return `#${new URLSearchParams(Object.entries(filters).filter(([, value]) => value)).toString()}`;
}

export function openedRows(): string[] {
  return (history.state as string[] | null) ?? [];
}

export function rememberOpened(key: string, isOpen: boolean): void {
  const opened = openedRows();
  if (opened.includes(key) !== isOpen)
    history.replaceState(isOpen ? [...opened, key] : opened.filter((other) => other !== key), '');
}
