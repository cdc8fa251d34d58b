/** A test that leaves its last line unfinished has cargo's next line glued to it. */
import { anyOf } from '../../util/text.js';
import type { Line } from '../line.js';
import { NEXTEST } from '../tests/nextest/wording.js';

/** Each runs to the end of the line, which a quotation in a test's message does not. */
const GLUED = new RegExp(
  `(?:${
    anyOf(
      /error: (?:doc)?test failed, to rerun pass [`'][^`']{1,400}[`']/,
      /error: \d+ targets? failed:/,
      NEXTEST.runFailed,
      / {5}Running (?:unittests )?\S{1,400} \(\S{1,1000}\)/,
      / {3}Doc-tests \w+/,
    ).source
  })\\s*$`,
);

/** The line, or its two parts. */
export function unglue(line: Line): Line[] {
  const { text } = line;
  if (!text.includes('error: ') && !text.includes('   Running ') && !text.includes('   Doc-tests '))
    return [line];
  const at = GLUED.exec(text)?.index ?? 0;
  // Indented, it is a quotation: nextest shows what a test printed so.
  if (text.slice(0, at).trim() === '') return [line];
  return [
    { ...line, text: text.slice(0, at) },
    { ...line, text: text.slice(at) },
  ];
}
