/** What a warning says of an error to come. */
import type { Warning } from '../../model/run.js';
import { ownCopy } from '../../util/text.js';

/** No compiler will reject such code, so long as its crate keeps its edition. */
const OF_AN_EDITION = /accepted in the current edition|(?:changes|will change its) meaning in Rust \d+\s*$/;

/** `printed` is the whole warning. Its lines may have a prefix. */
export function foretelling(
  printed: string,
): Pick<Warning, 'futureIncompatible' | 'issue' | 'collides' | 'binds'> {
  const note = /= warning: (.*)/.exec(printed);
  if (!note || OF_AN_EDITION.test(note[1] ?? '')) return {};
  const found = (pattern: RegExp, from = 0): string | undefined => {
    const text = pattern.exec(printed.slice(from))?.[1];
    return text && ownCopy(text);
  };
  const collides = found(
    /(?:fully qualified syntax|fully qualified path to the associated const)[^`]{0,200}`[^`]{0,400}::(\w+)(?:\(\.\.\.\))?`/,
  );
  return {
    futureIncompatible: true,
    issue: found(/(https:\/\/github\.com\/rust-lang\/[\w-]+\/(?:issues|pull)\/\d+)/, note.index),
    collides,
    binds: collides && found(/\d \| +let (?:mut )?(\w+) = /),
  };
}
