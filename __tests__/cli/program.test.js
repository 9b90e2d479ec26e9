import { readFileSync } from 'node:fs';
import { scratchFolder } from '../git/scratch-repository.js';
import { cli } from './run-cli.js';

const COMMANDS = [
  'init',
  'check',
  'pr',
  'brief',
  'schema',
  'try',
  'hook',
  'status',
  'uat evidence',
  'uat seed',
  'uat canonicalize',
  'audit',
  'trust',
  'affirm',
  'verify',
];

test("--version prints the package's", async () => {
  const { version } = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8'));
  expect(await cli(scratchFolder(), ['--version'])).toEqual({ code: 0, stdout: `${version}\n`, stderr: '' });
});

test.each(COMMANDS)('%s --help shows --format and an example', async (command) => {
  const { code, stdout } = await cli(scratchFolder(), [...command.split(' '), '--help']);
  expect(code).toBe(0);
  expect(stdout).toContain('--format');
  expect(stdout.includes('--preset')).toBe(stdout.includes('--config <'));
  expect(stdout.split('Examples:')[1]).toContain(`convergence-gate ${command}`);
});

test.each(['findings', 'proofs'])('schema %s prints the published one, in any folder', async (kind) => {
  const name = kind === 'findings' ? 'findings-output' : kind;
  const published = readFileSync(new URL(`../../schemas/${name}.schema.json`, import.meta.url), 'utf8');
  const { code, stdout } = await cli(scratchFolder(), ['schema', kind]);
  expect([code, JSON.parse(stdout)]).toEqual([0, JSON.parse(published)]);
});

test.each([
  [[], /Usage: convergence-gate/],
  [['chek'], /Did you mean check/],
  [['check', '--dryrun'], /Did you mean --dry-run/],
  [['check', '--format', 'xml'], /text, json, markdown/],
  [['check', '--base'], /argument missing/],
  [['check', 'review.json'], /too many arguments/],
  [['try'], /missing required argument/],
  [['pr', 'acme/shop#1', '--wait', '10m'], /whole number of seconds/],
  [['check', '--pr', '1', '--base', 'main'], /cannot be used with/],
  [['check', '--pr', '1', '--reset'], /cannot be used with/],
  [['check', '--preset', 'strict'], /none, recommended/],
  [['brief', 'author'], /reviewer, prover, fixer/],
  [['schema', 'config'], /findings, proofs/],
])('%j is bad usage', async (args, complaint) => {
  expect(await cli(scratchFolder(), args)).toEqual({
    code: 2,
    stdout: '',
    stderr: expect.stringMatching(complaint),
  });
});

test('the help groups the commands, with the everyday ones first', async () => {
  const { stdout } = await cli(scratchFolder(), ['--help']);
  const groups = stdout.split('\n\n').filter((block) => /^(?:Everyday|For )/.test(block));
  const commandsIn = (group) => group.match(/(?<=^ {2})[a-z]+/gm);
  expect(groups.map((group) => group.split('\n')[0])).toEqual([
    'Everyday commands:',
    'For reviewers, provers and coding agents:',
    'For GSD phases:',
    'For the panel:',
  ]);
  expect(commandsIn(groups[0])).toEqual(
    expect.arrayContaining(['replay', 'init', 'check', 'accept', 'keep']),
  );
  expect(groups.slice(2).map(commandsIn)).toEqual([
    ['status', 'uat'],
    ['audit', 'trust', 'affirm'],
  ]);
});
