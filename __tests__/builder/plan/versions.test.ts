import { expect, test } from '@jest/globals';
import { labelsFor } from '../../../src/builder/plan/versions.js';
import { CRATES_IO } from '../../../src/builder/tools/cargo.js';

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
