import { readFileSync } from 'node:fs';
import type { Report } from '../model/report.js';
import type { FailOn } from '../model/taxonomy.js';
import { renderDrafts } from '../report/drafts/drafts.js';
import { renderHtml } from '../report/html/html.js';
import { renderJson } from '../report/json.js';
import { renderMarkdown } from '../report/markdown/markdown.js';
import { renderNotices } from '../report/notices.js';
import { renderRetryList } from '../report/retry.js';
import { renderText } from '../report/text/text.js';
import { builtFile } from '../util/files.js';

export const FORMATS = ['text', 'json', 'markdown', 'html', 'retry-list', 'issues', 'notices'] as const;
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
    case 'issues':
      return renderDrafts(report);
    case 'notices':
      return renderNotices(report);
  }
}

function pageAsset(name: string): string {
  return readFileSync(builtFile('page', name), 'utf8');
}
