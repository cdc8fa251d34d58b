/** What is built of a dependent, and in which order. */
import { describe, expect, test } from '@jest/globals';
import { firstShowing } from '../../src/builder/plan/bisection.js';
import { chooseFeatures, featureFlags } from '../../src/builder/plan/features.js';
import { largestWorkingSet } from '../../src/builder/plan/narrowing.js';
import { otherSpelling } from '../../src/builder/sources/registry.js';
import { removeDevDependencies } from '../../src/builder/workspace/first-resolution.js';
import { nextBuild } from '../../src/compare/trial.js';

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

  test('all that work together are kept', async () => {
    expect(await largestWorkingSet([1, 2, 3, 4, 5, 6], async (some) => !some.includes(4))).toEqual([
      1, 2, 3, 5, 6,
    ]);
  });
});

test('a dev-dependency that is set aside takes the features that name it along', () => {
  const manifest = {
    'dev-dependencies': { gone: '1', kept: '1' },
    features: { std: ['gone/std', 'kept/std'] },
  };
  removeDevDependencies(manifest, ['gone']);
  expect(manifest).toEqual({ 'dev-dependencies': { kept: '1' }, features: { std: ['kept/std'] } });
});

test.each(['perhaps you meant:      serde_json', 'help: packages with similar names: serde, serde_json'])(
  "cargo's %s gives a crate's real spelling",
  (complaint) => expect(otherSpelling('serde-json', complaint)).toBe('serde_json'),
);

describe('the next build', () => {
  const stored = (run) => ({ ...run, open: () => run });
  const pairOf = (cause) => ({
    outcome: 'regressed',
    start: stored({ class: 'success', cause: 'none' }),
    end: stored({ class: 'genuine', cause }),
  });
  const broken = { start: ['success'], end: ['genuine'], pair: pairOf('compile-error') };

  test.each([
    ['is the end, first', {}, { side: 'end', round: 1 }],
    ['is none after a pass', { end: ['success'] }, undefined],
    ['is the start after a failure', { end: ['genuine'] }, { side: 'start', round: 1 }],
    ['is none after an error that shows the library', { ...broken, isTied: true }, undefined],
    ['is from an empty folder after any other', broken, { side: 'end', round: 1, fromEmpty: true }],
    ['is none after that', { ...broken, isMadeSureOf: true }, undefined],
    [
      'is a second round after a failed test',
      { ...broken, pair: pairOf('test-failure') },
      { side: 'end', round: 2, fromEmpty: true },
    ],
  ])('%s', (_, soFar, next) => {
    expect(nextBuild({ start: [], end: [], isTied: false, isMadeSureOf: false, ...soFar } as never)).toEqual(
      next,
    );
  });
});

describe('bisecting', () => {
  const commits = [...Array(64).keys()];

  test('finds any of 64 commits in six builds', async () => {
    for (const culprit of commits) {
      let builds = 0;
      const found = await firstShowing(
        commits,
        async (commit) => (builds++, commit >= culprit ? 'yes' : 'no'),
      );
      expect([found, builds]).toEqual([{ step: culprit, orEarlier: 0 }, 6]);
    }
  });

  test('passes over a commit that does not build, and says so if it may be the one', async () => {
    const skipping = (unbuilt) =>
      firstShowing(commits, async (commit) => (commit === unbuilt ? 'unknown' : commit >= 40 ? 'yes' : 'no'));
    expect([await skipping(31), await skipping(39)]).toEqual([
      { step: 40, orEarlier: 0 },
      { step: 40, orEarlier: 1 },
    ]);
  });
});
