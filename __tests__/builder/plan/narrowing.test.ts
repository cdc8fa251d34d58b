import { expect, test } from '@jest/globals';
import { largestWorkingSet } from '../../../src/builder/plan/narrowing.js';

test('of features that exclude each other, all that work together are kept', async () => {
  expect(await largestWorkingSet([1, 2, 3, 4, 5, 6], async (some) => !some.includes(4))).toEqual([
    1, 2, 3, 5, 6,
  ]);
});
