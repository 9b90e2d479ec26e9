import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

/** The parts of src/, from the top down. A part may import only from the layers below its own. */
const LAYERS = [
  ['action', 'cli'],
  ['wait', 'replay'],
  ['run'],
  ['collect'],
  ['github', 'git', 'workspace'],
  ['ports'],
  ['formats', 'render'],
  ['gate'],
  ['evidence'],
  ['history'],
  ['model'],
  ['text'],
];
const [ENTRIES] = LAYERS;
const PARTS = LAYERS.flat();
const SINGLE_FILES = ['ports', 'run', 'wait'];
const ADAPTERS = ['github', 'git', 'workspace'];

const pathOf = (part) => (SINGLE_FILES.includes(part) ? `${part}\\.js$` : `${part}/`);

/** Only the entries choose adapters; the pass reaches them through the ports. */
const mayImport = (part) =>
  LAYERS.slice(LAYERS.findIndex((layer) => layer.includes(part)) + 1)
    .flat()
    .filter((lower) => !ADAPTERS.includes(lower));

function importRules(part) {
  const allowed = mayImport(part);
  const isFile = SINGLE_FILES.includes(part);
  const forbidden = PARTS.filter((other) => other !== part && !allowed.includes(other));
  const patterns = [
    {
      regex: `^${isFile ? '\\./' : '(\\.\\./)+'}(${forbidden.map(pathOf).join('|')})`,
      message: `${part} may import only: ${[part, ...allowed].join(', ')}.`,
    },
  ];
  if (part === 'ports')
    patterns.push({ regex: '.', allowTypeImports: true, message: 'Ports are types only.' });
  if (part !== 'github')
    patterns.push({ regex: '^@(octokit|actions)/', message: 'Octokit belongs in github/.' });
  const isPure = !ADAPTERS.includes(part);
  if (isPure)
    patterns.push({ regex: '^node:(?!(crypto|path/posix|zlib)$)', message: 'I/O goes through ports.ts.' });
  return {
    files: [isFile ? `src/${part}.ts` : `src/${part}/**`],
    rules: {
      '@typescript-eslint/no-restricted-imports': ['error', { patterns }],
      ...(isPure && {
        'no-restricted-globals': ['error', 'process', 'fetch', 'console', 'setTimeout', 'performance'],
        'no-restricted-properties': [
          'error',
          { object: 'Date', property: 'now' },
          { object: 'Math', property: 'random' },
        ],
      }),
    },
  };
}

export default defineConfig(
  { ignores: ['dist/', 'coverage/', '__tests__/**/samples/'] },
  js.configs.recommended,
  { languageOptions: { globals: globals.nodeBuiltin } },
  { files: ['__tests__/**'], languageOptions: { globals: globals.jest } },
  {
    files: ['src/**/*.ts'],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  PARTS.filter((part) => !ENTRIES.includes(part)).map(importRules),
);
