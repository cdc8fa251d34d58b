/** The warnings in plain output that have a place. */
import { WARNING_HEADLINE } from '../../model/messages.js';
import type { Warning } from '../../model/run.js';
import { head } from '../../util/text.js';
import { bounded, lineEnd, lineStart, type Line } from '../line.js';
import { isNote, placeOf } from './diagnostics.js';
import { foretelling } from './foretelling.js';
import { KnownLints } from './lints.js';

const FUTURE_NOTE = /^ *= warning: /;
/** Cargo's count has no place, and an error may follow it with no blank line. */
const TALLY =
  /^warning: (?:`[^`]+` \(.*\) generated \d+ warning|\d+ warnings? emitted|build failed, waiting)/;
const MOST_LINES = 60;
/** These tell who uses an item, so other warnings must not crowd them out. */
const MOST_DEPRECATIONS = 2000;

export function placedWarnings(text: string, most: number): Warning[] {
  const lints = new KnownLints();
  const warnings = new Map<string, Warning>();
  for (let at = text.indexOf('warning'); at >= 0 && warnings.size < MOST_DEPRECATIONS;) {
    const lines = paragraphAt(text, lineStart(text, at));
    at = text.indexOf('warning', lineEnd(text, at));
    const [first] = lines;
    const place = first && placeOf({ kind: 'warning', head: first, lines }, WARNING_HEADLINE);
    if (!place || TALLY.test(first.text)) continue;
    const message = head(first.text.replace(WARNING_HEADLINE, ''), 240);
    if (warnings.size >= most && !message.startsWith('use of deprecated ')) continue;
    const warning: Warning = {
      lint: lints.identify({ lines, notes: lines.filter(isNote), message }, () => true),
      message,
      place,
      ...(lines.some((line) => FUTURE_NOTE.test(line.text)) &&
        foretelling(lines.map((line) => line.text).join('\n'))),
    };
    warnings.set(`${place.file}:${place.line} ${message}`, warning);
  }
  return [...warnings.values()];
}

/** The lines of the warning that begins at `offset`, if one does. */
function paragraphAt(text: string, offset: number): Line[] {
  const lines: Line[] = [];
  for (let at = offset; at < text.length && lines.length < MOST_LINES;) {
    const end = lineEnd(text, at);
    const content = bounded(text.slice(at, end));
    if (content === '' || content.startsWith('error') || WARNING_HEADLINE.test(content) !== (at === offset))
      break;
    lines.push({ number: 0, text: content });
    at = end + 1;
  }
  return lines;
}
