/** A root cause: its diagnostic, its crates, and a way to carry it into an issue. */
import { displayName } from '../../../crater/crate-id.js';
import { count, figure, someOf } from '../../../util/words.js';
import * as markdown from '../../markdown/syntax.js';
import type { PageCause } from '../page-data.js';
import { button, byId, codeBlock, disclosure, element, sentence, webLink } from './dom.js';
import { addressOf } from './filters.js';
import type { Store } from './store.js';

const NAMES_SHOWN = 24;
const NAMES_COPIED = 100;

export function causeView(store: Store, cause: PageCause, root: number): HTMLElement {
  const summary = [
    element('span', `badge ${cause.outcome}`, store.outcomeNames[cause.outcome]),
    sentence(cause.title),
    element('span', 'quiet amount', `${cause.class} · ${count(cause.crates, 'crate')}`),
  ];
  return disclosure('cause', summary, () => {
    const names = store.rows.filter((row) => row[4] === root).map(([id]) => displayName(id));
    const list = button(`List ${count(cause.crates, 'crate')}`, () => {
      location.hash = addressOf({ root: cause.id });
      byId('crates-heading').focus();
    });
    const copy = button(
      'Copy as Markdown',
      (pressed) => void copyText(causeAsMarkdown(store, cause, names), pressed),
    );
    copy.setAttribute('aria-live', 'polite');
    return element(
      'div',
      'content',
      cause.diagnostic && codeBlock(cause.diagnostic),
      cause.advice && element('p', '', cause.advice),
      element('p', 'quiet', someOf(names, NAMES_SHOWN)),
      cause.accept &&
        element(
          'p',
          '',
          'To accept this, add under ',
          element('code', '', 'accept:'),
          ' in the config file:',
        ),
      cause.accept && codeBlock(cause.accept.join('\n')),
      element('p', 'actions', list, copy, webLink('Example log', cause.url)),
    );
  });
}

function causeAsMarkdown(
  { experiments }: Store,
  { title, diagnostic, url }: PageCause,
  names: string[],
): string {
  return `${markdown.paragraphs([
    `### ${markdown.sentence(title)}`,
    `Crater found this in ${count(names.length, 'crate')}. ${experiments.map(markdown.sentence).join('; ')}`.trim(),
    diagnostic && markdown.fenced(diagnostic),
    url && markdown.link('Example log', url),
    markdown.bullets(names.slice(0, NAMES_COPIED).map((name) => markdown.code(name))),
    names.length > NAMES_COPIED && `… and ${figure(names.length - NAMES_COPIED)} more.`,
  ])}\n`;
}

/** A browser may refuse the clipboard, so the text is then offered to copy by hand. */
async function copyText(text: string, pressed: HTMLButtonElement): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    pressed.textContent = 'Copied';
    setTimeout(() => (pressed.textContent = 'Copy as Markdown'), 2000);
  } catch {
    const field = Object.assign(element('textarea', ''), {
      value: text,
      rows: 8,
      readOnly: true,
      ariaLabel: 'Markdown to copy',
    });
    pressed.parentElement?.after(field);
    field.select();
  }
}
