/** GitHub-flavoured Markdown in which untrusted text stays text: no markup, mention, reference or bot command. */
import { percentEncode } from '../../crater/crate-id.js';
import { shortenMiddle } from '../../util/text.js';
import { joined } from '../../util/words.js';
import { renderSentence, safeLine, safeLines } from '../safe-text.js';

const LONGEST_LINK = 1000;

export function code(text: string, longest = 120): string {
  const content = shortenMiddle(safeLine(text).trim(), longest);
  if (content === '') return '';
  const fence = backticksLongerThanIn(content, 1);
  return fence.length > 1 ? `${fence} ${content} ${fence}` : `\`${content}\``;
}

export function sentence(text: string): string {
  return renderSentence(text, (quoted) => code(quoted));
}

/** Craterbot obeys a line that starts with its name even inside a fence, so such a line is indented. */
export function fenced(text: string, language = 'text'): string {
  const content = safeLines(text)
    .map((line) => (line.startsWith('@') ? ` ${line}` : line))
    .join('\n');
  const fence = backticksLongerThanIn(content, 3);
  return `${fence}${language}\n${content}\n${fence}`;
}

/** `label` is Markdown already. */
export function link(label: string, url: string | undefined): string {
  if (!url || !/^https?:\/\//.test(url) || url.length > LONGEST_LINK) return label;
  const escaped = url.replace(/[^\w:/?#&=%+.,;~!$@-]/gu, percentEncode);
  return `[${label}](${escaped})`;
}

/** Cells are Markdown already. A column whose heading ends in `:` is aligned right. */
export function table(headings: string[], rows: string[][]): string {
  const row = (cells: string[]): string => `| ${cells.map(escapePipes).join(' | ')} |`;
  return [
    row(headings.map((heading) => heading.replace(/:$/, ''))),
    `|${headings.map((heading) => (heading.endsWith(':') ? '--:' : '---')).join('|')}|`,
    ...rows.map(row),
  ].join('\n');
}

/** Without the columns that have nothing in them. */
export function filledTable(headings: string[], rows: string[][]): string {
  const filled = (cells: string[]): string[] => cells.filter((_, column) => rows.some((row) => row[column]));
  return rows.length === 0 ? '' : table(filled(headings), rows.map(filled));
}

/** A pipe splits a cell even inside backticks, and parsers disagree on one that follows a backslash. */
function escapePipes(cell: string): string {
  return cell.replaceAll('\\|', '\\ |').replaceAll('|', '\\|');
}

/** `summary` is HTML. */
export function folded(summary: string, blocks: (string | false | undefined)[]): string {
  return `<details><summary>${summary}</summary>\n\n${paragraphs(blocks)}\n\n</details>`;
}

export function paragraphs(blocks: (string | false | undefined)[]): string {
  return joined('\n\n', blocks);
}

export function bullets(items: string[]): string {
  return items.map((item) => `- ${item}`).join('\n');
}

function backticksLongerThanIn(text: string, least: number): string {
  return '`'.repeat(
    (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length + 1), least),
  );
}
