import { describe, expect, test } from '@jest/globals';
import { firstShowing } from '../../../src/builder/plan/bisection.js';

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
