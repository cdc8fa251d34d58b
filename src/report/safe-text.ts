/** Logs are untrusted. Every renderer passes their text through here first. */
import { stripVTControlCharacters } from 'node:util';

// With the marks that reorder text, and halves of surrogate pairs.
// eslint-disable-next-line no-control-regex
const CONTROL = /[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ufeff]|\p{Surrogate}/gu;
const LINE_BREAK = /\r\n|[\r\n\u2028\u2029\x85]/;

/** No control characters, and no `##[`, which a GitHub runner obeys anywhere in a line. */
export function safeLines(text: string): string[] {
  return text
    .split(LINE_BREAK)
    .map((line) =>
      stripVTControlCharacters(line).replace(CONTROL, '').replaceAll('\t', '    ').replaceAll('##[', '## ['),
    );
}

export function safeLine(text: string): string {
  return safeLines(text).join(' ');
}

/** The parts of one of our sentences, in which untrusted text stands between backticks. */
export function renderSentence(sentence: string, renderQuoted: (text: string) => string): string {
  return sentence
    .split('`')
    .map((part, index) => (index % 2 === 1 ? renderQuoted(part) : part))
    .join('');
}

export function escapeHtml(text: string): string {
  return safeLine(text).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function sentenceAsHtml(sentence: string): string {
  return renderSentence(sentence, (text) => `<code>${escapeHtml(text)}</code>`);
}

export function sentenceAsText(sentence: string): string {
  return safeLine(renderSentence(sentence, (text) => text));
}
