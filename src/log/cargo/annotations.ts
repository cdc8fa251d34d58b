/** The parts of a diagnostic that say what changed: what it underlines, and its notes. */
import type { Note, Span } from '../../model/run.js';
import { orNothing } from '../../util/collections.js';
import { head } from '../../util/text.js';
import { LOCATION } from './line-patterns.js';

export interface Annotations {
  spans?: Span[];
  notes?: Note[];
}

const SOURCE_LINE = /^ *\d+ \| ?/;
const MARKER_LINE = /^ *\| ?/;
const NOTE = /^(?: *= )?(note|help|warning): /;
/** Other help suggests an edit, and says nothing of the cause. */
const HELP_ON_THE_CAUSE =
  /^help: (?:message: |items from traits can only|trait `|the trait `\S+` is not impl|add `#!\[feature)/;
const BOILERPLATE =
  /^note: (?:in this macro invocation|this error originates in|the full name for|consider using `--verbose)/;
const MOST_LINES = 80;
const MOST_EACH = 6;
const LONGEST_TEXT = 240;

/** `lines` are those below the headline. */
export function readAnnotations(lines: readonly string[]): Annotations {
  const spans: Span[] = [];
  const notes: Note[] = [];
  /** The note that the snippet belongs to. Before the first, it is the error's own. */
  let note: Note | undefined;
  let source = '';
  for (const text of lines.slice(0, MOST_LINES)) {
    const gutter = SOURCE_LINE.exec(text) ?? MARKER_LINE.exec(text);
    if (gutter) {
      const content = text.slice(gutter[0].length);
      if (!text.trimStart().startsWith('|')) {
        source = content;
        if (note?.place) note.source ??= head(content.trim(), LONGEST_TEXT);
      } else if (!note) addSpans(spans, source, content);
      else if (note.text === '') note.text = head(content.replace(/^[-^ |]+/, ''), LONGEST_TEXT);
      continue;
    }
    const kind = NOTE.exec(text);
    const { 1: file, 2: line } = kind ? [] : (LOCATION.exec(text) ?? []);
    if (kind) {
      const printed = text.slice(kind[0].length - (kind[1]?.length ?? 0) - 2);
      note = { text: head(printed, LONGEST_TEXT) };
      if (kind[1] === 'help' ? HELP_ON_THE_CAUSE.test(printed) : !BOILERPLATE.test(printed)) notes.push(note);
    } else if (file && note && !note.place) note.place = { file, line: Number(line) };
    // A label in another file has no heading: its text is under its snippet.
    else if (file && !note && source !== '')
      notes.push((note = { text: '', place: { file, line: Number(line) } }));
    else if (!file && note && text.startsWith('  '))
      note.text = head(`${note.text} ${text.trim()}`, LONGEST_TEXT);
  }
  return { spans: orNothing(spans.slice(0, MOST_EACH)), notes: orNothing(notes.slice(0, 2 * MOST_EACH)) };
}

function addSpans(spans: Span[], source: string, markers: string): void {
  const [marks = ''] = /^[-^ |_]*/.exec(markers) ?? [];
  const indent = source.length - source.trimStart().length;
  if (source.length > indent + LONGEST_TEXT) return;
  const found = [...marks.matchAll(/\^+|-+/g)];
  for (const match of found) {
    const label = match === found.at(-1) ? head(markers.slice(marks.length), LONGEST_TEXT) : '';
    // A span of several lines is marked at its last character.
    const from = marks.includes('_') ? 0 : Math.max(0, match.index - indent);
    const span = {
      source: source.trim(),
      from,
      to: match.index + match[0].length - indent,
      label: label || undefined,
    };
    if (match[0].startsWith('^')) spans.unshift(span);
    else spans.push(span);
  }
}
