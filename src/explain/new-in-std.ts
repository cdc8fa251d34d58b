/** A new method or constant of std takes the place of a crate's own, and the error may then be of any kind. */

import { isInStd } from '../log/cargo/paths.js';
import { idsOf, type CrateError, type Link, type UnnamedError } from '../model/crate-error.js';
import type { ChangeName } from '../model/report.js';
import { quote } from '../util/words.js';
import { changeId } from './kinds/kind.js';
import { callEndingAt, family, isEverydayMethod, lastCall, marked } from './kinds/rust-names.js';

const NEW_IN_STD = 'new-in-std';
const NAMES_ITS_ITEM = new Set(['call-into-std', 'result-of-call']);
const BY_MESSAGE = new Set(['generic-error', 'specific-message', 'missing-from-std', 'inference']);
/** What is underlined has a type that no longer fits. */
const OF_A_TYPE = /^E0(?:271|277|308|368|369|507|599|600|604|605|606|608|609|610|614|618)$/;

export function newItemOfStd(error: UnnamedError, { kind, item }: ChangeName): Link | undefined {
  const link = (name: string, isWeak?: true): Link => ({
    id: changeId([NEW_IN_STD, family(name)]),
    title: `std's new ${quote(name)} hides the crate's own`,
    isWeak,
  });
  const { collides, lint } = error.foretoldBy ?? {};
  const named = NAMES_ITS_ITEM.has(kind) ? item?.split('::').at(-1) : undefined;
  const certain = named ?? collides ?? (lint === 'unstable_name_collisions' ? citedInStd(error) : undefined);
  if (certain !== undefined) return link(certain);
  if (!BY_MESSAGE.has(kind)) return undefined;
  const met = [
    ...(OF_A_TYPE.test(error.code ?? '') ? madeBy(error) : []),
    citedInStd(error),
    calledAtTheMark(error),
  ].find((name) => name !== undefined && !isEverydayMethod(name));
  return met === undefined ? undefined : link(met, true);
}

/** Two new methods can give one message. So where some error proves the method, that names the change and the message joins nothing. */
export function withNewItemsNamed(errors: CrateError[]): CrateError[] {
  const linkOf = ({ links }: CrateError): Link | undefined =>
    links.find(({ id }) => id.startsWith(`${NEW_IN_STD}:`));
  const proven = new Set(errors.map(linkOf).flatMap((link) => (link && !link.isWeak ? link.id : [])));
  return errors.map((error) => {
    const { id, title } = linkOf(error) ?? {};
    if (id === undefined || title === undefined || !proven.has(id) || !BY_MESSAGE.has(error.change.kind))
      return error;
    const others = idsOf(error).filter((other) => other !== id);
    return {
      ...error,
      change: { id, title, kind: error.change.kind },
      links: [{ id }, ...others.map((other): Link => ({ id: other, isWeak: true }))],
    };
  });
}

/** A note leads into std, to the method whose bound is not met or that takes its receiver. */
function citedInStd({ notes = [] }: UnnamedError): string | undefined {
  const note = notes.find(
    ({ text, place }) =>
      /required by a bound in|takes ownership of the receiver/.test(text) && isInStd(place?.file),
  );
  return /`.*?::([a-z_]\w*)`/.exec(note?.text ?? '')?.[1];
}

/** The calls and constants that what is underlined ends in, or that stand just before it. */
function madeBy({ spans = [], excerpt = '' }: UnnamedError): (string | undefined)[] {
  const expressions = spans.flatMap((span) => [
    marked(span),
    span.source.slice(0, span.from).replace(/\.$| +$/, ''),
  ]);
  // In a chain with one call on each line, that is the line above.
  const quoted = [...excerpt.matchAll(/^ *\d+ \| [|/ ]*(.*)/gm)].map(([, source = '']) => source);
  const at = quoted.findIndex((source) => source.startsWith('.') && spans[0]?.source.endsWith(source));
  return [...expressions, quoted[at - 1] ?? ''].map((expression) => {
    const call = lastCall(expression);
    return call && (call.qualifier !== undefined || expression.includes(`.${call.name}`))
      ? call.name
      : /::([A-Z][A-Z\d_]+)$/.exec(expression)?.[1];
  });
}

function calledAtTheMark({ spans = [] }: UnnamedError): string | undefined {
  return spans
    .map(
      (span) =>
        lastCall(marked(span))?.name ??
        (span.source[span.from - 1] === '.' ? callEndingAt(marked(span))?.name : undefined),
    )
    .find(Boolean);
}
