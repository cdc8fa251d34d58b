import { expect, test } from '@jest/globals';
import { earlierLines } from '../../../src/builder/choose/likely.js';

test('of earlier releases, the newest of each line is searched', () => {
  expect(earlierLines(['0.9.1', '0.9.4', '1.0.0', '1.4.0', '2.0.0-rc.1', '2.0.0', '2.1.0'], '2.1.0')).toEqual(
    ['1.4.0', '0.9.4'],
  );
});
