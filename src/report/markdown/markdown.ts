/** The pull request comment and the job summary: the same report, in more or less room. */
import type { Report } from '../../model/report.js';
import type { FailOn } from '../../model/taxonomy.js';
import { findingsOf, rowsOf } from '../findings.js';
import { listingsOf } from '../library.js';
import { firstRounds, showsEveryCrate } from '../phrases.js';
import { runTable } from '../tallies.js';
import { vocabularyOf } from '../vocabulary.js';
import { accepting, changeTable, closedChanges, errorsAndCrates, newWarningList } from './changes.js';
import type { Context, Room } from './context.js';
import { crateTable } from './crate-table.js';
import { buildAgain, configNote, craterDisagrees, listing } from './next-steps.js';
import { numbers, overview } from './overview.js';
import { code, link, paragraphs } from './syntax.js';

const SIZES = {
  // GitHub's limits are 65,536 characters and 1 MiB. The comment leaves room for its marker.
  comment: { bytes: 59_000, room: { changes: 40, rows: 50, diagnostic: 4000 } },
  summary: { bytes: 1_000_000, room: { changes: 400, rows: 1000, diagnostic: 8000 } },
};

export interface MarkdownOptions {
  size: keyof typeof SIZES;
  failOn: FailOn;
  runUrl?: string;
  filesUrl?: string;
}

/** Whole rows are dropped until it fits, so markup is never cut. */
export function renderMarkdown(report: Report, { size, failOn, runUrl, filesUrl }: MarkdownOptions): string {
  const fullReport =
    size === 'comment' && runUrl
      ? `the ${link('job summary', runUrl)} or the HTML report`
      : 'the HTML or JSON report';
  const findings = findingsOf(report);
  const context = {
    report,
    words: vocabularyOf(report),
    findings,
    rows: rowsOf(findings.open),
    runs: runTable(report),
    hasSeveralExperiments: firstRounds(report).length > 1,
    failOn,
    runUrl,
    filesUrl,
    fullReport,
  };
  for (let room = SIZES[size].room; ; room = smaller(room)) {
    const markdown = `${sections({ ...context, room })}\n`;
    if (Buffer.byteLength(markdown) <= SIZES[size].bytes || room.changes === 0) return markdown;
  }
}

/** Takes the place of an earlier report, when there is no new one. */
export function renderFailure(message: string, runUrl: string | undefined): string {
  return `${paragraphs(['### ❌ Nothing was triaged', `**The check fails**, and ${link('this run', runUrl)} has no report:`, code(message, 2000)])}\n`;
}

export function renderNotBuilt(why: string, runUrl: string | undefined): string {
  return `${paragraphs(['### ❌ The build did not finish', `**The check fails**, since ${link('this run', runUrl)} did not test the change.`, why])}\n`;
}

/** A change says more than one more crate under it does, so crates go first. */
function smaller({ changes, rows, diagnostic }: Room): Room {
  if (rows > 5) return { changes, rows: Math.floor(rows / 2), diagnostic };
  return { changes: Math.floor(changes * 0.7), rows: changes > 2 ? rows : 1, diagnostic: 2500 };
}

/** One screen, and then the folds. */
function sections(context: Context): string {
  return paragraphs([
    overview(context),
    changeTable(context),
    numbers(context),
    newWarningList(context),
    errorsAndCrates(context),
    buildAgain(context),
    accepting(context),
    closedChanges('gone in a later round', context.findings.gone, context),
    closedChanges('accepted', context.findings.accepted, context),
    crateTable(context),
    ...listingsOf(context.report).map((one) => listing(one, context)),
    !showsEveryCrate(context.report) && craterDisagrees(context),
    configNote(context),
  ]);
}
