import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from '@jest/globals';

const IMPORTS = new Map(
  readdirSync('src', { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.ts'))
    .map((name) => join('src', name))
    .map((file) => [
      file,
      [...readFileSync(file, 'utf8').matchAll(/ from '(\..*)\.js';/g)].map(([, path]) =>
        join(dirname(file), `${path}.ts`),
      ),
    ]),
);

function cyclesIn(imports: Map<string, string[]>) {
  const cleared = new Set();
  const cyclesFrom = (part, way = []) => {
    if (way.includes(part)) return [[...way.slice(way.indexOf(part)), part].join(' → ')];
    if (cleared.has(part)) return [];
    cleared.add(part);
    return imports.get(part).flatMap((next) => cyclesFrom(next, [...way, part]));
  };
  return [...imports.keys()].flatMap((part) => cyclesFrom(part));
}

const layerOf = (file) => file.split('/')[1];

test('no file imports itself by way of others', () => {
  expect(cyclesIn(IMPORTS)).toEqual([]);
});

test('no folder at the top of src/ imports itself by way of others', () => {
  const layers = new Map();
  for (const [file, imports] of IMPORTS) {
    const others = imports.map(layerOf).filter((layer) => layer !== layerOf(file));
    layers.set(layerOf(file), [...(layers.get(layerOf(file)) ?? []), ...others]);
  }
  expect(cyclesIn(layers)).toEqual([]);
});

test('the tests mirror src/: each is named for a file or a folder of it, and each folder at its top has some', () => {
  const tested = readdirSync('__tests__', { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith('.test.ts') && !/^(?:e2e|project)\//.test(name))
    .map((name) => join('src', name.replace('.test.ts', '')));
  expect(tested.filter((path) => !existsSync(path) && !IMPORTS.has(`${path}.ts`))).toEqual([]);
  const folders = readdirSync('src').filter((name) => !name.endsWith('.ts'));
  expect(folders.filter((folder) => !tested.map(layerOf).includes(folder))).toEqual([]);
});

test("the triage holds none of the builder, which runs other people's code", () => {
  const importers = [...IMPORTS].filter(([, imports]) =>
    imports.some((file) => file.startsWith('src/builder/')),
  );
  expect(importers.map(([file]) => file).filter((file) => !file.startsWith('src/build'))).toEqual([]);
});
