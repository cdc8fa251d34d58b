/** The details of a build that failed: each distinct error, and whose it is. */
import type { Diagnostic } from '../log/cargo/diagnostics.js';
import { keep, type Line } from '../log/line.js';
import { findPanics } from '../log/tests/panics.js';
import type { Statement } from '../log/statement.js';
import type { Transcript } from '../log/transcript.js';
import type { Finding } from '../model/run.js';
import { errorSignature, mask } from '../model/signature.js';
import { compareText, groupBy, orNothing, sortedUnique } from '../util/collections.js';
import { evidenceOf, excerptOf } from './evidence.js';
import type { Match } from './rule.js';

interface BuildError {
  culprit?: string;
  code?: string;
  isLint?: boolean;
  line: Line;
  context: Line[];
}

const MOST_UNCODED = 20;
const LINKER_REASON =
  /undefined (?:symbol|reference)|multiple definition|duplicate symbol|(?:ld|lld|cc|collect2)(?:\.\w+)?: /;

export function describeBuildErrors({ rule, statement }: Match, transcript: Transcript): Partial<Finding> {
  const errors = [...compilerErrors(transcript), ...scriptErrors(transcript)].sort(byPriority);
  const matched: BuildError = { culprit: statement.culprit, line: statement, context: statement.context };
  // The line that names a missing library says more than the script's last words.
  const first = rule.cause === 'system-library' ? matched : (errors[0] ?? matched);
  const others = errors.filter(
    (error) =>
      error.context !== first.context && (error.culprit === undefined || error.culprit !== first.culprit),
  );
  const evidence = evidenceOf(first.line, rule.pattern);
  const code = first.code && keep(first.code);
  return {
    culprits: orNothing(sortedUnique([first, ...errors].map(({ culprit }) => culprit)).map(keep)),
    codes: orNothing(sortedUnique(transcript.diagnostics.map((diagnostic) => diagnostic.code)).map(keep)),
    signature: errorSignature(code, evidence.text),
    evidence,
    excerpt: excerptOf(first.context, first.line),
    otherErrors: orNothing(
      others.map((error) => ({
        culprit: error.culprit && keep(error.culprit),
        code: error.code && keep(error.code),
        ...evidenceOf(error.line),
      })),
    ),
  };
}

/** Dependencies first, then errors with a code, those without, and lints; each in sorted order. */
function byPriority(a: BuildError, b: BuildError): number {
  const kind = ({ code, isLint }: BuildError): number => (isLint ? 2 : code ? 0 : 1);
  return (
    Number(a.culprit === undefined) - Number(b.culprit === undefined) ||
    compareText(a.culprit, b.culprit) ||
    kind(a) - kind(b) ||
    compareText(a.code, b.code)
  );
}

function compilerErrors({ diagnostics, packages }: Transcript): BuildError[] {
  const errors = new Map<string, BuildError>();
  let uncoded = 0;
  for (const diagnostic of diagnostics) {
    const { code, isLint, lines, message } = diagnostic;
    if (code === undefined && uncoded >= MOST_UNCODED) continue;
    const culprit = packages.culpritOf(diagnostic);
    const key = `${culprit ?? ''} ${code ?? mask(message)}`;
    if (errors.has(key)) continue;
    if (code === undefined) uncoded++;
    errors.set(key, { culprit, code, isLint, line: tellingLine(diagnostic), context: lines });
  }
  return [...errors.values()];
}

function tellingLine({ head, lines, message }: Diagnostic): Line {
  if (!message.startsWith('linking with')) return head;
  return lines.slice(1).find(({ text }) => !text.includes('" "') && LINKER_REASON.test(text)) ?? head;
}

function scriptErrors({ statements }: Transcript): BuildError[] {
  const scripts = groupBy(
    statements.filter(({ speaker }) => speaker === 'build-script'),
    ({ context }) => context,
  );
  return [...scripts].map(([context, said]) => ({
    culprit: said[0].culprit,
    line: lastWords(context, said),
    context,
  }));
}

/** Why a build script gave up: its panic, else its last error, else the last thing that it printed. */
function lastWords(context: Line[], said: [Statement, ...Statement[]]): Line {
  const panic = findPanics(context).at(-1)?.lines[0];
  return panic ?? said.findLast(({ text }) => /\berror\b/i.test(text)) ?? said.at(-1) ?? said[0];
}
