import { describe, expect, test } from '@jest/globals';
import { nextBuild } from '../../src/compare/trial.js';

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
