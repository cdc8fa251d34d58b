/** The pull request comment and the job summary: the same report, in more or less room. */
import type { FailOn } from '../../compare/gate.js';
import type { Report } from '../../model/report.js';
import { showsEveryCrate } from '../phrases.js';
import { failureDetails, failureTable, inconclusiveNote, inconclusiveTable } from './causes.js';
import type { Context, Room } from './context.js';
import { crateTable } from './crate-table.js';
import { configNote, craterDisagrees, otherCrates, retry } from './next-steps.js';
import { overview } from './overview.js';
import { link, paragraphs } from './syntax.js';

const SIZES = {
  // GitHub's limits are 65,536 characters and 1 MiB. The comment leaves room for its marker.
  comment: { bytes: 59_000, room: { causes: 20, rows: 50 } },
  summary: { bytes: 1_000_000, room: { causes: 400, rows: 1000 } },
};

export interface MarkdownOptions {
  size: keyof typeof SIZES;
  failOn: FailOn;
  runUrl?: string;
}

/** Whole rows are dropped until it fits, so markup is never cut. */
export function renderMarkdown(report: Report, { size, failOn, runUrl }: MarkdownOptions): string {
  const fullReport =
    size === 'comment' && runUrl
      ? `the ${link('job summary', runUrl)} or the HTML report`
      : 'the HTML or JSON report';
  for (let room = SIZES[size].room; ; room = smaller(room)) {
    const markdown = `${sections({ report, failOn, runUrl, fullReport, room })}\n`;
    if (Buffer.byteLength(markdown) <= SIZES[size].bytes || room.causes === 0) return markdown;
  }
}

/** A cause says more than one more crate under it does, so crates go first. */
function smaller({ causes, rows }: Room): Room {
  if (rows > 5) return { causes, rows: Math.floor(rows / 2) };
  return { causes: Math.floor(causes / 2), rows: causes > 2 ? rows : 1 };
}

function sections(context: Context): string {
  const small = showsEveryCrate(context.report);
  return paragraphs([
    overview(context),
    small ? crateTable(context) : failureTable(context),
    failureDetails(context),
    inconclusiveNote(context),
    !small && inconclusiveTable(context),
    retry(context),
    !small && otherCrates(context),
    !small && craterDisagrees(context),
    configNote(context),
  ]);
}
