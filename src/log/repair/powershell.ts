/** Windows PowerShell reports a program's first line of standard error as an error of its own, and wraps the rest. */
import { inPieces, JOINED_LINE } from '../line.js';

const MARK = 'NativeCommandError';
/** The program's name and its line; then, in the user's language, where the command is and what kind of error this is. */
const FRAME = new RegExp(
  String.raw`(?<=^|\n)\S{1,200} : ([^\n]{0,4000})((?:\n(?!\S{1,200} : )[^\n]{0,1000}){1,30}?${MARK}\w*(?:\n ?(?=\n))?)`,
  'g',
);
/** An empty line of standard error, once a pipe has made text of it. */
const EMPTY_RECORD = /(?<=^|\n)System\.Management\.Automation\.RemoteException(?=\n|$)/g;
/** A line that begins so is no wrapped part of the one before. */
const BEGINS_LINE =
  /^(?:\s|$|(?:error|warning|note|help)(?:\[\w+\])?: |Caused by:|\d+ +[|+-]|\+ |thread '|test |At \S+:\d|For more information)/;
const NARROWEST_CONSOLE = 30;

export function withoutPowerShell(text: string): string {
  if (!text.includes(MARK)) return text;
  return inPieces(text, unwrap)
    .replace(FRAME, (_, line: string, frame: string) => line + frame.replace(/\n[^\n]*/g, `\n${JOINED_LINE}`))
    .replace(EMPTY_RECORD, '');
}

/** A line breaks after a blank, where the next word would not fit. A word that fills a whole line breaks at its end. */
function unwrap(text: string): string {
  const lines = text.split('\n');
  const endInBlank = lines.filter((line) => line.endsWith(' ') && line.trim() !== '');
  // An editor may have trimmed those blanks. The longest line is then all that shows the width.
  const wasTrimmed = endInBlank.length === 0 && !lines.includes(' ');
  const width = (wasTrimmed ? lines : endInBlank).reduce(
    (widest, { length }) => Math.max(widest, length),
    NARROWEST_CONSOLE,
  );
  const joined: string[] = [];
  let open = 0;
  lines.forEach((line, index) => {
    const previous = lines[index - 1] ?? '';
    const breaksInWord = open < index - 1 && previous.length >= width && !previous.includes(' ');
    const breaksAtBlank =
      (wasTrimmed ? previous !== '' : previous.endsWith(' ')) &&
      previous.trimEnd().length + 1 + `${line} `.indexOf(' ') >= width;
    if (BEGINS_LINE.test(line) || !(breaksInWord || breaksAtBlank)) open = joined.push(line) - 1;
    else {
      joined[open] = `${joined[open] ?? ''}${wasTrimmed && !breaksInWord ? ' ' : ''}${line}`;
      joined.push(JOINED_LINE);
    }
  });
  return joined.join('\n');
}
