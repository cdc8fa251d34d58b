/** Docs.rs builds with crater's library, so its logs have the same records. Its web page says above them why a build failed. */
import { forEachLine, START_OF_TEXT, type Line, type LogText } from '../line.js';

export const DOCS_RS_ERRORS = '# pre-build errors';
const LONGEST_HEADING = 16 * 1024;

export function errorsStatedByDocsRs(source: LogText): Line[] {
  const lines: Line[] = [];
  let isInErrors = false;
  const heading = Math.min(source.text.indexOf('[INFO] '), LONGEST_HEADING);
  forEachLine(source, START_OF_TEXT, heading, (offset, end, number) => {
    const text = source.text.slice(offset, end).trim();
    if (text.startsWith('# ')) isInErrors = text === DOCS_RS_ERRORS;
    else if (isInErrors && text !== '') lines.push({ number, text });
  });
  return lines;
}
