import { expect, test } from '@jest/globals';
import { chooseBase } from '../../../src/builder/plan/base.js';

test.each([
  [
    "a pull request's merge is compared with its first parent",
    { base: 'old', head: 'head' },
    { commit: 'tip' },
  ],
  [
    'a checkout of its head, with the base that the event names',
    { base: 'old', head: 'other' },
    { commit: 'old' },
  ],
  ['a push, with the commit before it', { before: 'abc' }, { commit: 'abc' }],
  ["a branch's first push, with where it left", { before: '000' }, { mergeBaseWith: 'main' }],
  ['a branch, with where it left the default one', {}, { mergeBaseWith: 'main' }],
  ['the default branch, with HEAD', { defaultBranch: 'topic' }, { commit: 'HEAD' }],
])('%s', (_, event, base) => {
  expect(
    chooseBase({ event, parents: ['tip', 'head'], currentBranch: 'topic', defaultBranch: 'main' }),
  ).toEqual(base);
});
