/** What a change does to one item of a library's API. */

import * as z from 'zod/mini';
import { flag, text, texts } from '../util/schemas.js';
import { placeSchema } from './run.js';

/** How an item that is still there changed. */
export const ASPECTS = [
  'kind',
  'parameters',
  'signature',
  'non-exhaustive',
  'private-fields',
  'required',
  'unsafe',
  'const',
  'dyn',
  'bounds',
  'arms',
  'needs-feature',
] as const;
export type Aspect = (typeof ASPECTS)[number];

export const apiChangeSchema = z.object({
  what: z.enum(['removed', 'added', 'changed', 'deprecated']),
  /** Rustdoc's kind of item, such as `function` or `impl`; or of the manifest, `feature`, `default` or `dependency`. */
  kind: z.string(),
  package: z.string(),
  /** Within the package, as `json::parse` or `Stack::pop`. Of an impl, its header. */
  path: z.string(),
  /** Every public path, each from its crate's name. */
  paths: texts,
  /** The type or the trait that it is a member of. Of an impl, the type that it is for. */
  owner: text,
  trait: text,
  /** The members of an impl or a trait, a dependency's types in the API, or the features that are no longer on by default. */
  provides: texts,
  aspect: z.optional(z.enum(ASPECTS)),
  /** The types that are in its signature on one side alone. */
  involves: texts,
  /** Tells this change from a later one to the same item. */
  after: text,
  /** It was added, and every user of its owner has to deal with it. */
  isRequired: flag,
  /** An impl for a type that is not the library's. */
  isForeign: flag,
  /** The documentation does not show it. */
  hidden: flag,
  /** It went with the default features, and not by a change of its own. */
  byDefaultFeatures: flag,
  /** The same for the items that one macro call makes. */
  family: text,
  /** The line to point at, after the change; and the first and last lines of the item, if it is still there. */
  place: z.optional(placeSchema),
  lines: z.optional(z.tuple([z.number(), z.number()])),
});
export type ApiChange = z.infer<typeof apiChangeSchema>;

export const apiSchema = z.object({
  changes: z.array(apiChangeSchema),
  /** How many more there were than a plan holds. */
  leftOut: z.optional(z.number()),
  /** Packages of which only the manifest was compared. */
  unknown: z.optional(z.array(z.object({ package: z.string(), why: z.string() }))),
  /** Rustdoc gave nothing at all. */
  isUnread: flag,
});
export type Api = z.infer<typeof apiSchema>;

/** The item's own name. */
export function lastSegment(path: string): string {
  return path.slice(path.lastIndexOf(':') + 1);
}

/** Code that used it rightly may no longer compile. An addition can collide too, but only by chance. */
export function isBreaking({ what, isRequired }: ApiChange): boolean {
  return what === 'removed' || what === 'changed' || isRequired === true;
}

export function isGone({ what, aspect }: ApiChange): boolean {
  return what === 'removed' || aspect === 'needs-feature';
}
