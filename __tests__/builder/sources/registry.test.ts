import { expect, test } from '@jest/globals';
import { otherSpelling } from '../../../src/builder/sources/registry.js';

test.each(['perhaps you meant:      serde_json', 'help: packages with similar names: serde, serde_json'])(
  "cargo's %s gives a crate's real spelling",
  (complaint) => expect(otherSpelling('serde-json', complaint)).toBe('serde_json'),
);
