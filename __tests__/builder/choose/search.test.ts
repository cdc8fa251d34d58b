import { expect, test } from '@jest/globals';
import { queriesOf, rankByWords } from '../../../src/builder/choose/search.js';
import { readContents } from '../../../src/builder/choose/words.js';
import { folderOf } from '../../helpers/files.js';

const contentsOf = (files, dependency = 'arena = "1.2"') =>
  readContents(
    folderOf({ 'Cargo.toml': `[package]\nname = "app"\n[dependencies]\n${dependency}\n`, ...files }),
  );

function ranked(change, sources: Record<string, string>, dependency?) {
  const candidates = Object.entries(sources).map(([candidate, source]) => ({
    candidate,
    words: new Set(contentsOf({ 'tests/it.rs': source }, dependency).words.split(' ')),
  }));
  return rankByWords(
    candidates,
    queriesOf({ package: 'arena', what: 'removed', kind: 'function', ...change }),
  );
}

test('a common word counts only beside its owner', () => {
  const change = { path: 'Arena::new', paths: ['arena::Arena::new'], owner: 'Arena' };
  expect(
    ranked(change, { stranger: 'Vec::new()', near: 'fn f(_: Arena) { Vec::new() }', user: 'Arena::new()' }),
  ).toMatchObject([{ candidate: 'user', mention: 'Arena::new' }, { candidate: 'near' }]);
});

test('a use is found through a renamed dependency, and in a list of imports', () => {
  const sources = { other: 'use pool::other; fn get() {}', user: 'use pool::{other, get};' };
  const [first] = ranked(
    { path: 'get', paths: ['arena::get'] },
    sources,
    'pool = { package = "arena", version = "1" }',
  );
  expect(first.candidate).toBe('user');
});

test('a file that is huge or not text stops nothing', () => {
  const { words, dependencies } = contentsOf({
    'src/binary.rs': Buffer.from([0xff, 0, 0xfe]),
    'src/huge.rs': `first ${' '.repeat(2 ** 21)} last`,
    'src/lib.rs': 'wanted',
  });
  expect(['first', 'last', 'wanted'].filter((word) => words.split(' ').includes(word))).toEqual([
    'first',
    'wanted',
  ]);
  expect(dependencies).toEqual([['arena', '^1.2']]);
});
