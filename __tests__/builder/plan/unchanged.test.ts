import { expect, test } from '@jest/globals';
import { whoSeesTheChange } from '../../../src/builder/plan/unchanged.js';

test.each([
  ['nothing', {}, [], 'no one'],
  ['a file that is not published', { filesDigest: 'other' }, [], 'by path or git'],
  ['a package', { digest: 'other' }, [], 'anyone'],
  ['perhaps a folder outside the repository', { neighbours: ['../tool'] }, [], 'anyone'],
  ['perhaps a published file that git ignores', {}, ['src/generated.rs'], 'anyone'],
])('a change of %s is seen by %#', (_, changed, ignoredFiles, who) => {
  const start = { digest: 'same', filesDigest: 'same', neighbours: [] };
  expect(whoSeesTheChange({ start, end: { ...start, ...changed }, ignoredFiles })).toBe(who);
});
