/** Groups one stream of build output into errors, warnings and the rest. */
import { ERROR_HEADLINE, WARNING_HEADLINE } from '../../model/messages.js';
import { indentOf, isBlank, type Line } from '../line.js';
import { BUILD_FAILED, DOCKER, FETCH_RETRIED, SCRIPT_FAILED, STATUS, VERB_COLUMN } from './line-patterns.js';

export interface Block {
  /** `loose` is output under no headline, such as a panic of the compiler or git's messages. */
  kind: 'error' | 'warning' | 'status' | 'loose';
  head: Line;
  /** With the head. A compiler's warning keeps no more than that, since warnings prove nothing. */
  lines: Line[];
}

/** What a diagnostic or cargo's chain of causes may print in the first column. */
const CONTINUATION = /^(?:\d+ *[|+~-]|\.\.\.|note: |help: |Caused by:|\||= |--> |::: )/;

/** Rules out most lines at once: they are a diagnostic's quoted source. */
const MAY_OPEN = /^(?:error|warning| *[A-Z]|\S+:\d)/;

export function groupBlocks(lines: Line[], newlinesLost: boolean): Block[] {
  const blocks: Block[] = [];
  let open: Block | undefined;
  let afterBlank = false;
  for (const line of lines) {
    const { text } = line;
    const blank = isBlank(text);
    const kind =
      blank || (open && isScriptOutput(open, text, newlinesLost)) ? undefined : kindOf(text, newlinesLost);
    if (!kind && open && continues(open, text, newlinesLost, afterBlank)) {
      if (open.kind !== 'warning') open.lines.push(line);
    } else if (!blank) {
      open = { kind: kind ?? 'loose', head: line, lines: [line] };
      blocks.push(open);
    }
    afterBlank = blank;
  }
  return blocks;
}

function kindOf(text: string, newlinesLost: boolean): Block['kind'] | undefined {
  if (!MAY_OPEN.test(text)) return undefined;
  const indent = indentOf(text);
  if (indent === 0 && ERROR_HEADLINE.test(text)) return 'error';
  if (indent === 0 && WARNING_HEADLINE.test(text)) return 'warning';
  const isAligned = newlinesLost || indent === 0 || text.indexOf(' ', indent) === VERB_COLUMN;
  return isAligned && STATUS.test(text) ? 'status' : undefined;
}

/** A build script may print anything. Without indentation, only cargo's own closing lines show where it stops. */
function isScriptOutput(open: Block, text: string, newlinesLost: boolean): boolean {
  return (
    newlinesLost &&
    open.head.text.startsWith(SCRIPT_FAILED) &&
    !BUILD_FAILED.test(text) &&
    !text.startsWith('warning: build failed')
  );
}

function continues(open: Block, text: string, newlinesLost: boolean, afterBlank: boolean): boolean {
  if (open.kind === 'status') return false;
  if (open.kind === 'loose' || text === '' || text.startsWith(' ') || CONTINUATION.test(text)) return true;
  if (DOCKER.test(text)) return false;
  const head = open.head.text;
  // A fetch that is tried again may quote the server's answer.
  if (open.kind === 'warning') return head.startsWith(FETCH_RETRIED) || (newlinesLost && !afterBlank);
  if (newlinesLost) return !afterBlank || head.startsWith(SCRIPT_FAILED) || !text.startsWith("thread '");
  // Cargo explains a failure to resolve in paragraphs. What follows a build's failure is someone else's.
  return (
    !BUILD_FAILED.test(head) &&
    !/^(?:thread '|memory allocation|fatal runtime|\S*LLVM ERROR|rustc: |sccache: |For more information|Some errors have)/.test(
      text,
    )
  );
}
