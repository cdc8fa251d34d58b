import { expect, test } from '@jest/globals';
import { describeTarget, targetFlags, targetsOf } from '../../../src/builder/plan/targets.js';
import { APP, targetsBut } from '../../helpers/packages.js';

test('a library is compiled again for its tests, and a program only with the features that it needs', () => {
  const plain = ['app (lib)', 'app (lib test)', 'app (test "it")', 'app (bench "speed")'];
  expect(targetsOf(APP, []).map(describeTarget)).toEqual(plain);
  expect(targetsOf(APP, ['app/cli']).map(describeTarget)).toContain('app (bin "tool")');
});

test.each([
  ['nothing', '--all-targets'],
  ['app (bench "speed")', '--lib --tests'],
  ['app (test "it")', '--lib --bench=speed'],
])('to leave out %s, cargo is given %s', (name, flags) => {
  const all = targetsBut();
  const leftOut = all.filter((one) => describeTarget(one) === name);
  expect(targetFlags(all, leftOut).join(' ')).toBe(flags);
});
