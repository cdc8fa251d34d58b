/** The compiler's errors. */
import { ERROR_HEADLINE } from '../../model/headline.js';
import type { SourcePlace } from '../../model/run.js';
import type { AnnouncedPackage, Line } from '../line.js';
import type { Block } from './blocks.js';
import { LOCATION } from './line-patterns.js';
import { KnownLints } from './lints.js';

export interface Diagnostic {
  head: Line;
  lines: Line[];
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
    if (/^(?:note|help): /.test(text)) break;
    const [, file, line] = LOCATION.exec(text) ?? [];
    if (file) return { file, line: Number(line) };
  }
  const [, file, line] = headline.exec(head.text) ?? [];
  return file ? { file, line: Number(line) } : undefined;
}

export function readDiagnostics(blocks: Block[]): Diagnostic[] {
  const lints = new KnownLints();
  const diagnostics: Diagnostic[] = [];
  for (const block of blocks) {
    const { head, lines } = block;
    const [level = '', , , printedCode] = ERROR_HEADLINE.exec(head.text) ?? [];
    const message = head.text.slice(level.length);
    if (SUMMARY.test(message)) continue;
    const code = printedCode ?? head.facts?.code;
    const place = placeOf(block);
    // JSON messages always name their lint, and `compile_error!` can say anything.
    const mayBeRepeat = !head.facts && place !== undefined && !isCrateWritten(lines);
    const lint = lints.identify(lines, message, code, mayBeRepeat);
    diagnostics.push({
      head,
      lines,
      message,
      code: code ?? lint,
      isLint: lint !== undefined,
      place,
      package: head.facts?.package,
    });
  }
  return diagnostics;
}

/** `compile_error!` prints whatever the crate wrote, in the compiler's voice. */
export function isCrateWritten(lines: Line[]): boolean {
  return lines.some(({ text }) => text.includes('compile_error!'));
}
