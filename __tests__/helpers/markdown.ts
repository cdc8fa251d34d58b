import { micromark } from 'micromark';
import { gfm, gfmHtml } from 'micromark-extension-gfm';

export function toHtml(markdown: string) {
  return micromark(markdown, { allowDangerousHtml: true, extensions: [gfm()], htmlExtensions: [gfmHtml()] });
}

export function textOf(html: string) {
  const entities = { lt: '<', gt: '>', quot: '"', amp: '&' };
  return html
    .replace(/<[^>]*>/g, '')
    .replace(/&(?:#(\d+)|(lt|gt|quot|amp));/g, (_, code, name) =>
      code ? String.fromCharCode(code) : entities[name],
    );
}

/** Each table as rows of cell texts, its heading first. */
export function tablesOf(markdown: string): string[][][] {
  const all = (pattern, html) => [...html.matchAll(pattern)].map((match) => match[1]);
  return all(/<table>([^]*?)<\/table>/g, toHtml(markdown)).map((table) =>
    all(/<tr>([^]*?)<\/tr>/g, table).map((row) => all(/<t[dh][^>]*>([^]*?)<\/t[dh]>/g, row).map(textOf)),
  );
}

/** The rendered HTML with all code taken out: where a mention or markup would take effect. */
export function outsideCode(markdown: string) {
  return toHtml(markdown).replace(/<code[^>]*>[^]*?<\/code>/g, '');
}
