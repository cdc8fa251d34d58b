import { expect, test } from '@jest/globals';
import { defaultBase } from '../../../src/builder/library/base.js';

/** On a branch, at a merge of `head` into `tip`. */
const ANSWERS = {
  'cat-file commit HEAD': 'tree files\nparent tip\nparent head\n\nparent of a subject',
  'branch --show-current': 'topic',
  'symbolic-ref --short refs/remotes/origin/HEAD': 'origin/main',
  'merge-base HEAD origin/main': 'fork',
};
const git = async (...args) => ANSWERS[args.join(' ')] ?? 'another commit';

test.each([
  ["a pull request's merge", { base: 'old', head: 'head' }, 'tip'],
  ['a branch', {}, 'fork'],
])("from git's answers, the base of %s is found", async (_, event, base) => {
  expect(await defaultBase('', '', event, git)).toBe(base);
});
