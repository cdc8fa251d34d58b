import { expect, test } from '@jest/globals';
import { mergeFeatureSets } from '../../../src/builder/api/feature-sets.js';

const change = (what, path) => ({ what, kind: 'function', package: 'stack', path });
const merged = (bySet) => mergeFeatureSets(new Map(Object.entries(bySet)) as never, false);

test('what only a new feature takes away is no removal', () => {
  const [always, withIt, added] = [
    change('removed', 'always'),
    change('removed', 'with_it'),
    change('added', 'fresh'),
  ];
  expect(merged({ all: [always, withIt, added], earlier: [always], default: [] })).toEqual([always, added]);
});

test('an item that a feature brings back now needs that feature', () => {
  expect(merged({ all: [], default: [change('removed', 'gated')] })).toMatchObject([
    { path: 'gated', aspect: 'needs-feature' },
  ]);
});
