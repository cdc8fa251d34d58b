/** The details of an ICE or a crash: where in the compiler, and while building what. */
import type { BuiltPackage } from '../log/cargo/packages.js';
import type { Line } from '../log/line.js';
import type { Statement } from '../log/statement.js';
import { findPanics, withoutBacktrace } from '../log/tests/panics.js';
import type { Transcript } from '../log/transcript.js';
import { distinctPackages } from '../model/errors.js';
import { mask } from '../model/messages.js';
import type { RunError } from '../model/run.js';
import { inPackage } from './build-errors.js';
import { evidenceOf, excerptOf, statedAndWhy } from './evidence.js';
import type { Match } from './rule.js';

const PLACE =
  /(?:compiler\/rustc_|src\/librust|src\/tools\/|library\/|llvm\/lib\/)[\w./-]{1,200}\.(?:rs|cpp|h):\d+/;
/** The headline and a delayed bug name the code at fault. A panic may only name the code that reports it. */
const PLACE_HOLDERS = [/^error: internal compiler error/, /^note: delayed at /, /^thread '|Assertion [`']/];
/** What a bug report needs besides the panic: the compiler's version and flags, and the query stack. */
const FOR_THE_REPORT =
  /^(?:note: (?:rustc|Clippy version:) .*\d|note: compiler flags|query stack during|#\d+ \[|end of query stack|\.\.\. and \d+ other)/;
/** A frame with a symbol, as rustc prints them after a signal. */
const FRAME = /\.so[\w.-]*\((_?[A-Za-z_][^+)]{1,200})\+0x/;
const SIGNAL_HANDLING =
  /^(?:gsignal|raise|abort|pthread_kill|__assert|__libc|.*(?:PrintStackTrace|report_fatal|llvm_unreachable))/;

export function compilerBugErrors({ rule, statement }: Match, transcript: Transcript): RunError[] {
  const [culprit, ...others] = builtWhenItDied(statement, transcript);
  const panic = findPanics(transcript.build).findLast(({ thread }) => thread !== undefined);
  const message = panic?.lines[0];
  const statesItself = /^error: internal compiler error|LLVM ERROR|Assertion /.test(statement.text);
  const why =
    statesItself || message?.text.includes('Box<dyn Any>') ? undefined : (message ?? lastWords(transcript));
  const frame = transcript.build
    .map(({ text }) => FRAME.exec(text)?.[1])
    .find((name) => name && !SIGNAL_HANDLING.test(name));
  const lines = [
    ...(statement.diagnostic || !panic ? withoutBacktrace(statement.context) : []),
    ...(panic ? [panic.opening, ...panic.lines] : []),
    ...transcript.build.filter(({ text }) => FOR_THE_REPORT.test(text)),
  ];
  return [
    {
      kind: 'compiler-bug',
      ...statedAndWhy(statement, why, rule.pattern),
      signature: placeInCompiler(statement, transcript) ?? messageOf(statement),
      ...inPackage(culprit),
      notes: frame ? [{ text: `top frame: ${frame}` }] : undefined,
      excerpt: excerptOf([...new Set(lines)], statement),
    },
    ...others.map((other): RunError => ({ kind: 'compiler-bug', ...inPackage(other) })),
  ];
}

function lastWords({ statements }: Transcript): Line | undefined {
  return statements.find(
    ({ speaker, text }) => speaker === 'compiler' && text.startsWith('memory allocation of '),
  );
}

/** The dependencies among them. */
function builtWhenItDied(statement: Statement, { statements, packages }: Transcript): BuiltPackage[] {
  // Cargo shows the command only for a compiler that did not exit in the ordinary way.
  const died = statements.filter(
    ({ speaker, text }) =>
      speaker === 'compiler' && /^\((?:signal: (?!9\b)|exit (?:status|code): (?:101|0x))/.test(text),
  );
  const built =
    died.length > 0
      ? died.map(({ about }) => about)
      : statement.diagnostic
        ? [statement.about]
        : packages.failed;
  return distinctPackages(built.flatMap((one) => (one?.own === false ? one : [])));
}

function placeInCompiler(statement: Statement, { statements }: Transcript): string | undefined {
  const lines = [...statement.context, ...statements.filter(({ speaker }) => speaker === 'compiler')];
  for (const holder of PLACE_HOLDERS) {
    for (const { text } of lines) {
      const place = holder.test(text) ? PLACE.exec(text)?.[0] : undefined;
      if (place) return place;
    }
  }
  return undefined;
}

function messageOf(statement: Statement): string {
  const { text } = evidenceOf(statement);
  return /\bSIG[A-Z]+/.exec(text)?.[0] ?? mask(text.replace(/ \(\d+\)/, ''));
}
