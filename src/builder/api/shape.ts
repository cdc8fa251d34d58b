/** What users can count on in one item, and how that differs between two sides. */

import { isDeepStrictEqual } from 'node:util';
import type { Aspect } from '../../model/api-change.js';
import { field, listAt } from '../tools/toml.js';
import { Doc, hasAttribute, variantOf, type Item } from './json.js';
import type { Entry } from './surface.js';
import { TypePrinter } from './types.js';

export interface Shape {
  /** How many parameters users have to give. */
  parameters: number;
  signature: string;
  /** To lose one of these is a change, and to gain one is not. */
  promises: [Aspect, string][];
  /** To gain one of these is a change. */
  demands: [Aspect, string][];
}

type NewPrinter = (doc: Doc) => TypePrinter;

function flag(holds: unknown, aspect: Aspect): [Aspect, string][] {
  return holds === true ? [[aspect, '']] : [];
}

/** `?Sized` allows more, and any other bound less. */
export function boundsShape(predicates: string[]): Pick<Shape, 'promises' | 'demands'> {
  const some = (allowsMore: boolean): [Aspect, string][] =>
    predicates.filter((bound) => bound.includes(': ?') === allowsMore).map((bound) => ['bounds', bound]);
  return { promises: some(true), demands: some(false) };
}

export function hasPrivateFields(item: Item): boolean {
  const shape = field(item.inner, 'kind');
  return (
    field(variantOf(shape)[1], 'has_stripped_fields', 'fields_stripped') === true ||
    listAt(shape, 'tuple').includes(null)
  );
}

export function isNonExhaustive(item: Item): boolean {
  return hasAttribute(item, 'non_exhaustive');
}

/** A trait's member that every impl has to have. */
export function mustBeImplemented({ kind, inner }: Item): boolean {
  return kind === 'function'
    ? field(inner, 'has_body') === false
    : field(inner, ...(kind === 'assoc_type' ? ['type', 'default'] : ['value', 'default'])) === undefined;
}

/** One for each impl that has a method of this name, and else one. */
export function shapesOf({ item, parent, versions }: Entry, newPrinter: NewPrinter): Shape[] {
  if (!item) return [];
  if (versions)
    return versions.map(({ item: method, impl }) => {
      const printer = newPrinter(impl.doc);
      const type = printer.enterImpl(impl);
      const shape = shapeOf(method, printer, field(impl.inner, 'generics'));
      return { ...shape, signature: `${type} ${shape.signature}` };
    });
  const printer = newPrinter(item.doc);
  for (const owner of [parent?.parent?.item, parent?.item]) printer.declare(field(owner?.inner, 'generics'));
  const shape = shapeOf(item, printer);
  if (parent?.kind !== 'trait') return [shape];
  // An impl has to match its trait, so there a promise binds too.
  const isUnsafe = shape.demands.some(([aspect]) => aspect === 'unsafe');
  return [
    {
      ...shape,
      signature: `${isUnsafe ? 'unsafe ' : ''}${shape.signature}`,
      demands: [...shape.demands, ...flag(mustBeImplemented(item), 'required')],
    },
  ];
}

function shapeOf(item: Item, printer: TypePrinter, outerGenerics?: unknown): Shape {
  const { kind, inner } = item;
  const generics = field(inner, 'generics');
  const header = field(inner, 'header');
  const parameters = kind === 'function' ? 0 : printer.declare(generics);
  const signature = signatureOf(item, printer);
  const { promises, demands } = boundsShape([
    ...printer.predicates(outerGenerics),
    ...printer.predicates(generics),
  ]);
  const isClosed = isNonExhaustive(item) && !hasPrivateFields(item);
  return {
    parameters,
    signature,
    promises: [
      ...promises,
      ...flag(field(header, 'is_const', 'const'), 'const'),
      ...flag(field(inner, 'is_dyn_compatible', 'is_object_safe'), 'dyn'),
      ...(kind === 'macro' ? armsOf(String(inner)) : []),
    ],
    demands: [
      ...(kind === 'struct'
        ? flag(isClosed || hasPrivateFields(item), 'private-fields')
        : flag(isClosed, 'non-exhaustive')),
      ...flag(field(header ?? inner, 'is_unsafe', 'unsafe'), 'unsafe'),
      ...demands,
    ],
  };
}

function signatureOf({ doc, kind, inner }: Item, printer: TypePrinter): string {
  const bounds = (): string => printer.bounds(listAt(inner, 'bounds')).sort().join(' + ');
  const shape = field(inner, 'kind');
  switch (kind) {
    case 'function':
      return `${field(field(inner, 'header'), 'is_async', 'async') === true ? 'async ' : ''}fn${printer.signature(printer.argumentsAsParameters(inner))}`;
    case 'struct_field':
      return printer.type(inner);
    case 'variant':
      return `${variantOf(shape)[0]}(${doc
        .itemsAt(shape, 'tuple')
        .map((part) => printer.type(part.inner))
        .join(', ')})`;
    case 'trait':
    case 'assoc_type':
      return bounds();
    case 'type_alias':
      return printer.type(field(inner, 'type'));
    case 'constant':
    case 'static':
    case 'assoc_const':
      return printer.type(field(inner, 'type')).replaceAll("'static ", '');
    default:
      return '';
  }
}

/** Rustdoc prints each arm's pattern, and `{ ... }` for its body. What a variable is called does not count. */
function armsOf(printed: string): [Aspect, string][] {
  return printed
    .slice(printed.indexOf('{') + 1)
    .split('{ ... }')
    .slice(0, -1)
    .map((arm) => ['arms', arm.replace(/^\W*?[([{]|[)\]}]\s*=>\s*$|(?<=\$)\w+|\s/g, '')]);
}

/** Nothing if all that could be counted on still holds. */
export function howItChanged(before: Shape[], after: Shape[]): Aspect | undefined {
  const beyond = (these: [Aspect, string][], those: [Aspect, string][]): Aspect | undefined =>
    these.find((one) => !those.some((other) => isDeepStrictEqual(one, other)))?.[0];
  const between = (old: Shape, now: Shape): Aspect | undefined =>
    old.parameters !== now.parameters
      ? 'parameters'
      : old.signature !== now.signature
        ? 'signature'
        : (beyond(now.demands, old.demands) ?? beyond(old.promises, now.promises));
  const lost = before.find((old) => after.every((now) => between(old, now) !== undefined));
  const closest = after.find((now) => now.signature === lost?.signature) ?? after[0];
  return lost && closest && between(lost, closest);
}
