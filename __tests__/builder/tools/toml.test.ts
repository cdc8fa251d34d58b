import { expect, test } from '@jest/globals';
import { lockedPackages } from '../../../src/builder/tools/toml.js';
import { folderOf } from '../../helpers/files.js';

const PACKAGE = '[[package]]\nname = "itoa"\nversion = "1.0.0"\nsource = "registry+https://index.example"\n';

test.each([
  `version = 4\n${PACKAGE}checksum = "5c1d"\n`,
  `${PACKAGE}[metadata]\n"checksum itoa 1.0.0 (registry+https://index.example)" = "5c1d"\n`,
])('each format of lockfile gives the checksum by which the cache knows a package: case %#', (lockfile) => {
  expect(lockedPackages(folderOf({ 'Cargo.lock': lockfile }))).toMatchObject([
    { name: 'itoa', checksum: '5c1d' },
  ]);
});
