/** The compiler's errors. */
import { ERROR_HEADLINE } from '../../model/messages.js';
import type { SourcePlace } from '../../model/run.js';
import { indentOf, type AnnouncedPackage, type Line } from '../line.js';
import type { Block } from './blocks.js';
import { LOCATION } from './line-patterns.js';
import { KnownLints } from './lints.js';

export interface Diagnostic {
  head: Line;
  lines: Line[];
  /** Those of its lines that begin with `=`. */
  notes: Line[];
  message: string;
  /** An error code or a lint's name. */
  code?: string;
  isLint: boolean;
  /** Errors about the machine point at none. */
  place?: SourcePlace;
  package?: AnnouncedPackage;
}

const SUMMARY = /^(?:aborting due to |Compilation failed, aborting|\d+ (?:nightly option|warning))/;

/** `headline` is the pattern of the block's level. */
export function placeOf({ head, lines }: Block, headline = ERROR_HEADLINE): SourcePlace | undefined {
  for (const { text } of lines.slice(1, 8)) {
    const location = LOCATION.exec(text);
    if (location) return { file: location[1] ?? '', line: Number(location[2]) };
    if (/^(?:note|help): /.test(text)) break;
  }
  const { 1: file, 2: line } = headline.exec(head.text) ?? [];
  return file ? { file, line: Number(line) } : undefined;
}

export function readDiagnostics(blocks: Block[]): Diagnostic[] {
  const lints = new KnownLints();
  const diagnostics: Diagnostic[] = [];
  for (const block of withoutRepeats(blocks)) {
    const { head, lines } = block;
    const headline = ERROR_HEADLINE.exec(head.text);
    const message = head.text.slice(headline?.[0].length);
    if (SUMMARY.test(message)) continue;
    const code = headline?.[3] ?? head.facts?.code;
    const place = placeOf(block);
    // JSON messages always name their lint, and `compile_error!` can say anything.
    const mayBeRepeat = (): boolean => !head.facts && place !== undefined && !isCrateWritten(lines);
    const notes = lines.filter(isNote);
    const lint = lints.identify({ lines, notes, message, code }, mayBeRepeat);
    diagnostics.push({
      head,
      lines,
      notes,
      message,
      code: code ?? lint,
      isLint: lint !== undefined,
      place,
      package: head.facts?.package,
    });
  }
  return diagnostics;
}

/** Cargo builds a library's code again for its tests, and prints the same errors again. */
function withoutRepeats(blocks: Block[]): Block[] {
  if (blocks.length < 2) return blocks;
  const byPlace = new Map<string | undefined, Block>();
  return blocks.filter((block) => {
    const { head, lines } = block;
    const earlier = byPlace.get(lines[1]?.text);
    byPlace.set(lines[1]?.text, block);
    if (head.facts !== undefined || earlier?.lines.length !== lines.length) return true;
    return earlier.lines.some(({ text }, index) => text !== lines[index]?.text);
  });
}

export function isNote({ text }: Line): boolean {
  return text[indentOf(text)] === '=';
}

/** `compile_error!` prints whatever the crate wrote, in the compiler's voice. */
export function isCrateWritten(lines: Line[]): boolean {
  return lines.some(({ text }) => text.includes('compile_error!'));
}
