import { describe, expect, test } from '@jest/globals';
import { chooseFeatures, featureFlags } from '../../../src/builder/plan/features.js';

describe('features', () => {
  const stack = { name: 'stack', rename: 'pile', optional: true };
  const choose = (features, targets = []) =>
    chooseFeatures(
      { name: 'app', features, targets, dependencies: [stack, { name: 'heavy', optional: true }] } as never,
      [stack] as never,
    );

  test('the fewest that turn the library on come first, and those that forward to it after', () => {
    expect(choose({ full: ['with', 'extra'], with: ['dep:pile'], extra: ['pile?/extra'] })).toEqual({
      features: ['app/with'],
      moreFeatures: ['app/extra', 'app/full'],
      testsMoreFeatures: true,
    });
  });

  test("a target's required features are on, and none that needs nightly or takes code away", () => {
    const features = { cli: ['dep:heavy'], other: ['dep:heavy'], nightly: [], 'no-std': [] };
    expect(choose(features, [{ 'required-features': ['cli'] }]).moreFeatures).toEqual(['app/cli']);
  });

  test('the package in whose folder cargo runs is not named, which edition 2018 refuses', () => {
    expect(featureFlags(['app/with', 'other/with'], 'app')).toEqual(['--features=with,other/with']);
  });
});
