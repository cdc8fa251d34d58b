import { expect, test } from '@jest/globals';
import { runSchema, withVerdict } from '../../src/model/run.js';
import { Store } from '../../src/scan/run-store.js';
import { folderOf } from '../helpers/files.js';

test('every field that is declared comes back from the store', () => {
  const run = {
    ...Object.fromEntries(Object.keys(runSchema.shape).map((field) => [field, `the ${field}`])),
    errors: [
      { kind: 'other', excerpt: 'first' },
      { kind: 'other', excerpt: 'second' },
    ],
    binaries: [{ name: 'it' }],
  };
  expect(new Store(folderOf()).keep(run).open()).toMatchObject(run);
});

test('a run that is judged otherwise loses what its verdict said, and keeps any other field', () => {
  const run = { class: 'genuine', cause: 'lint', rule: 'lint', errors: [], log: 'a.log', addedLater: 1 };
  const verdict = { class: 'incomplete', cause: 'not-tested', rule: 'not-tested' };
  expect(withVerdict(run, verdict)).toEqual({ ...verdict, log: 'a.log', addedLater: 1 });
});
