/** The start's warning that said an error would come. */
import { messageIn } from '../model/errors.js';
import type { Run, RunError, Warning } from '../model/run.js';
import { marked } from './kinds/rust-names.js';
import { wordsOf } from './library/clues.js';

/** How far below a call its result may be used. */
const MOST_LINES_BELOW = 40;

export function foretoldBy(start: Run | undefined, error: RunError): Warning | undefined {
  const { place, code, spans = [] } = error;
  const inFile = (start?.warnings ?? []).filter(
    (warning) => place && warning.futureIncompatible && warning.place?.file === place.file,
  );
  const linesBelow = (warning: Warning): number => (place?.line ?? 0) - (warning.place?.line ?? 0);
  const onItsLine = inFile.filter((warning) => linesBelow(warning) === 0);
  const message = messageIn(error);
  const shown = wordsOf(spans.map(marked).join(' '));
  const quoted = wordsOf(spans.map(({ source }) => source).join(' '));
  // A chain of calls may span lines, and a result may be used further down.
  const followsFrom = (warning: Warning): boolean =>
    warning.collides !== undefined &&
    Math.abs(linesBelow(warning)) <= MOST_LINES_BELOW &&
    (quoted.has(warning.collides) ||
      (linesBelow(warning) > 0 && (shown.has(warning.binds ?? '') || usesAsReceiver(error, warning.binds))));
  return (
    onItsLine.find(
      (warning) => warning.lint === code || (message !== '' && warning.message?.startsWith(message)),
    ) ??
    onItsLine.find(({ collides }) => shown.has(collides ?? '')) ??
    onItsLine[0] ??
    inFile.filter(followsFrom).sort((a, b) => Math.abs(linesBelow(a)) - Math.abs(linesBelow(b)))[0]
  );
}

function usesAsReceiver({ spans: [primary] = [] }: RunError, variable: string | undefined): boolean {
  return (
    variable !== undefined && /(\w+)\.?$/.exec(primary?.source.slice(0, primary.from) ?? '')?.[1] === variable
  );
}
