import { readFileSync } from 'node:fs';
import { parse } from 'yaml';

const read = (file) => readFileSync(new URL(`../../${file}`, import.meta.url), 'utf8');
const action = parse(read('action.yml'));

/** The cells of the table under a heading of the manual's page. */
function rowsUnder(heading) {
  const [section] = read('docs/inputs-and-outputs.md').split(`\n## ${heading}\n`)[1].split('\n## ');
  const lines = section.split('\n').filter((line) => line.startsWith('| `'));
  return lines.map((line) =>
    line
      .slice(1, -1)
      .split('|')
      .map((cell) => cell.trim()),
  );
}

test('the table of inputs says what action.yml says', () => {
  expect(rowsUnder('Inputs')).toEqual(
    Object.entries(action.inputs).map(([name, input]) => [
      `\`${name}\``,
      input.default ? `\`${input.default}\`` : '',
      input.description,
    ]),
  );
});

test('the table of outputs says what action.yml says', () => {
  expect(rowsUnder('Outputs')).toEqual(
    Object.entries(action.outputs).map(([name, { description }]) => [`\`${name}\``, description]),
  );
});
