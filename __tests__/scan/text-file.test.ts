import { expect, test } from '@jest/globals';
import { TextFile } from '../../src/scan/text-file.js';
import { folderOf } from '../helpers/files.js';

test('texts come back whole as the memory grows, and once they have gone to the scratch file', () => {
  const MiB = 1024 * 1024;
  const texts = [10, MiB, 10, 12 * MiB, ...Array(4).fill(9 * MiB), 10].map((length, index) =>
    `é${index}`.padEnd(length, '.'),
  );
  const file = new TextFile(folderOf());
  const numbers = texts.map((text) => file.add(text));
  expect(numbers.filter((number) => file.get(number) !== texts[number])).toEqual([]);
});
