import { expect, test } from '@jest/globals';
import { describeLibrary } from '../../src/report/library.js';

test.each([
  [['1.4.2 1.4.3', '1.4.2 1.4.3'], '`a` 1.4.2 → 1.4.3'],
  [['0.4.2 0.5.0'], '`a` 0.4.2 → 0.5.0, a major bump'],
  [['1.0.0 1.0.0', '2.0.0 2.1.0'], '`a` with `p1` 2.0.0 → 2.1.0'],
  [['1.4.2 1.4.2', '1.4.2 1.4.2'], '`a` 1.4.2'],
  [['1.4.2 1.4.2', '2.0.0 2.0.0'], '`a`'],
  [['1.0.0 <b>'], '`a`'],
])('a library whose packages go %j is %s', (changes, words) => {
  const versions = changes.map((change, index) => {
    const [from, to] = change.split(' ');
    return { name: `p${index}`, from, to };
  });
  expect(
    describeLibrary({ subject: { kind: 'library', libraries: [{ name: 'a' }] }, builds: [{ versions }] }),
  ).toBe(words);
});
