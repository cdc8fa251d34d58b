/** Which diagnostics are lints. Rustc names a lint only the first time that it fires. */
import { isLintName } from '../../model/messages.js';
import type { Line } from '../line.js';

const LINT_NOTE =
  /^ *= (?:note: (?:`#\[(?:warn|deny|forbid)\(([\w:]+)\)\]`|(?:requested on the command line with )?`-[WDF] ?([\w:-]+)`)|help: for further information visit \S*rust-clippy\S*#(\w+))/;
const LINT_LEVEL = /^note: (?:the )?lint level (?:is )?defined here/;

/** Lints that word their message in several ways. Names are masked as `_`. */
const WORDINGS: Record<string, RegExp> = {
  dead_code: / (?:is|are) never (?:used|read|constructed)\b/,
  unused_imports: /^unused (?:imports?: |_ import)/,
  unused_variables: /^unused variable: |^variable _ is assigned to, but never used/,
  unused_assignments: /^value (?:assigned to|passed to|captured by) _ is never read/,
  unused_must_use: /^unused .* that must be used/,
  unused_parens: /^unnecessary parentheses around /,
  unused_braces: /^unnecessary braces around /,
  unexpected_cfgs: /^unexpected _ condition /,
  deprecated: /^use of deprecated /,
  missing_docs: /^missing documentation for /,
  non_snake_case: / should have a snake case name/,
  non_camel_case_types: / should have an upper camel case name/,
  non_upper_case_globals: / should have an upper case name/,
  unsafe_code: /^(?:usage|declaration|implementation) of an? _ /,
  unsafe_op_in_unsafe_fn: / is unsafe and requires unsafe block/,
  non_local_definitions: /^non-local _ definition/,
  private_interfaces: / is more private than the item /,
  'rustdoc::broken_intra_doc_links': /^unresolved link to |^incompatible link kind |^_ is both an? /,
  mismatched_lifetime_syntaxes: /^(?:hiding|eliding|hiding or eliding) a lifetime that's /,
};

/** No real build has more wordings of lints, and each error is compared with them all. */
const MOST_SHAPES = 200;
const LEAST_WORDS_TO_COMPARE = 5;

interface Printed {
  lines: Line[];
  notes: Line[];
  message: string;
  code?: string;
}

/** The lints that one log has named so far. */
export class KnownLints {
  private readonly byCode = new Map<string, string>();
  private readonly byShape = new Map<string, string>();

  /** In doubt it is no lint: a hard error that is taken for one could be accepted with it. */
  identify({ lines, notes, message, code }: Printed, mayBeRepeat: () => boolean): string | undefined {
    const named =
      lintInNotes(notes) ??
      lintUnderlined(lines) ??
      (code !== undefined && isLintName(code) ? code : undefined);
    if (named === undefined && this.byCode.size === 0) return undefined;
    const shape = message.replace(/`[^`]*`/g, '_');
    if (named !== undefined) {
      this.byCode.set(code ?? named, named);
      if (this.byShape.size < MOST_SHAPES) this.byShape.set(shape, named);
      return named;
    }
    if (code !== undefined) return this.byCode.get(code);
    return mayBeRepeat() ? (this.byShape.get(shape) ?? this.byWording(shape)) : undefined;
  }

  private byWording(shape: string): string | undefined {
    for (const [lint, wording] of Object.entries(WORDINGS))
      if (this.byCode.has(lint) && wording.test(shape)) return lint;
    for (const [known, lint] of this.byShape) if (differInOneWord(known, shape)) return lint;
    return undefined;
  }
}

function differInOneWord(a: string, b: string): boolean {
  const [first, second] = [a.split(' '), b.split(' ')];
  return (
    first.length >= LEAST_WORDS_TO_COMPARE &&
    first.length === second.length &&
    first.filter((word, index) => word !== second[index]).length === 1
  );
}

function lintInNotes(notes: Line[]): string | undefined {
  for (const { text } of notes) {
    const note = LINT_NOTE.exec(text);
    if (note) return note[1] ?? note[2]?.replaceAll('-', '_') ?? `clippy::${note[3] ?? ''}`;
  }
  return undefined;
}

function lintUnderlined(lines: Line[]): string | undefined {
  const levelAt = lines.findLastIndex(({ text }) => text.startsWith('n') && LINT_LEVEL.test(text));
  return levelAt < 1 ? undefined : (underlinedName(lines.slice(levelAt + 1, levelAt + 8)) ?? 'lint');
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
