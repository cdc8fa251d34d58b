/** The details of a build that failed: each distinct error, and whose it is. */
import { LINKING } from '../log/attribute-speakers.js';
import { readAnnotations } from '../log/cargo/annotations.js';
import type { Diagnostic } from '../log/cargo/diagnostics.js';
import type { BuiltPackage } from '../log/cargo/packages.js';
import type { Line } from '../log/line.js';
import type { Statement } from '../log/statement.js';
import { findPanics } from '../log/tests/panics.js';
import type { Transcript } from '../log/transcript.js';
import { culpritOf, packageId } from '../model/errors.js';
import { mask } from '../model/messages.js';
import type { RunError } from '../model/run.js';
import { compareText, groupBy, orNothing, sortedUnique } from '../util/collections.js';
import { evidenceOf, excerptOf, fitsAnExcerpt, statedAndWhy } from './evidence.js';
import type { Match } from './rule.js';

/** Further errors keep their headline alone, and beyond the second number like ones are one. */
const MOST_IN_FULL = 30;
const MOST_DISTINCT = 500;
const LINKER_LINE =
  /undefined (?:symbol|reference)|multiple definition|duplicate symbol|(?:ld|lld|cc|collect2)(?:\.\w+)?: /;
/** The most telling first. */
const LINKER_REASONS = [
  /[Uu]ndefined (?:hidden )?(?:symbol|reference)|multiple definition|duplicate symbol|unresolved external symbol|relocation |will not fit in region/,
  /\bLNK\d{4}: |(?:ld|lld|ld64|mold)(?:\.\w+)?: (?!warning|.*in function)/,
];
const MACRO_MESSAGE = /^ *= help: message: /;
/** The `cc` and `cmake` crates say only that their command failed. */
const COMMAND_FAILED = /did not execute successfully/;

export function buildErrors({ rule, statement }: Match, transcript: Transcript): RunError[] {
  // The line that names a missing library says more than the script's last words.
  const replacesItsError = rule.cause === 'system-library';
  const isOther = (context: Line[]): boolean => !replacesItsError || context[0] !== statement.context[0];
  const errors = [
    ...compilerErrors(
      transcript.diagnostics.filter(({ lines }) => isOther(lines)),
      transcript,
    ),
    ...scriptErrors(
      transcript.statements.filter(({ speaker, context }) => speaker === 'build-script' && isOther(context)),
    ),
  ].sort(byPriority);
  if (errors.length > 0 && !replacesItsError) return errors;
  const matched: RunError = {
    kind: statement.speaker === 'linker' ? 'link' : 'other',
    evidence: evidenceOf(statement, rule.pattern),
    ...inPackage(statement.about),
    excerpt: excerptOf(statement.context, statement),
  };
  return [matched, ...errors];
}

export function inPackage(built: BuiltPackage | undefined): Pick<RunError, 'package' | 'inDependency'> {
  return {
    package: built && { name: built.name, version: built.version },
    inDependency: built?.own === false || undefined,
  };
}

/** Cargo lets running jobs end, so a package that was begun and did not fail in its library has built it. */
export function librariesBuilt({ packages }: Transcript): string[] | undefined {
  const { failed, local } = packages;
  const onlyOtherTargets = (built: BuiltPackage): boolean => {
    const targets = packages.failedTargets(built);
    return (
      built.own &&
      targets.length > 0 &&
      targets.every((target) => /^(?:lib test|test|bench|example|bin)\b/.test(target))
    );
  };
  if (failed.length === 0 || !failed.every(onlyOtherTargets)) return undefined;
  return orNothing(sortedUnique([...failed, ...local].map(({ name }) => name)));
}

/** The crate's own, as in `app (test "it")`. */
export function failedTargets({ packages }: Transcript): string[] | undefined {
  const own = packages.failed.filter((built) => built.own);
  return orNothing(
    sortedUnique(
      own.flatMap((built) =>
        packages
          .failedTargets(built)
          .filter(Boolean)
          .map((target) => `${built.name} (${target})`),
      ),
    ),
  );
}

/** Dependencies first, then errors with a code, those without, and lints; each in sorted order. */
function byPriority(a: RunError, b: RunError): number {
  const rank = ({ code, kind }: RunError): number => (kind === 'lint' ? 2 : code ? 0 : 1);
  return (
    Number(!a.inDependency) - Number(!b.inDependency) ||
    compareText(...[a, b].map(culpritOf).map((culprit) => culprit && packageId(culprit))) ||
    rank(a) - rank(b) ||
    compareText(a.code, b.code)
  );
}

function compilerErrors(diagnostics: Diagnostic[], { packages, keepsEveryPlace }: Transcript): RunError[] {
  const errors = new Map<string, RunError>();
  for (const diagnostic of diagnostics) {
    const { code, isLint, head, lines, message, place } = diagnostic;
    const owner = packages.ownerOf(diagnostic);
    const where =
      keepsEveryPlace && errors.size < MOST_DISTINCT ? `${place?.file ?? ''}:${place?.line ?? 0}` : '';
    const key = `${owner?.own === false ? packageId(owner) : ''} ${where} ${code ?? ''} ${isLint ? '' : identityOf(diagnostic, errors.size)}`;
    if (errors.has(key)) continue;
    const isLink = LINKING.test(message);
    const stated = (isLink && linkerLine(lines, LINKER_LINE)) || head;
    const why = isLink
      ? LINKER_REASONS.map((reason) => linkerLine(lines, reason)).find(Boolean)
      : diagnostic.notes.find(({ text }) => MACRO_MESSAGE.test(text));
    const inFull = errors.size < (keepsEveryPlace ? MOST_DISTINCT : MOST_IN_FULL);
    // Few errors are ever looked at, so their notes are read then, from the excerpt if that holds them all.
    const { spans, notes } =
      inFull && !isLink && !fitsAnExcerpt(lines)
        ? readAnnotations(lines.slice(1).map(({ text }) => text))
        : {};
    const { evidence, headline } = statedAndWhy(stated, why);
    const { package: built, inDependency } = inPackage(owner);
    errors.set(key, {
      kind: isLint ? 'lint' : isLink ? 'link' : 'compile',
      code,
      evidence,
      headline,
      package: built,
      inDependency,
      target: owner && targetOf(diagnostic, packages.failedTargets(owner)),
      place,
      spans,
      notes,
      excerpt: inFull ? excerptOf(lines, why ?? stated) : undefined,
    });
  }
  return [...errors.values()];
}

/** A message that names nothing, such as "mismatched types", is told from another by what it points at. */
function identityOf({ message, lines }: Diagnostic, kept: number): string {
  if (kept >= MOST_DISTINCT) return mask(message);
  if (message.includes('`')) return message;
  const marks = lines.findIndex(({ text }) => text.includes('^'));
  return [
    message,
    ...lines.slice(Math.max(1, marks - 1), marks + 1).map(({ text }) => text.replace(/^[ \d]*\|/, '').trim()),
  ].join('\n');
}

function linkerLine(lines: Line[], pattern: RegExp): Line | undefined {
  return lines.slice(1).find(({ text }) => !text.includes('" "') && pattern.test(text));
}

function targetOf({ place }: Diagnostic, failed: string[]): string | undefined {
  const named = failed.find((target) => place?.file.includes(/"(.+)"/.exec(target)?.[1] ?? '\n'));
  return (failed.includes('lib') ? 'lib' : (named ?? failed[0])) || undefined;
}

function scriptErrors(statements: Statement[]): RunError[] {
  const scripts = groupBy(
    statements,
    ({ context }) => `${context[0]?.number ?? 0} ${context[0]?.text ?? ''}`,
  );
  return [...scripts.values()].map((printed) => {
    const [{ context, about }] = printed;
    const stated = lastWords(context, printed);
    const why =
      COMMAND_FAILED.test(stated.text) || stated.text.startsWith('(')
        ? printed.find(({ text }) => /\b[Ee]rror\b/.test(text) && !COMMAND_FAILED.test(text))
        : undefined;
    return {
      kind: 'build-script',
      ...statedAndWhy(stated, why),
      ...inPackage(about),
      excerpt: excerptOf(context, why ?? stated),
    };
  });
}

/** Why a build script gave up: its panic, else its last error, else the last thing that it printed. */
function lastWords(context: Line[], printed: [Statement, ...Statement[]]): Line {
  const panic = findPanics(context).at(-1)?.lines[0];
  return panic ?? printed.findLast(({ text }) => /\berror\b/i.test(text)) ?? printed.at(-1) ?? printed[0];
}
