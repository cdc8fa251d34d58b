import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { FailOn } from '../compare/gate.js';
import type { Report } from '../model/report.js';
import { renderHtml } from '../report/html/html.js';
import { renderJson } from '../report/json.js';
import { renderMarkdown } from '../report/markdown/markdown.js';
import { renderRetryList } from '../report/retry.js';
import { renderText } from '../report/text.js';

export const FORMATS = ['text', 'json', 'markdown', 'html', 'retry-list'] as const;
export type Format = (typeof FORMATS)[number];

export function render(
  report: Report,
  format: Format,
  { failOn, colour = false }: { failOn: FailOn; colour?: boolean },
): Iterable<string> {
  switch (format) {
    case 'text':
      return [renderText(report, colour)];
    case 'json':
      return renderJson(report);
    case 'markdown':
      return [renderMarkdown(report, { size: 'comment', failOn })];
    case 'html':
      return renderHtml(report, { script: pageAsset('main.js'), style: pageAsset('style.css') });
    case 'retry-list':
      return [renderRetryList(report)];
  }
}

/** The build puts the page's files in a folder beside each bundle's own. */
function pageAsset(name: string): string {
  const bundles = dirname(dirname(fileURLToPath(import.meta.url)));
  return readFileSync(join(bundles, 'page', name), 'utf8');
}
