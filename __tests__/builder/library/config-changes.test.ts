import { expect, test } from '@jest/globals';
import { differenceOf } from '../../../src/builder/library/config-changes.js';
import { loadConfig } from '../../../src/config/config-file.js';
import { fileOf } from '../../helpers/files.js';

test('a pull request that takes a dependent off the list is remarked on', () => {
  const config = (text) => loadConfig(fileOf('config.yml', text));
  expect(
    differenceOf(config('dependents: [app, tool]'), config('dependents: [{ name: app, command: "true" }]')),
  ).toEqual([
    { list: 'dependents', entry: 'app', what: 'changed' },
    { list: 'dependents', entry: 'tool', what: 'removed' },
  ]);
});
