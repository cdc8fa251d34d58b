/** The details of an ICE or a crash: where in the compiler, and while building what. */
import { keep } from '../log/line.js';
import type { Statement } from '../log/statement.js';
import type { Transcript } from '../log/transcript.js';
import type { Finding } from '../model/run.js';
import { mask } from '../model/signature.js';
import { orNothing, sortedUnique } from '../util/collections.js';
import { evidenceOf } from './evidence.js';
import type { Match } from './rule.js';

const PLACE =
  /(?:compiler\/rustc_|src\/librust|src\/tools\/|library\/|llvm\/lib\/)[\w./-]{1,200}\.(?:rs|cpp|h):\d+/;
/** The headline and a delayed bug name the code at fault. A panic may only name the code that reports it. */
const PLACE_HOLDERS = [/^error: internal compiler error/, /^note: delayed at /, /^thread '|Assertion [`']/];

export function describeCompilerBug({ statement }: Match, transcript: Transcript): Partial<Finding> {
  return {
    culprits: orNothing(sortedUnique(culpritsOf(statement, transcript)).map(keep)),
    signature: placeInCompiler(statement, transcript) ?? messageOf(statement),
  };
}

function culpritsOf(statement: Statement, { statements, packages }: Transcript): (string | undefined)[] {
  // Cargo shows the command only for a compiler that did not exit in the ordinary way.
  const died = statements.filter(
    ({ speaker, text }) =>
      speaker === 'compiler' && /^\((?:signal: (?!9\b)|exit (?:status|code): (?:101|0x))/.test(text),
  );
  if (died.length > 0) return died.map(({ culprit }) => culprit);
  return statement.diagnostic
    ? [statement.culprit]
    : packages.failed.map(({ id, own }) => (own ? undefined : id));
}

function placeInCompiler(statement: Statement, { statements }: Transcript): string | undefined {
  const lines = [...statement.context, ...statements.filter(({ speaker }) => speaker === 'compiler')];
  for (const holder of PLACE_HOLDERS) {
    for (const { text } of lines) {
      const place = holder.test(text) ? PLACE.exec(text)?.[0] : undefined;
      if (place) return keep(place);
    }
  }
  return undefined;
}

function messageOf(statement: Statement): string {
  const { text } = evidenceOf(statement);
  return /\bSIG[A-Z]+/.exec(text)?.[0] ?? mask(text.replace(/ \(\d+\)/, ''));
}
