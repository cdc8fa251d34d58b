/** A change of the API in words. Names stand between backticks. */

import type { ApiChange, Aspect } from '../../model/api-change.js';
import { figure, quote, someOf } from '../../util/words.js';

export type Effect = 'collides' | 'conflicts' | 'ambiguous';

const ASPECT_TITLES: Record<Aspect, (item: string, kind: string) => string> = {
  kind: (item) => `${item} is another kind of item`,
  parameters: (item) => `the generic parameters of ${item} changed`,
  signature: (item, kind) =>
    `the ${kind === 'function' ? 'signature' : /field|const|static/.test(kind) ? 'type' : 'definition'} of ${item} changed`,
  'non-exhaustive': (item) => `${item} is now ${quote('#[non_exhaustive]')}`,
  'private-fields': (item) => `${item} now has private fields`,
  required: (item) => `${item} must now be implemented`,
  unsafe: (item) => `${item} is now unsafe`,
  const: (item) => `${item} is no longer ${quote('const')}`,
  dyn: (item) => `${item} can no longer be used with ${quote('dyn')}`,
  bounds: (item) => `the bounds of ${item} changed`,
  arms: (item) => `the rules of ${item} changed`,
  'needs-feature': (item) => `${item} now needs a feature`,
};

export function describeApiChange(change: ApiChange, effect?: Effect): string {
  const { what, kind, path, owner = '', trait = '', aspect, provides = [], isRequired, after = '' } = change;
  const item = quote(kind === 'macro' ? `${path}!` : path);
  if (effect === 'collides')
    return `the new ${item} collides with ${kind === 'function' && owner !== '' ? 'a method' : 'an item'} of the same name`;
  if (effect)
    return `the new ${item} ${effect === 'conflicts' ? 'conflicts with another impl' : 'leaves a type ambiguous'}`;
  if (kind === 'feature') return `feature ${item} was removed`;
  if (kind === 'default')
    return `${provides.length > 1 ? 'features' : 'feature'} ${someOf(provides.map(quote), 3)} ${provides.length > 1 ? 'are' : 'is'} no longer on by default`;
  if (kind === 'dependency')
    return `the library now takes ${quote(`${path} ${after}`)}, whose types are in its API`;
  if (aspect) return ASPECT_TITLES[aspect](item, kind);
  if (what === 'deprecated') return `${item} is deprecated`;
  if (what === 'added' && !isRequired) return `${item} is new`;
  if (what === 'added')
    return kind === 'variant'
      ? `${item} is a new variant`
      : kind === 'struct_field'
        ? `${item} is a new field`
        : ASPECT_TITLES.required(item, kind);
  if (kind !== 'impl') return `${item} was removed`;
  // With arguments, the type may still have the trait for others.
  const isPlain = path.startsWith(`impl ${trait} for ${owner}`);
  return isPlain ? `${quote(owner)} no longer implements ${quote(trait)}` : `${item} was removed`;
}

/** For a row that stands for all that one macro call made. */
export function withTheRest(title: string, others: number): string {
  return others > 0 ? `${title}, with ${figure(others)} more from the same macro call` : title;
}
