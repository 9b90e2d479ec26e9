// What the linter's layers cannot see.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { globSync } from 'tinyglobby';
import { groupBy } from '../src/text/group-by.js';

const SOURCE = new Map(globSync('src/**/*.ts').map((file) => [file, readFileSync(file, 'utf8')]));

const importsOf = (file) =>
  [...SOURCE.get(file).matchAll(/^(?:import|export) [^;]*? from '(\.[^']+)\.js';/gm)].map(([, name]) =>
    path.posix.join(path.posix.dirname(file), `${name}.ts`),
  );

test('no module imports itself, however far round', () => {
  const cleared = new Set();
  const circlesFrom = (file, trail = []) => {
    if (trail.includes(file)) return [[...trail.slice(trail.indexOf(file)), file].join(' → ')];
    if (cleared.has(file)) return [];
    const circles = importsOf(file).flatMap((imported) => circlesFrom(imported, [...trail, file]));
    cleared.add(file);
    return circles;
  };
  expect([...SOURCE.keys()].flatMap((file) => circlesFrom(file))).toEqual([]);
});

const namesDeclaredTwice = (declaration) => {
  const names = [...SOURCE.values()].flatMap((text) =>
    [...text.matchAll(declaration)].map(([, name]) => name),
  );
  return [...groupBy(names, String)].filter(([, { length }]) => length > 1).map(([name]) => name);
};

test('no two types share a name', () => {
  expect(namesDeclaredTwice(/^(?:export )?(?:interface|type|class) (\w+)/gm)).toEqual([]);
});

test('no name is exported twice', () => {
  expect(namesDeclaredTwice(/^export (?:async )?(?:function\*?|const|class|interface|type) (\w+)/gm)).toEqual(
    [],
  );
});
