/** What the logs give as a reason to take two errors for one change. In doubt there is none: a wrong merge hides a bug. */

import { withoutVersion } from '../crater/crate-id.js';
import { lineStart } from '../log/line.js';
import type { Link, UnnamedError } from '../model/crate-error.js';
import { isTestError } from '../model/errors.js';
import { mask } from '../model/messages.js';
import type { ChangeName } from '../model/report.js';
import type { RunError } from '../model/run.js';
import { present, sortedUnique } from '../util/collections.js';
import { joined, quote } from '../util/words.js';
import {
  assertedValues,
  LEAST_WORDS_TO_BE_SPECIFIC,
  panicMessage,
  RUNTIME_CHECK,
  valuesInWords,
} from './kinds/failed-tests.js';
import { changeId, lintOf, quoteBriefly } from './kinds/kind.js';
import { crashMessage, ownerOf } from './kinds/messages.js';
import { newItemOfStd } from './new-in-std.js';

/** It covers every method that std will ever add. */
const UMBRELLA_ISSUE = '48919';
const UMBRELLA_LINTS = new Set(['unstable_name_collisions', 'deprecated']);
const SAYS_IT_CHANGED =
  /previously accepted|changed recently|will (?:become a hard error|change its meaning)|changes meaning|being phased out|no longer/;
const CITATION =
  /^ *= (?:note|help): .*?(?:rust-lang\/rust\/(?:issues|pull)\/(\d+)|issue #(\d+)|edition-guide\/([\w/-]+))/m;
/** What these errors say of any misspelt name. */
const ORDINARY_LABEL =
  /^(?:no |not |could not find|use of |maybe a |help|you might|private |did you|cannot find|unresolved|a similar|there is a|ambiguous|expected|found |constructor is not|can't be used)/;
const NAME_CODES = /^E0(?:412|422|423|425|429|430|431|432|433|531|532)$/;
const COMMON_MACRO =
  /^(?:\$crate::)?(?:e?print|write|format|assert|debug_assert|panic|vec|matches|todo|unreachable)/;
/** Errors that name an item are grouped by it already. */
const BY_MESSAGE = new Set(['generic-error', 'specific-message', 'failed-test']);

function link(key: string[], title?: string): Link {
  return { id: changeId(key), title };
}

export function linksOf(error: UnnamedError, change: ChangeName, isOfToolchain: boolean): Link[] {
  if (error.kind === 'compiler-bug') return movedLine(error);
  if (isTestError(error) && !error.spans)
    return present(
      [sameDifference, sameRuntimeMessage, sameAbort, samePanic].map((find) => find(error, change)),
    );
  return present([
    citedIssue(error),
    isOfToolchain && newItemOfStd(error, change),
    ...foretold(error),
    ...(BY_MESSAGE.has(change.kind) ? [specificNote(error), specificLabel(error), ...sameMacro(error)] : []),
    change.kind === 'specific-message' && error.headline === undefined && link(['message', error.message]),
  ]);
}

function withCode({ code }: RunError, text: string): string {
  return quoteBriefly(joined(': ', [code, text]));
}

/** An unstable feature's issue, or a page that explains the error, is about no change. */
function citedIssue(error: UnnamedError): Link | undefined {
  const { excerpt = '' } = error;
  const at = excerpt.search(SAYS_IT_CHANGED);
  const [, inAddress, bare, page] =
    (at < 0 ? undefined : CITATION.exec(excerpt.slice(lineStart(excerpt, at)))) ?? [];
  const cited = inAddress ?? bare ?? page;
  if (cited === undefined || cited === UMBRELLA_ISSUE) return undefined;
  return link(['issue', cited], specificNote(error)?.title ?? withCode(error, error.message));
}

/** The lint that warned of an error, and the errors that took its place. */
function foretold(error: UnnamedError): Link[] {
  const { foretoldBy, place, pair } = error;
  const lint = foretoldBy?.lint ?? lintOf(error);
  return present([
    lint !== undefined &&
      !UMBRELLA_LINTS.has(lint) &&
      link(['warned', lint], `${withCode(error, error.message)}, which lint ${quote(lint)} warned of`),
    foretoldBy &&
      place &&
      !lintOf(error) &&
      link(['warned-at', withoutVersion(pair.id), place.file, String(place.line)]),
  ]);
}

/** It states a rule of the language, and so names nothing of the crate's. */
function specificNote(error: UnnamedError): Link | undefined {
  const rule = error.notes
    ?.find(
      ({ text, place }) =>
        place &&
        /^note: [^`]{10,} (?:cannot|may not|(?:is|are) (?:no longer|not allowed|not permitted))\b[^`]*$/.test(
          text,
        ),
    )
    ?.text.slice('note: '.length);
  return rule === undefined ? undefined : link(['note', rule], withCode(error, rule));
}

function specificLabel(error: UnnamedError): Link | undefined {
  const { code = '', spans: [{ label = '' } = {}] = [] } = error;
  if (!NAME_CODES.test(code) || ORDINARY_LABEL.test(label) || label.split(' ').length < 4) return undefined;
  // `a struct` and `an enum` are one rule.
  return link(['label', code, mask(label).replace(/\bis an? [\w ]+, /, 'is _, ')], withCode(error, label));
}

/** One macro gives the same error for each name that it is called with. */
function sameMacro(error: UnnamedError): Link[] {
  const { code = '', message, excerpt = '', place } = error;
  const wording = [ownerOf(error).key, code, mask(message)];
  const macro = /this error originates in the (?:\w+ )?macro `([^`]+)`/.exec(excerpt)?.[1];
  return present([
    macro !== undefined && !COMMON_MACRO.test(macro) && link(['macro', ...wording, macro]),
    // Its expansions all point at its own line.
    place && message.includes('`') && link(['line', ...wording, place.file, String(place.line)]),
  ]);
}

function movedLine(error: UnnamedError): Link[] {
  const file = /^(.*):\d+$/.exec(error.signature ?? '')?.[1];
  // What follows the first words is a dump of the compiler's data, whose form changes too.
  const [words = ''] = crashMessage(error).split(/[({[]|: /, 1);
  return file === undefined ? [] : [{ ...link(['ice-in', file, mask(words)]), acrossRounds: true }];
}

const TOKEN = /'?\w+/g;
const TELLS_NOTHING = /^(?:\d\w*|[0-9a-f]{8,}|true|false|Some|None|Ok|Err)$/;
const LEAST_IN_COMMON = 4;
const LONGEST_DIFFERENCE = 60;

/** Two values that are much alike, and differ by the same words. Numbers differ for any number of reasons. */
function sameDifference(error: UnnamedError): Link | undefined {
  const values = assertedValues(error);
  if (!values) return undefined;
  const [left, right] = values;
  let [start, end] = [0, 0];
  while (start < left.length && left[start] === right[start]) start++;
  while (end < Math.min(left.length, right.length) - start && left.at(-1 - end) === right.at(-1 - end)) end++;
  const middles = values.map((value) => value.slice(start, value.length - end));
  const [ofLeft = [], ofRight = []] = values.map((value): string[] => value.match(TOKEN) ?? []);
  const words = [wordsBeyond(ofLeft, ofRight), wordsBeyond(ofRight, ofLeft)];
  const inMarksAlone = words.flat().length === 0 && middles.every((middle) => !/\w/.test(middle));
  const sides = (inMarksAlone ? middles : words.map((some) => some.join(' '))).sort();
  const isTelling = inMarksAlone || words.flat().some((word) => !TELLS_NOTHING.test(word) && word.length > 1);
  if (!isTelling || start + end < LEAST_IN_COMMON || sides.join('').length > LONGEST_DIFFERENCE)
    return undefined;
  const difference = sides
    .filter(Boolean)
    .map((side) => (side.trim() === '' ? 'spaces' : quote(side)))
    .join(' and ');
  return link(['differs-by', ...sides], `assertions differ by ${difference}: ${valuesInWords(values)}`);
}

/** Those that `words` has more often than `others`. */
function wordsBeyond(words: string[], others: string[]): string[] {
  const times = (among: string[], word: string): number => among.filter((one) => one === word).length;
  return sortedUnique(words.filter((word) => times(words, word) > times(others, word)));
}

/** A test may meet the runtime's new words as a panic, or compare them with the old ones. */
function sameRuntimeMessage(error: UnnamedError): Link | undefined {
  const unexpected = /^ *panic message: `?"(.*)"`?,?$/m.exec(error.excerpt ?? '')?.[1];
  const compared = (assertedValues(error) ?? []).flatMap((value) => value.split(/"|: /));
  const ofRuntime = [panicMessage(error), ...compared].find((text) => RUNTIME_CHECK.test(text));
  const message =
    ofRuntime ??
    (unexpected !== undefined && unexpected.split(' ').length >= LEAST_WORDS_TO_BE_SPECIFIC
      ? unexpected
      : undefined);
  return message === undefined
    ? undefined
    : link(
        ['runtime', mask(message).replace('mutably borrowed', 'borrowed')],
        `a panic now says ${quoteBriefly(message)}`,
      );
}

/** The crate's own panic comes first, and then the runtime says why it gives up. */
function sameAbort({ excerpt = '' }: UnnamedError, { kind }: ChangeName): Link | undefined {
  const why =
    kind === 'failed-test'
      ? /^(?:panic in a (?:function that cannot unwind|destructor during cleanup)|fatal runtime error: (?!stack overflow).*)/m.exec(
          excerpt,
        )?.[0]
      : undefined;
  return why === undefined ? undefined : link(['runtime', mask(why)], `tests abort: ${quoteBriefly(why)}`);
}

/** Several tests of one crate that fail at one line, in the same words. */
function samePanic(error: UnnamedError, { kind }: ChangeName): Link | undefined {
  const { place, pair } = error;
  return kind === 'failed-test' && place
    ? link(['panic-at', withoutVersion(pair.id), place.file, String(place.line), mask(panicMessage(error))])
    : undefined;
}
