import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

/** What each part of src/ may import besides itself. The entries, action/ and cli/, may import anything. */
const MAY_IMPORT = {
  gate: [],
  formats: ['gate'],
  render: ['gate'],
  ports: ['gate', 'render'],
  collect: ['gate', 'formats', 'ports'],
  github: ['gate', 'formats', 'ports'],
  git: ['gate', 'formats', 'ports'],
  workspace: ['gate', 'formats', 'ports'],
  run: ['gate', 'formats', 'render', 'ports', 'collect'],
};
const PARTS = [...Object.keys(MAY_IMPORT), 'action', 'cli'];
const SINGLE_FILES = ['ports', 'run'];
const ADAPTERS = ['github', 'git', 'workspace'];

const pathOf = (part) => (SINGLE_FILES.includes(part) ? `${part}\\.js$` : `${part}/`);

function importRules([part, allowed]) {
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
  Object.entries(MAY_IMPORT).map(importRules),
);
