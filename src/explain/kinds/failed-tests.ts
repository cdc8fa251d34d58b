/** Tests that fail, and builds that stall. */

import { stableName } from '../../compare/tests.js';
import { displayName, withoutVersion } from '../../crater/crate-id.js';
import { isInStd } from '../../log/cargo/paths.js';
import type { UnnamedError } from '../../model/crate-error.js';
import { mask } from '../../model/messages.js';
import type { RunError } from '../../model/run.js';
import type { Cause } from '../../model/taxonomy.js';
import { shorten } from '../../util/text.js';
import { quote } from '../../util/words.js';
import { quoteBriefly, type Locate, type Naming } from './kind.js';

const GENERIC_PANIC =
  /^(?:assertion|called `(?:Option|Result)::|explicit panic|index out of bounds|range \w+ index|not (?:yet )?implemented|internal error: entered|attempt to |Error: |error|test |note: |Box<dyn|\()/;
/** Checks that the compiler or std adds, which name the caller's place and not their own. */
export const RUNTIME_CHECK =
  /^(?:unsafe precondition\(s\) violated|misaligned pointer|null pointer dereference|RefCell already|already (?:mutably )?borrowed|attempted to (?:leave|zero-init))/;
export const LEAST_WORDS_TO_BE_SPECIFIC = 6;
const LONGEST_VALUE = 50;
const STALLS: Partial<Record<Cause, string>> = {
  timeout: 'hangs',
  'out-of-memory': 'runs out of memory',
  'resource-limit': 'runs out of threads or descriptors',
};

export function stall({ cause, pair }: UnnamedError): Naming | undefined {
  const what = STALLS[cause];
  return what === undefined
    ? undefined
    : {
        key: [cause, withoutVersion(pair.id)],
        title: `${quote(displayName(pair.id))} ${what}`,
        generic: `a build or a test ${what}`,
      };
}

export function panicMessage({ evidence }: RunError): string {
  return (evidence?.text ?? '').replace(/^.* panicked at '(.*?)(?:', \S+)?$/, '$1');
}

export function panicInLibrary(error: UnnamedError, locate: Locate): Naming | undefined {
  const place = locate(error.place);
  return (
    place && {
      key: ['panic', place.file, String(place.line)],
      title: `panic at ${quote(`${place.file}:${place.line}`)}: ${quoteBriefly(panicMessage(error))}`,
      place,
    }
  );
}

export function specificPanic(error: UnnamedError): Naming | undefined {
  const message = panicMessage(error);
  // What follows a colon is the detail of one case.
  const clause = /^(\S+ \S+ [^:]*?): /.exec(message)?.[1] ?? message;
  const isSpecific =
    !GENERIC_PANIC.test(message) &&
    (isInStd(error.place?.file) || clause.split(' ').length >= LEAST_WORDS_TO_BE_SPECIFIC);
  if (!error.place || !(RUNTIME_CHECK.test(message) || isSpecific)) return undefined;
  return {
    key: ['panic', mask(clause).replace('mutably borrowed', 'borrowed')],
    title: `panic: ${quoteBriefly(clause)}`,
  };
}

export function panicInDependency(error: UnnamedError): Naming | undefined {
  if (!error.inDependency || !error.package || !error.place) return undefined;
  const [{ name }, message] = [error.package, panicMessage(error)];
  return { key: ['panic', name, mask(message)], title: `panic in ${quote(name)}: ${quoteBriefly(message)}` };
}

/** The two sides of a failed `assert_eq!`. */
export function assertedValues({ excerpt = '' }: RunError): [string, string] | undefined {
  const [, left, right] = /^ *left: `?(.*?)`?,?\n *right: `?(.*?)(?:`(?:[':].*)?)?$/m.exec(excerpt) ?? [];
  return left !== undefined && right !== undefined && left !== right ? [left, right] : undefined;
}

/** A long value is shown from where the two part. */
export function valuesInWords([left, right]: [string, string]): string {
  let same = 0;
  while (same < left.length && left[same] === right[same]) same++;
  const from =
    Math.max(left.length, right.length) > LONGEST_VALUE ? Math.max(0, same - LONGEST_VALUE / 2) : 0;
  return [left, right]
    .map((value) => quote(shorten((from > 0 ? '…' : '') + value.slice(from), LONGEST_VALUE)))
    .join(' is not ');
}

export function failedTest(error: UnnamedError): Naming {
  const { test, binary, kind, pair } = error;
  const values = assertedValues(error);
  const unnamed = binary?.startsWith('#') === false ? `test binary ${quote(binary)}` : 'a test';
  const crate = quote(displayName(pair.id));
  return {
    key: ['test', withoutVersion(pair.id), stableName(test), binary ?? ''],
    title: `${test === undefined ? unnamed : `test ${quoteBriefly(test)}`} ${kind === 'test-crash' ? 'crashes' : 'fails'} in ${crate}${values ? `: ${valuesInWords(values)}` : ''}`,
    generic: `tests fail in ${crate}`,
  };
}
