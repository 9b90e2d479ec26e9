// Builds dist/: the two entries, the parts that they load when needed, and the licences of the packages inside.
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { build } from 'esbuild';

/** Each gets a file of its own, which is loaded when one of its exports is first used. Most runs use few of them. */
const LAZY_PACKAGES = [
  ...['cross-spawn', 'diff', 'gray-matter', 'ignore', 'js-yaml', 'markdown-it'],
  ...['re2js', 'saxes', 'tinyglobby', 'undici', 'yaml'],
];

const SHARED = {
  bundle: true,
  platform: 'node',
  target: 'node20',
  legalComments: 'none',
  // Less to scan at start-up. Names and short lines keep a stack trace readable.
  minifyWhitespace: true,
  lineLimit: 120,
  metafile: true,
};

const fileOf = (name) => `packages/${name}.cjs`;

const buildPackage = (name) =>
  build({
    ...SHARED,
    stdin: { contents: `import * as all from '${name}'; module.exports = all;`, resolveDir: '.' },
    outfile: `dist/${fileOf(name)}`,
    define: { 'import.meta.url': '__filename' },
    // gray-matter parses nothing here. Its own, older js-yaml would load `esprima` from outside the bundle.
    ...(name === 'gray-matter' && { alias: { 'js-yaml': './js-yaml.cjs' }, external: ['./js-yaml.cjs'] }),
  });

const exportsOf = (name) => Object.keys(createRequire(import.meta.url)(path.resolve('dist', fileOf(name))));

/** The pure layers cannot `await import()`. In place of a package they get getters, which esbuild reads at each use. */
function gettersFor(name) {
  const getters = exportsOf(name).map((key) => `get ${key}() { return load().${key}; }`);
  return `let loaded; const load = () => (loaded ??= require('./${fileOf(name)}'));
    module.exports = { __esModule: true, ${getters.join(', ')} };`;
}

const lazyPackages = {
  name: 'lazy packages',
  setup({ onResolve, onLoad }) {
    const filter = new RegExp(`^(${LAZY_PACKAGES.join('|')})$`);
    onResolve({ filter }, ({ path, kind, namespace }) => ({
      path,
      namespace: kind === 'require-call' || namespace === 'lazy' ? 'getters' : 'lazy',
    }));
    onResolve({ filter: /./, namespace: 'getters' }, ({ path }) => ({ path, external: true }));
    // Imported directly, the default export would be the object of getters itself.
    onLoad({ filter, namespace: 'lazy' }, ({ path }) => ({
      contents: `export { ${exportsOf(path)} } from '${path}';`,
    }));
    onLoad({ filter, namespace: 'getters' }, ({ path }) => ({ contents: gettersFor(path) }));
  },
};

/** With the rest of package.json in the bundle, every update of a tool would change dist/. */
const versionOnly = {
  name: 'version only',
  setup({ onLoad }) {
    const manifest = path.resolve('package.json');
    const { version } = JSON.parse(readFileSync(manifest, 'utf8'));
    onLoad({ filter: /package\.json$/ }, (file) =>
      file.path === manifest ? { contents: JSON.stringify({ version }), loader: 'json' } : undefined,
    );
  },
};

const buildEntries = () =>
  build({
    ...SHARED,
    entryPoints: { action: 'src/action/index.ts', cli: 'src/cli/index.ts' },
    outdir: 'dist',
    format: 'esm',
    splitting: true,
    plugins: [lazyPackages, versionOnly],
    // The files that `init` writes, and the style of a replay's page.
    loader: { '.md': 'text', '.yml': 'text', '.css': 'text' },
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

// Shared parts are named by their content, so earlier ones would stay behind.
rmSync('dist', { recursive: true, force: true });
const builds = [...(await Promise.all(LAZY_PACKAGES.map(buildPackage))), await buildEntries()];

const folders = builds
  .flatMap(({ metafile }) => Object.values(metafile.outputs))
  .flatMap(({ inputs }) => Object.keys(inputs))
  .flatMap((input) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input) ?? []);
const licences = [...new Set(folders)].sort().map(licenceOf);
writeFileSync('dist/licenses.txt', licences.join(`\n${'-'.repeat(80)}\n\n`));
