// Many processes of the bundled command, on one trust log.
import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { node } from '../gate/panel/nodes.js';
import { scratchFolder } from '../workspace/scratch-folder.js';

const BUNDLE = fileURLToPath(new URL('../../dist/cli.js', import.meta.url));

test('twenty processes that append at once lose no line, and record a verdict once', async () => {
  const shared = Array.from({ length: 500 }, (_, place) => node('S', { id: `shared-${place}` }));
  const own = Array.from({ length: 20 }, (_, place) => `own-${place}`);
  const cwd = scratchFolder(
    Object.fromEntries(
      own.map((id) => [`${id}.json`, JSON.stringify({ nodes: [...shared, node('S', { id })] })]),
    ),
  );
  const argsOf = (id, place) =>
    place % 2 === 0
      ? ['audit', `${id}.json`, '--record']
      : ['trust', id, '--set', 'confirmed', '--by', 'maintainer'];
  await Promise.all(
    own.map((id, place) => promisify(execFile)(process.execPath, [BUNDLE, ...argsOf(id, place)], { cwd })),
  );

  const folder = path.join(cwd, '.convergence-gate');
  const lines = readFileSync(path.join(folder, 'trust.jsonl'), 'utf8').trimEnd().split('\n');
  expect(lines.map((line) => JSON.parse(line).id).sort()).toEqual(
    [...own, ...shared.map(({ id }) => id)].sort(),
  );
  expect(readdirSync(folder)).toEqual(['trust.jsonl']);
});
