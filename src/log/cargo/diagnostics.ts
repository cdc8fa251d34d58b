/** The compiler's errors, and which of them are lints. */
import { isLintName } from '../../model/signature.js';
import type { Block } from './blocks.js';
import type { AnnouncedPackage, Line } from '../line.js';

export interface Diagnostic {
  head: Line;
  lines: Line[];
  message: string;
  /** An error code or a lint's name. */
  code?: string;
  isLint: boolean;
  /** The file that it points at. Errors about the machine point at none. */
  file?: string;
  package?: AnnouncedPackage;
}

const HEADLINE = /^(?:(\S+):\d+:\d+: )?error(?:\[(\w+)\])?: (.*)/s;
const LOCATION = /^ *--> (.+):\d+:\d+/;
const SUMMARY = /^(?:aborting due to |Compilation failed, aborting|\d+ (?:nightly option|warning))/;
const LINT_NOTE =
  /^ *= (?:note: (?:`#\[(?:deny|forbid)\(([\w:]+)\)\]`|(?:requested on the command line with )?`-[DF] ?([\w:-]+)`)|help: for further information visit \S*rust-clippy\S*#(\w+))/;
const LINT_LEVEL = /^note: (?:the )?lint level (?:is )?defined here/;
/** Errors with no code that are never lints. */
const HARD_ERROR =
  /^(?:expected |unexpected (?:token|closing|end)|cannot (?:find|determine)|no rules expected|lifetime may not|proc.macro|custom attribute|environment variable|couldn't read|linking with|internal compiler)/;
const COMMON_WORDS = new Set(
  'this that with from have been cannot must type types value function struct trait macro method found here only'.split(
    ' ',
  ),
);

export function locationOf(block: Block): string | undefined {
  for (const { text } of block.lines.slice(1, 8)) {
    if (/^(?:note|help): /.test(text)) break;
    const file = LOCATION.exec(text)?.[1];
    if (file) return file;
  }
  return HEADLINE.exec(block.head.text)?.[1];
}

export function readDiagnostics(blocks: Block[]): Diagnostic[] {
  const lints = new LintMemory();
  const diagnostics: Diagnostic[] = [];
  for (const block of blocks) {
    const { head, lines } = block;
    const [, , printedCode, message = ''] = HEADLINE.exec(head.text) ?? [];
    if (SUMMARY.test(message)) continue;
    const diagnostic: Diagnostic = {
      head,
      lines,
      message,
      code: printedCode ?? head.facts?.code,
      isLint: false,
      file: locationOf(block),
      package: head.facts?.package,
    };
    lints.identify(diagnostic);
    diagnostics.push(diagnostic);
  }
  return diagnostics;
}

/** `compile_error!` prints whatever the crate wrote, in the compiler's voice. */
export function isCrateWritten({ lines }: Diagnostic): boolean {
  return lines.some(({ text }) => text.includes('compile_error!'));
}

/** Rustc names a lint only the first time that it fires. Later ones are known by their wording. */
class LintMemory {
  private readonly codes = new Set<string>();
  private readonly byShape = new Map<string, string>();
  private readonly byWord = new Map<string, string>();

  identify(diagnostic: Diagnostic): void {
    const shape = diagnostic.message.replace(/`[^`]*`/g, '_');
    const named =
      lintName(diagnostic.lines) ??
      (diagnostic.code && isLintName(diagnostic.code) ? diagnostic.code : undefined);
    if (named) {
      const code = (diagnostic.code ??= named);
      this.codes.add(code);
      this.byShape.set(shape, code);
      for (const word of wordsOf(shape)) this.byWord.set(word, code);
    } else if (!diagnostic.code && !diagnostic.head.facts && this.codes.size > 0) {
      diagnostic.code = this.byShape.get(shape) ?? this.byWording(diagnostic, shape);
    }
    diagnostic.isLint = this.codes.has(diagnostic.code ?? '');
  }

  private byWording(diagnostic: Diagnostic, shape: string): string | undefined {
    if (!diagnostic.file || HARD_ERROR.test(shape) || isCrateWritten(diagnostic)) return undefined;
    const word = wordsOf(shape).find((candidate) => this.byWord.has(candidate));
    return word && this.byWord.get(word);
  }
}

function wordsOf(shape: string): string[] {
  return (shape.match(/[a-z]{4,}/g) ?? []).filter((word) => !COMMON_WORDS.has(word));
}

function lintName(lines: Line[]): string | undefined {
  let levelAt = -1;
  for (let index = 1; index < lines.length; index++) {
    const text = lines[index]?.text ?? '';
    const note = LINT_NOTE.exec(text);
    if (note) return note[1] ?? note[2]?.replaceAll('-', '_') ?? `clippy::${note[3] ?? ''}`;
    if (LINT_LEVEL.test(text)) levelAt = index;
  }
  return levelAt < 0 ? undefined : (underlinedName(lines.slice(levelAt + 1, levelAt + 8)) ?? 'lint');
}

/** `#![deny(a, b)]` has carets under the lint that fired. */
function underlinedName(lines: Line[]): string | undefined {
  const index = lines.findIndex(({ text }) => /^ *\| +\^/.test(text));
  const carets = /\^+/.exec(lines[index]?.text ?? '');
  if (!carets) return undefined;
  const names = [...(lines[index - 1]?.text ?? '').matchAll(/[a-z_][\w:]*/g)].filter(
    ([name]) => name.length === carets[0].length,
  );
  return (names.find((name) => name.index === carets.index) ?? names.at(-1))?.[0];
}
