import { describe, expect, test } from '@jest/globals';
import {
  largestWorkingSet,
  targetsNeedingNightly,
  withoutOldFailures,
} from '../../../src/builder/plan/narrowing.js';
import { describeTarget } from '../../../src/builder/plan/targets.js';
import { FIRST_PASS, SELECTION, targetsBut } from '../../helpers/packages.js';

test('of features that exclude each other, all that work together are kept', async () => {
  expect(await largestWorkingSet([1, 2, 3, 4, 5, 6], async (some) => !some.includes(4))).toEqual([
    1, 2, 3, 5, 6,
  ]);
});

const BENCH = 'app (bench "speed")';
const passing = { pass: FIRST_PASS, built: targetsBut(), errors: [], testsFailed: false };
const failingIn = (name, code = 'E0432') => ({
  ...passing,
  built: targetsBut(name),
  errors: [{ code, message: 'wrong', target: targetsBut().find((one) => describeTarget(one) === name) }],
});

test('a benchmark that needs nightly is set aside, and a library never is', () => {
  const setAside = (result) => targetsNeedingNightly(SELECTION, result).map(({ name }) => name);
  expect(
    [failingIn(BENCH, 'E0554'), failingIn(BENCH), failingIn('app (lib)', 'E0554')].map(setAside),
  ).toEqual([[BENCH], [], []]);
});

describe('what fails on both sides', () => {
  const narrowed = (start, end, outcome = 'still-failing') =>
    withoutOldFailures(
      { ...SELECTION, moreFeatures: ['app/cli'], testsMoreFeatures: true },
      { outcome },
      start,
      end,
    );

  test('is set aside with its error', () => {
    expect(narrowed([failingIn(BENCH)], [failingIn(BENCH)]).setAside).toEqual([
      { kind: 'target', name: BENCH, why: 'wrong' },
    ]);
  });

  test('stays if it is shipped, if it compiles on one side, or if the dependent regressed', () => {
    expect([
      narrowed([failingIn('app (lib)')], [failingIn('app (lib)')]),
      narrowed([passing], [failingIn(BENCH)]),
      narrowed([failingIn(BENCH)], [passing]),
      narrowed([failingIn(BENCH)], [failingIn(BENCH)], 'regressed'),
    ]).toEqual([undefined, undefined, undefined, undefined]);
  });

  test('is no longer tested with the features that we added, if its tests pass without them', () => {
    const failing = { ...passing, testsFailed: true };
    expect(narrowed([passing, failing], [passing, failing])).toMatchObject({
      testsMoreFeatures: false,
      setAside: [{ kind: 'tests', name: 'app/cli' }],
    });
    expect(narrowed([failing, failing], [failing, failing])).toBeUndefined();
  });
});
