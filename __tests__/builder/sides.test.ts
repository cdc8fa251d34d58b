/** What the two sides are, and what each is called. */
import { expect, test } from '@jest/globals';
import { differenceOf } from '../../src/builder/library/config-changes.js';
import { chooseBase } from '../../src/builder/plan/base.js';
import { whoSeesTheChange } from '../../src/builder/plan/unchanged.js';
import { labelsFor } from '../../src/builder/plan/versions.js';
import { CRATES_IO } from '../../src/builder/tools/cargo.js';
import { loadConfig } from '../../src/config/config-file.js';
import { fileOf } from '../helpers/files.js';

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

test.each([
  ['1.3.0', '^1.1', '1.3.0'],
  ['2.0.0', '^1.1', '1.2.0'],
  ['1.3.0-dev', '^1.1', '1.2.0'],
  ['1.3.0', '=1.2.0', '1.2.0'],
])('version %s is offered to a dependent that asks for %s as %s', (version, requirement, label) => {
  const members = ['stack', 'stack-macros'].map((name) => ({ name, version }));
  const uses = [{ name: 'stack', version: '1.2.0', source: CRATES_IO, requirements: [requirement] }];
  expect(Object.fromEntries(labelsFor(members, uses))).toEqual({ stack: label, 'stack-macros': label });
});

test('a pull request that takes a dependent off the list is remarked on', () => {
  const config = (text) => loadConfig(fileOf('config.yml', text));
  expect(
    differenceOf(config('dependents: [app, tool]'), config('dependents: [{ name: app, command: "true" }]')),
  ).toEqual([
    { list: 'dependents', entry: 'app', what: 'changed' },
    { list: 'dependents', entry: 'tool', what: 'removed' },
  ]);
});
