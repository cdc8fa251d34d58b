import { readdirSync, readFileSync } from 'node:fs';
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

test('no file imports itself by way of others', () => {
  const cleared = new Set();
  const cyclesFrom = (file, way = []) => {
    if (way.includes(file)) return [[...way.slice(way.indexOf(file)), file].join(' → ')];
    if (cleared.has(file)) return [];
    cleared.add(file);
    return IMPORTS.get(file).flatMap((next) => cyclesFrom(next, [...way, file]));
  };
  expect([...IMPORTS.keys()].flatMap((file) => cyclesFrom(file))).toEqual([]);
});

test("the triage holds none of the builder, which runs other people's code", () => {
  const importers = [...IMPORTS].filter(([, imports]) =>
    imports.some((file) => file.startsWith('src/builder/')),
  );
  expect(importers.map(([file]) => file).filter((file) => !file.startsWith('src/build'))).toEqual([]);
});
