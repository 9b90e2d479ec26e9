// Builds dist/: one file for each entry, and the licences of the packages inside them.
import { readdirSync, readFileSync, mkdirSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import writeFileAtomic from 'write-file-atomic';

const { outputFiles, metafile } = await build({
  entryPoints: { action: 'src/action/index.ts', cli: 'src/cli/index.ts' },
  outdir: 'dist',
  bundle: true,
  platform: 'node',
  format: 'esm',
  target: 'node20',
  legalComments: 'none',
  // Less to scan at start-up. Names and short lines keep a stack trace readable.
  minifyWhitespace: true,
  lineLimit: 120,
  metafile: true,
  write: false,
  // gray-matter parses nothing here. Its own, older js-yaml would load `esprima` from outside the bundle.
  alias: { 'js-yaml': fileURLToPath(import.meta.resolve('js-yaml')) },
  // Bundled CommonJS packages require Node's own modules, and write-file-atomic names its temporary files by `__filename`.
  banner: {
    js: "import { createRequire as __cr } from 'node:module'; const require = __cr(import.meta.url), __filename = import.meta.url;",
  },
});

function licenceOf(folder) {
  const { name, version, license } = JSON.parse(readFileSync(path.join(folder, 'package.json'), 'utf8'));
  const file = readdirSync(folder)
    .sort()
    .find((entry) => /^licen[cs]e/i.test(entry));
  const text = file ? readFileSync(path.join(folder, file), 'utf8') : 'The package ships no licence file.';
  return `${name} ${version} (${license})\n\n${text.replaceAll('\r\n', '\n').trim()}\n`;
}

const folders = Object.values(metafile.outputs)
  .flatMap(({ inputs }) => Object.keys(inputs))
  .flatMap((input) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input) ?? []);
const licences = [...new Set(folders)].sort().map(licenceOf);

mkdirSync('dist', { recursive: true });
for (const { path: file, text } of outputFiles) {
  await writeFileAtomic(file, text, { mode: text.startsWith('#!') ? 0o755 : 0o644 });
}
await writeFileAtomic('dist/licenses.txt', licences.join(`\n${'-'.repeat(80)}\n\n`));
