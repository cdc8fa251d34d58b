/** Errors that show no item, and so go by their message. */

import { asPackage, shortName } from '../../crater/crate-id.js';
import type { UnnamedError } from '../../model/crate-error.js';
import { mask, withoutLevel } from '../../model/messages.js';
import type { RunError } from '../../model/run.js';
import { causeInWords, type Cause } from '../../model/taxonomy.js';
import { shorten } from '../../util/text.js';
import { joined, quote } from '../../util/words.js';
import { LEAST_WORDS_TO_BE_SPECIFIC } from './failed-tests.js';
import { inNotes, lintOf, quoteBriefly, type Naming } from './kind.js';

/** Errors that any mistake can give, so that two of them are no sign of one change. */
const GENERIC_CODES = new Set(
  `0004 0023 0026 0027 0034 0046 0050 0053 0061 0063 0080 0106 0107 0119 0133 0252 0255 0271 0275 0277 0282 0283 0284
  0308 0309 0310 0311 0369 0373 0381 0382 0384 0391 0405 0407 0412 0422 0423 0425 0428 0432 0433 0463 0477 0491 0499
  0502 0503 0505 0506 0507 0512 0515 0521 0531 0532 0560 0583 0592 0594 0596 0597 0599 0603 0605 0606 0608 0609 0614
  0616 0621 0624 0659 0700 0716 0790`
    .split(/\s+/)
    .map((number) => `E${number}`),
);
const GENERIC_MESSAGE =
  /^(?:lifetime may not|higher-ranked|implementation of |expected |unexpected |cannot find |no rules expected|couldn't read|environment variable|could not compile|future cannot be sent|reached the|overflow )/;
const DEPENDENCY_VERBS: Partial<Record<Cause, string>> = {
  'dependency-compile': 'does not compile',
  'dependency-build-script': 'fails in its build script',
  'system-library': 'needs a missing system library',
  missing: 'cannot be found',
  yanked: 'is yanked',
  unresolvable: 'cannot be resolved',
  'toolchain-too-old': 'needs a newer Rust',
};

export function crashMessage({ evidence }: RunError): string {
  return withoutLevel(evidence?.text ?? '').replace(/^internal compiler error: (?:\S+:\d+:\d+: )?/, '');
}

export function compilerBug(error: UnnamedError): Naming {
  const { cause, signature = '' } = error;
  const kind = cause === 'ice' ? 'ICE' : 'compiler crash';
  const why = crashMessage(error);
  const message = /^(?:thread '|the compiler unexpectedly|query stack|\(|$)/.test(why)
    ? ''
    : `: ${quote(shorten(why.replace(/ in DefId\(.*/, ''), 70))}`;
  if (/:\d+$/.test(signature))
    return { key: ['ice', signature], title: `${kind} at ${quote(signature)}${message}` };
  const frame = inNotes(error, /^top frame: (.*)/)?.[1];
  if (frame) return { key: ['crash', frame], title: `compiler crash in ${quoteBriefly(frame)}` };
  // These words are the same for every ICE, and a signal is the same for every crash.
  const isVague = /^SIG|unexpectedly panicked|^query stack|^\(|^$/.test(signature);
  const building = error.package?.name;
  const words = [
    kind,
    why && quoteBriefly(signature.startsWith('SIG') ? signature : why),
    isVague && building && `building ${quote(building)}`,
  ];
  return {
    key: [cause, signature, ...(isVague ? [building ?? '', mask(why)] : [])],
    title: joined(' ', words),
  };
}

export function deniedDeprecation(error: UnnamedError): Naming | undefined {
  const item = lintOf(error) && /^use of deprecated [\w ]+ `([^`]+)`/.exec(error.message)?.[1];
  return item
    ? {
        key: ['deprecated', item.replace(/::<.*?>/g, '')],
        title: `${quote(item)} is deprecated, where warnings are denied`,
      }
    : undefined;
}

export function lint(error: UnnamedError): Naming | undefined {
  const [name, { message }] = [lintOf(error), error];
  if (!name) return undefined;
  // A message that quotes a name is about one crate, and the title is about them all.
  const isGeneral =
    message !== '' &&
    !/`[^`]*\w[^`]*`/.test(message.replace(/`(?:unsafe|extern|mut|const|static|dyn|impl)`/g, ''));
  return {
    key: ['lint', name],
    title: `lint ${quote(name)}${isGeneral ? `: ${quoteBriefly(message)}` : ''}`,
  };
}

export function specificMessage({ code, message, evidence, headline }: UnnamedError): Naming | undefined {
  if (message === '' || (code ? GENERIC_CODES.has(code) : GENERIC_MESSAGE.test(message))) return undefined;
  // A macro's panic says why in its evidence.
  const why = headline === undefined ? '' : (evidence?.text.replace(/^= help: message: /, '') ?? '');
  const text = joined(': ', [code, message, why]);
  const masked = joined(':', [code, mask(message), mask(why)]);
  // With its names masked, a short message says too little.
  const saysEnough = masked.replace(/\b[_N]\b/g, '').split(/\s+/).length > 2;
  return { key: ['error', saysEnough ? masked : text], title: quoteBriefly(text) };
}

/** A published crate has one name whether it is built alone or as a dependency. Two repositories may share a package's name. */
export function ownerOf({ package: built, inDependency, pair }: UnnamedError): { key: string; name: string } {
  const name = (inDependency ? built : undefined)?.name ?? asPackage(pair.id)?.name;
  return { key: name ?? pair.id, name: name ?? shortName(pair.id) };
}

export function genericError(error: UnnamedError): Naming {
  const { code, message, spans } = error;
  const owner = ownerOf(error);
  const detail = message.includes('`') ? '' : (spans?.[0]?.label ?? '');
  const text = joined(': ', [code, message]);
  const heading = code ?? (text ? quoteBriefly(message.replace(/ ?`.*/s, '')) : 'an error');
  return {
    key: [code ?? 'error', owner.key, message, detail],
    title: `${text ? quoteBriefly(text) : 'an error'} in ${quote(owner.name)}`,
    titleEndsIn: owner.name,
    generic: code === undefined ? heading : `error ${heading}`,
  };
}

function reasonOf({ evidence }: RunError): { why: string; suffix: string } {
  const why = withoutLevel(evidence?.text ?? '').replace(/^= note: /, '');
  return { why, suffix: why && `: ${quoteBriefly(why)}` };
}

export function brokenDependency(error: UnnamedError): Naming | undefined {
  const { cause, culprit, message } = error;
  return (
    culprit && {
      key: [cause, culprit.name, mask(message)],
      title: `${quote(culprit.name)} ${DEPENDENCY_VERBS[cause] ?? 'fails'}${reasonOf(error).suffix}`,
    }
  );
}

export function otherFailure(error: UnnamedError): Naming {
  const { cause, kind } = error;
  const { why, suffix } = reasonOf(error);
  // Cargo's own words are the same for every crate that one change rejects.
  if (kind === 'other' && why.split(' ').length >= LEAST_WORDS_TO_BE_SPECIFIC)
    return { key: [cause, mask(why)], title: causeInWords(cause) + suffix };
  const owner = ownerOf(error);
  return {
    key: [cause, owner.key, mask(why)],
    title: `${causeInWords(cause)} in ${quote(owner.name)}${suffix}`,
    titleEndsIn: suffix === '' ? owner.name : undefined,
    generic: causeInWords(cause),
  };
}
