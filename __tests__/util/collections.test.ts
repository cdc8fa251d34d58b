import { expect, test } from '@jest/globals';
import { compareNumerically, distinctBy, sortedDistinct } from '../../src/util/collections.js';

const ITEMS = ['pr-10 first', 'pr-9 only', 'pr-10 last'];
const keyOf = (item) => item.split(' ')[0];

test('of items with one key, distinctBy keeps the first in its place, and sortedDistinct the last in order', () => {
  expect(distinctBy(ITEMS, keyOf)).toEqual(['pr-10 first', 'pr-9 only']);
  expect(sortedDistinct(ITEMS, keyOf, compareNumerically)).toEqual(['pr-9 only', 'pr-10 last']);
});
