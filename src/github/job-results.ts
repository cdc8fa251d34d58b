/** What a step leaves behind with no token: report files, outputs, annotations and the summary. */
import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import * as core from '@actions/core';
import type { Report } from '../model/report.js';
import { render } from '../output/formats.js';
import { writeToFile } from '../output/write.js';
import { annotationsOf } from '../report/annotations.js';
import { renderMarkdown, type MarkdownOptions } from '../report/markdown/markdown.js';
import { renderText } from '../report/text/text.js';
import { messageOf } from '../util/errors.js';
import { annotate, log, warn } from './job-log.js';

const COUNTS = ['regressed', 'failed', 'inconclusive', 'fixed', 'passed'] as const;
const FILES = [
  { output: 'report-json', format: 'json', name: 'report.json' },
  { output: 'report-html', format: 'html', name: 'report.html' },
  { output: 'retry-list', format: 'retry-list', name: 'retry-list.txt' },
  { output: 'issue-drafts', format: 'issues', name: 'issue-drafts.md' },
  { output: 'notices', format: 'notices', name: 'notices.md' },
] as const;

export async function publishToJob(
  report: Report,
  options: Omit<MarkdownOptions, 'size'>,
  scratchFolder: string,
): Promise<void> {
  log(renderText(report, false));
  for (const annotation of annotationsOf(report)) annotate(annotation);

  core.setOutput('verdict', report.verdict);
  for (const outcome of COUNTS) core.setOutput(outcome, report.totals.crates[outcome]);
  // A folder of its own, since a job may run this step more than once.
  const folder = mkdtempSync(join(scratchFolder, 'crater-triage-'));
  for (const { output, format, name } of FILES) {
    await writeToFile(join(folder, name), render(report, format, options));
    core.setOutput(output, join(folder, name));
  }

  try {
    await core.summary.addRaw(renderMarkdown(report, { size: 'summary', ...options })).write();
  } catch (error) {
    warn(`The job summary could not be written: ${messageOf(error)}`);
  }
}
