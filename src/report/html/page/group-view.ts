/** A change or a cause: its diagnostic, its crates, and a way to carry it into an issue. */
import { displayName } from '../../../crater/crate-id.js';
import { count, joined, someOf } from '../../../util/words.js';
import type { Group } from '../page-data.js';
import { loadGroup, type Data } from './data.js';
import { codeBlock, disclosure, element, sentence, webLink } from './dom.js';
import { copyButton } from './take-away.js';
import { addressOf } from './view-state.js';

const NAMES_SHOWN = 24;

export function groupView({ rows, words, outcomeNames }: Data, group: Group, index: number): HTMLElement {
  const size = count(group.size, words.crate);
  const summary = [
    element('span', `badge ${group.outcome}`, group.list === 'gone' ? 'Gone' : outcomeNames[group.outcome]),
    sentence(group.title),
    element('span', 'quiet amount', joined(' · ', [group.labels, size])),
  ];
  return disclosure('group', index, summary, async () => {
    const { sentences, diagnostic, command, accept, draft, issue, url } = await loadGroup(index);
    const names = rows.filter((row) => row[5]?.includes(index)).map(([id]) => displayName(id));
    return element(
      'div',
      'content',
      diagnostic && codeBlock(diagnostic),
      ...sentences.map((text) => element('p', '', sentence(text))),
      element('p', 'quiet', someOf(names, NAMES_SHOWN)),
      command && element('p', '', 'To see it again:'),
      command && codeBlock(command),
      accept && element('p', '', sentence('To accept this, add under `accept:` in the config file:')),
      accept && codeBlock(accept),
      element(
        'p',
        'actions',
        Object.assign(element('a', 'button', `List ${size}`), { href: addressOf({ change: group.id }) }),
        draft && copyButton('Copy issue draft', draft),
        command && copyButton('Copy reproduction', command),
        accept && copyButton('Copy accept line', accept),
        webLink('Issue', issue),
        webLink('Example log', url),
      ),
    );
  });
}
