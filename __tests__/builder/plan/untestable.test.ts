import { expect, test } from '@jest/globals';
import { mayBeLeftBehind, whyUntestable } from '../../../src/builder/plan/untestable.js';

const PASSED = { class: 'success', cause: 'none' };
const HUNG = { class: 'infra', cause: 'timeout' };
const errorIn = (name) => ({
  class: 'genuine',
  cause: 'compile-error',
  errors: [{ package: { name }, evidence: { text: 'error: wrong' } }],
});

test.each([
  ['regressed', { outcome: 'regressed' }, PASSED, false, undefined],
  ['hangs only with the change', { outcome: 'inconclusive', end: HUNG }, PASSED, false, undefined],
  ['does so, and was only a guess', { outcome: 'inconclusive', end: HUNG }, PASSED, true, 'timeout'],
  [
    'never compiled',
    { outcome: 'inconclusive', gap: 'nothing-compiled', end: errorIn('app') },
    errorIn('app'),
    false,
    'it compiled on neither side (error: wrong)',
  ],
])('why a dependent that %s is passed over', (_, pair, start, isAGuess, why) => {
  expect(whyUntestable({ ...pair, start }, start, isAGuess)).toBe(why);
});

const unresolved = (excerpt) => ({ step: 'prepare', errors: [{ excerpt }] });

test.each([
  ['its own code fails on both sides', 'still-failing', errorIn('app'), false, true],
  ['only its tests do', 'still-failing', errorIn('app'), true, false],
  ['the library does', 'still-failing', errorIn('stack'), false, false],
  ['it regressed', 'regressed', errorIn('app'), false, false],
  [
    'it asks for a feature that is gone',
    'still-failing',
    unresolved('but `stack` does not have that feature'),
    true,
    true,
  ],
  ['it cannot be resolved for another reason', 'still-failing', unresolved('is yanked'), true, false],
])('whether a dependent may be left behind if %s', (_, outcome, start, builtWhatItShips, mayBe) => {
  expect(mayBeLeftBehind({ outcome }, start, builtWhatItShips, ['stack'])).toBe(mayBe);
});
