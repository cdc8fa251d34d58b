/** Elements are built from nodes and text, never from markup, so log text stays text. */
import { figure } from '../../../util/words.js';
import { openedRows, rememberOpened } from './view-state.js';

const MOST_PAGES_RESTORED = 20;

type Child = Node | string | false | undefined | null;

export function element<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  className: string,
  ...children: Child[]
): HTMLElementTagNameMap[K] {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children.filter((child): child is Node | string => Boolean(child)));
  return made;
}

export function byId(id: string): HTMLElement {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found;
}

/** One of our sentences, with what stands between backticks as code. */
export function sentence(text: string): HTMLElement {
  return element(
    'span',
    'title',
    ...text.split('`').map((part, index) => (index % 2 === 1 ? element('code', '', part) : part)),
  );
}

export function codeBlock(text: string): HTMLElement {
  // It may scroll, so the keyboard must reach it.
  return Object.assign(element('pre', '', text), { tabIndex: 0 });
}

export function button(label: string, onClick: (pressed: HTMLButtonElement) => void): HTMLButtonElement {
  const made = Object.assign(element('button', '', label), { type: 'button' as const });
  made.addEventListener('click', () => onClick(made));
  return made;
}

export function webLink(label: string, url: string | undefined): HTMLElement | undefined {
  return url && /^https?:\/\//.test(url)
    ? Object.assign(element('a', '', label), { href: url, rel: 'noreferrer' })
    : undefined;
}

/** Its content is made when it is first opened. */
export function disclosure(
  kind: string,
  index: number,
  summary: Child[],
  content: () => Promise<Node>,
): HTMLElement {
  const key = `${kind} ${index}`;
  const details = element('details', kind, element('summary', '', ...summary));
  const damaged = (): Node => element('p', 'alert failed', 'This part of the file is damaged.');
  details.addEventListener(
    'toggle',
    () =>
      void content()
        .catch(damaged)
        .then((node) => details.append(node)),
    { once: true },
  );
  details.addEventListener('toggle', () => details.isConnected && rememberOpened(key, details.open));
  details.open = openedRows().includes(key);
  return details;
}

/** Only a page of items is ever made at once, which keeps a list of any length quick. */
export function showPaged<T>(
  list: HTMLElement,
  items: T[],
  pageSize: number,
  keyOf: (item: T) => string,
  render: (item: T) => HTMLElement,
): void {
  let shown = 0;
  const pageKey = (from: number): string => `${list.id} from ${from}`;
  const more = button('', () => {
    rememberOpened(pageKey(shown), true);
    showPage()[0]?.querySelector('summary')?.focus();
  });
  more.className = 'more';
  const showPage = (): HTMLElement[] => {
    const page = items.slice(shown, (shown += pageSize)).map(render);
    more.before(...page);
    more.textContent = `Show more (${figure(Math.max(0, items.length - shown))} left)`;
    more.hidden = shown >= items.length;
    return page;
  };
  list.replaceChildren(items.length === 0 ? element('p', 'quiet', 'None match.') : '', more);
  // As far as the last row that was opened, within reason.
  const opened = new Set(openedRows());
  const last = items
    .slice(0, MOST_PAGES_RESTORED * pageSize)
    .findLastIndex((item) => opened.has(keyOf(item)));
  do showPage();
  while (shown <= last || (opened.has(pageKey(shown)) && shown < items.length));
}
