import { expect, test } from '@jest/globals';
import { isOfShare, namedOfShare } from '../../../src/builder/choose/shares.js';

test('together, the shares have each dependent once', () => {
  const all = [...'abcdefghijk'].map((name) => ({ id: name, name }));
  const shares = [1, 2, 3].map((part) => ({ part, of: 3 }));
  for (const ofShare of [
    (share) => namedOfShare(all, share),
    (share) => all.filter((one) => isOfShare(one, share)),
  ])
    expect(shares.flatMap(ofShare).sort((a, b) => a.id.localeCompare(b.id))).toEqual(all);
});
