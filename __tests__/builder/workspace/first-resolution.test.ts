import { expect, test } from '@jest/globals';
import { removeDevDependencies } from '../../../src/builder/workspace/first-resolution.js';

test('a dev-dependency that is set aside takes the features that name it along', () => {
  const manifest = {
    'dev-dependencies': { gone: '1', kept: '1' },
    features: { std: ['gone/std', 'kept/std'] },
  };
  removeDevDependencies(manifest, ['gone']);
  expect(manifest).toEqual({ 'dev-dependencies': { kept: '1' }, features: { std: ['kept/std'] } });
});
