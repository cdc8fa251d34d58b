/** Which change an error belongs to. It keeps what belongs to the thing that changed, and masks what belongs to the crate. */
import { hash } from 'node:crypto';
import { displayName, withoutVersion } from '../crater/crate-id.js';
import { isInStd } from '../log/cargo/paths.js';
import { causeInWords } from '../model/cause-names.js';
import { isTestError } from '../model/errors.js';
import { withoutLevel } from '../model/headline.js';
import type { SourcePlace } from '../model/run.js';
import { mask } from '../model/signature.js';
import type { Cause } from '../model/taxonomy.js';
import { shorten } from '../util/shorten.js';
import { quote } from '../util/words.js';
import { DEPENDENCY_VERBS } from './cause-identity.js';
import type { ChangeIdentity, UnnamedFault } from './faults.js';
import { libraryItems, type LibraryNaming, type Locate } from './library-items.js';
import { inNotes, lintOf, worded, type Naming, type Worded } from './naming.js';
import { stdItem, unstableFeature } from './std-items.js';

export interface Whereabouts {
  crateId: string;
  /** Set where a library is under test. */
  locate?: Locate;
}

type Identified = LibraryNaming & { generic?: string };

/** Errors that any mistake can give, so that two of them are no sign of one change. */
const GENERIC_CODES = new Set(
  `0004 0023 0026 0027 0034 0046 0050 0053 0061 0063 0080 0106 0107 0119 0133 0252 0255 0271 0275 0277 0282 0283 0284 0308 0309 0310 0311
   0369 0373 0381 0382 0384 0391 0405 0407 0412 0422 0423 0425 0428 0432 0433 0463 0477 0491 0499 0502 0503 0505 0506 0507 0512 0515 0521
   0531 0532 0560 0583 0592 0594 0596 0597 0599 0603 0605 0606 0608 0609 0614 0616 0621 0624 0659 0700 0716 0790`
    .split(/\s+/)
    .map((number) => `E${number}`),
);
const GENERIC_MESSAGE =
  /^(?:lifetime may not|higher-ranked|implementation of |expected |unexpected |cannot find |no rules expected|couldn't read|environment variable|could not compile|future cannot be sent|reached the|overflow )/;
const GENERIC_PANIC =
  /^(?:assertion|called `(?:Option|Result)::|explicit panic|index out of bounds|range \w+ index|not (?:yet )?implemented|internal error: entered|attempt to |Error: |error|test |note: |Box<dyn|\()/;
/** Checks that the compiler or std adds, which name the caller's place and not their own. */
const RUNTIME_CHECK =
  /^(?:unsafe precondition\(s\) violated|misaligned pointer|null pointer dereference|RefCell already|already (?:mutably )?borrowed|attempted to (?:leave|zero-init))/;
const LEAST_WORDS_TO_BE_SPECIFIC = 6;
const LONGEST_QUOTED = 110;

export function identifyChanges(fault: UnnamedFault, whereabouts: Whereabouts): ChangeIdentity[] {
  const identified = identify(worded(fault.error), fault, whereabouts);
  return (Array.isArray(identified) ? identified : [identified]).map(
    ({ key, title, item, generic, place }) => ({
      id: changeId(key),
      title,
      item,
      generic,
      place,
    }),
  );
}

/** The key itself where it is a plain name, and else its first words with a digest. */
function changeId(key: string): string {
  if (/^[\w:@/.+-]{1,80}$/.test(key)) return key;
  const words = key
    .replace(/[^\w:]+/g, '-')
    .slice(0, 40)
    .replace(/[-:]+$/, '');
  return `${words}:${hash('sha256', key).slice(0, 10)}`;
}

function said(text: string): string {
  return quote(shorten(text, LONGEST_QUOTED));
}

function identify(error: Worded, fault: UnnamedFault, whereabouts: Whereabouts): Identified | Identified[] {
  const { locate } = whereabouts;
  if (fault.class === 'infra') return stall(fault, whereabouts);
  if (error.kind === 'compiler-bug') return compilerBug(error, fault);
  const lintName = lintOf(error);
  if (lintName) return lint(error, lintName, locate);
  const inLibrary = locate?.(error.place);
  if (isTestError(error) && !error.spans) return failedTest(error, whereabouts, inLibrary);
  if (error.kind !== 'compile' && !error.spans) return otherFailure(error, fault, whereabouts);
  // The library's own code fails, perhaps with features that only a dependent turns on.
  if (inLibrary && !isTestError(error) && error.inDependency)
    return {
      key: `library:${inLibrary.file}:${error.message}`,
      title: `the library does not compile: ${said(error.message)}`,
      place: inLibrary,
    };
  const items = locate ? libraryItems(error, locate) : [];
  if (items.length > 0) return items;
  const named = unstableFeature(error) ?? (locate ? undefined : stdItem(error)) ?? specificMessage(error);
  return (
    named ??
    (isTestError(error) ? failedTest(error, whereabouts, undefined) : genericError(error, whereabouts))
  );
}

const STALLS: Partial<Record<Cause, string>> = { timeout: 'hangs', 'out-of-memory': 'runs out of memory' };

function stall({ cause }: UnnamedFault, { crateId }: Whereabouts): Identified {
  const what = STALLS[cause] ?? 'runs out of threads or descriptors';
  return {
    key: `${cause}:${withoutVersion(crateId)}`,
    title: `${quote(displayName(crateId))} ${what}`,
    generic: `a build or a test ${what}`,
  };
}

function compilerBug(error: Worded, { cause, signature = '', culprit }: UnnamedFault): Naming {
  const why = withoutLevel(error.evidence?.text ?? '').replace(
    /^internal compiler error: (?:\S+:\d+:\d+: )?/,
    '',
  );
  if (/:\d+$/.test(signature))
    return {
      key: `ice:${signature}`,
      title: `${cause === 'ice' ? 'ICE' : 'compiler crash'} at ${quote(signature)}`,
    };
  // These words are the same for every ICE, and a signal is the same for every crash.
  const isVague = /^SIG|unexpectedly panicked|^query stack|^\(|^$/.test(signature);
  const frame = inNotes(error, /^top frame: (.*)/)?.[1];
  if (frame) return { key: `crash:${frame}`, title: `compiler crash in ${said(frame)}` };
  const kind = cause === 'ice' ? 'ICE' : 'compiler crash';
  const building = error.package?.name ?? culprit;
  return {
    key: `${cause}:${signature}${isVague ? `:${building ?? ''}:${mask(why)}` : ''}`,
    title: [
      kind,
      why && said(isVague && signature.startsWith('SIG') ? signature : why),
      isVague && building && `building ${quote(building)}`,
    ]
      .filter(Boolean)
      .join(' '),
  };
}

function lint({ message }: Worded, name: string, locate: Locate | undefined): Naming {
  const deprecated = locate && /^use of deprecated [\w ]+ `([^`]+)`/.exec(message)?.[1];
  if (deprecated)
    return {
      key: `deprecated:${deprecated.replace(/::<.*?>/g, '')}`,
      title: `${quote(deprecated)} is deprecated, where warnings are denied`,
    };
  // A message that quotes a name is about one crate, and the title is about them all.
  const isGeneral =
    message !== '' &&
    !/`[^`]*\w[^`]*`/.test(message.replace(/`(?:unsafe|extern|mut|const|static|dyn|impl)`/g, ''));
  return { key: `lint:${name}`, title: `lint ${quote(name)}${isGeneral ? `: ${said(message)}` : ''}` };
}

function failedTest(error: Worded, { crateId }: Whereabouts, inLibrary: SourcePlace | undefined): Identified {
  const { test, place, inDependency, binary } = error;
  const message = (error.evidence?.text ?? '').replace(/^.* panicked at '(.*?)(?:', \S+)?$/, '$1');
  if (inLibrary)
    return {
      key: `panic:${inLibrary.file}:${inLibrary.line}`,
      title: `panic at ${quote(`${inLibrary.file}:${inLibrary.line}`)}: ${said(message)}`,
      place: inLibrary,
    };
  // What follows a colon is the detail of one case.
  const clause = /^(\S+ \S+ [^:]*?): /.exec(message)?.[1] ?? message;
  const isSpecific =
    !GENERIC_PANIC.test(message) &&
    (isInStd(place?.file) || clause.split(' ').length >= LEAST_WORDS_TO_BE_SPECIFIC);
  if (place && (RUNTIME_CHECK.test(message) || isSpecific))
    return {
      key: `panic:${mask(clause).replace('mutably borrowed', 'borrowed')}`,
      title: `panic: ${said(clause)}`,
    };
  if (inDependency && error.package && place)
    return {
      key: `panic:${error.package.name}:${mask(message)}`,
      title: `panic in ${quote(error.package.name)}: ${said(message)}`,
    };
  const what =
    test === undefined
      ? binary?.startsWith('#') === false
        ? `test binary ${quote(binary)}`
        : 'a test'
      : `test ${said(test)}`;
  const crate = quote(displayName(crateId));
  return {
    key: `test:${withoutVersion(crateId)}:${test?.replace(/ \(line \d+\)$/, '') ?? ''}:${binary ?? ''}`,
    title: `${what} ${error.kind === 'test-crash' ? 'crashes' : 'fails'} in ${crate}`,
    generic: `tests fail in ${crate}`,
  };
}

/** A published crate has one name whether it is built alone or as a dependency. Two repositories may share a package's name. */
function packageOf({ package: built, inDependency }: Worded, crateId: string): { key: string; name: string } {
  if (built && inDependency) return { key: built.name, name: built.name };
  const key = withoutVersion(crateId).replace(/^reg\//, '');
  return { key, name: crateId.startsWith('reg/') ? key : displayName(crateId) };
}

function specificMessage({ code, message, evidence, headline }: Worded): Naming | undefined {
  if (message === '' || (code ? GENERIC_CODES.has(code) : GENERIC_MESSAGE.test(message))) return undefined;
  // A macro's panic says why in its evidence.
  const why = headline === undefined ? '' : (evidence?.text.replace(/^= help: message: /, '') ?? '');
  const text = [code, message, why].filter(Boolean).join(': ');
  const key = [code, mask(message), mask(why)].filter(Boolean).join(':');
  // With its names masked, a short message says too little.
  return {
    key: `error:${key.replace(/\b[_N]\b/g, '').split(/\s+/).length > 2 ? key : text}`,
    title: said(text),
  };
}

function genericError(error: Worded, { crateId }: Whereabouts): Identified {
  const { code, message, spans } = error;
  const { key, name } = packageOf(error, crateId);
  const detail = message.includes('`') ? '' : (spans?.[0]?.label ?? '');
  const text = [code, message].filter(Boolean).join(': ');
  const kind = code ?? said(message.replace(/ ?`.*/s, ''));
  return {
    key: `${code ?? 'error'}:${key}:${message}:${detail}`,
    title: `${text ? said(text) : 'an error'} in ${quote(name)}`,
    generic: `${code && /^E\d+$/.test(code) ? code : text ? kind : 'an error'} with no sign of what changed`,
  };
}

function otherFailure(error: Worded, { cause, culprit }: UnnamedFault, { crateId }: Whereabouts): Identified {
  const why = withoutLevel(error.evidence?.text ?? '').replace(/^= note: /, '');
  const { key, name } = packageOf(error, crateId);
  const detail = why && `: ${said(why)}`;
  if (culprit)
    return {
      key: `${cause}:${key}:${mask(error.message)}`,
      title: `${quote(name)} ${DEPENDENCY_VERBS[cause] ?? 'fails'}${detail}`,
    };
  // Cargo's own words are the same for every crate that one change rejects.
  const isCargos = error.kind === 'other' && why.split(' ').length >= LEAST_WORDS_TO_BE_SPECIFIC;
  if (isCargos) return { key: `${cause}:${mask(why)}`, title: `${causeInWords(cause)}${detail}` };
  return {
    key: `${cause}:${key}:${mask(why)}`,
    title: `${causeInWords(cause)} in ${quote(name)}${detail}`,
    generic: `${causeInWords(cause)} with no sign of what changed`,
  };
}
