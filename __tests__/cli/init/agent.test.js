import { execSync } from 'node:child_process';
import { chmodSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { parse } from 'yaml';
import skill from '../../../src/cli/templates/skill.md';
import { featureBranch, GIT_ENV, scratchFolder } from '../../git/scratch-repository.js';
import { cli } from '../run-cli.js';
import { init } from './run-init.js';

const SETTINGS = '.claude/settings.json';
const hookOf = (command) => ({ hooks: [{ type: 'command', command, timeout: 600 }] });
const HOOK = hookOf('convergence-gate hook --pr');
const withSettings = (text) => init(['--agent', 'claude'], { [SETTINGS]: text });

test('each agent gets the skill and the hook where it looks for them', async () => {
  const { run, read } = await init(['--agent', 'claude', '--agent', 'codex']);
  for (const settings of [SETTINGS, '.codex/hooks.json'])
    expect(JSON.parse(read(settings))).toEqual({ hooks: { Stop: [HOOK] } });
  for (const folder of ['.claude', '.agents']) {
    const [, frontMatter] = read(`${folder}/skills/convergence-gate/SKILL.md`).split('---\n');
    expect(parse(frontMatter)).toEqual({
      name: 'convergence-gate',
      description: expect.stringMatching(/^.{1,1024}$/),
    });
  }
  expect(run.json.next.join()).toMatch(/trust the Stop hook.*from the PATH/);
});

test('the rest of the settings keep their values, order and indentation', async () => {
  const mine = (...more) => ({
    model: 'mine',
    hooks: { Stop: [hookOf('echo mine'), ...more], PreToolUse: [] },
    env: {},
  });
  const { run, read } = await withSettings(JSON.stringify(mine(), undefined, '\t'));
  expect(read(SETTINGS)).toBe(`${JSON.stringify(mine(HOOK), undefined, '\t')}\n`);
  expect(run.json.written).toContain(SETTINGS);
});

test.each(['', '\uFEFF{}\r\n', '{"hooks": null}'])('%j reads as no settings', async (text) => {
  expect(JSON.parse((await withSettings(text)).read(SETTINGS))).toEqual({ hooks: { Stop: [HOOK] } });
});

test('a hook that the user has given options is not added again', async () => {
  const text = JSON.stringify({
    hooks: { Stop: [hookOf('"$HOME/bin/convergence-gate" hook --base develop')] },
  });
  expect((await withSettings(text)).read(SETTINGS)).toBe(text);
});

test.each([
  ['{\n  "model": "mine", // fast\n}', 'not valid JSON'],
  ['{"hooks": {"Stop": {}}}', 'hooks.Stop'],
  ['[]', 'must be a mapping'],
])('%j is left alone, and the lines to add are printed', async (text, cause) => {
  const { run, read } = await withSettings(text);
  const [sentence, ...toAdd] = run.json.next.find((step) => step.startsWith(SETTINGS)).split('\n');
  expect([read(SETTINGS), sentence]).toEqual([text, expect.stringContaining(cause)]);
  expect(JSON.parse(toAdd.join('\n'))).toEqual({ hooks: { Stop: [HOOK] } });
});

test('settings behind a link are left alone', async () => {
  const { root } = featureBranch({ '.claude/keep': '' });
  const target = path.join(scratchFolder(), 'settings.json');
  writeFileSync(target, '{}');
  symlinkSync(target, path.join(root, SETTINGS));
  const { stdout } = await cli(root, ['init', '--agent', 'claude']);
  expect([readFileSync(target, 'utf8'), stdout]).toEqual([
    '{}',
    expect.stringContaining('convergence-gate hook'),
  ]);
});

test("the hook starts the project's own copy, from any folder", async () => {
  const command = 'node_modules/.bin/convergence-gate';
  const repo = featureBranch({ [command]: '#!/bin/sh\necho "mine $1"\n' }, scratchFolder('with a space-'));
  chmodSync(path.join(repo.root, command), 0o755);
  mkdirSync(path.join(repo.root, 'deep'));
  await cli(repo.root, ['init', '--agent', 'claude']);
  const [hook] = JSON.parse(repo.read(SETTINGS)).hooks.Stop[0].hooks;
  expect(execSync(hook.command, { cwd: path.join(repo.root, 'deep'), env: GIT_ENV, encoding: 'utf8' })).toBe(
    'mine hook\n',
  );
  expect(repo.read('.claude/skills/convergence-gate/SKILL.md')).toContain(`\`${command} check --pr\``);
});

test.each([...skill.matchAll(/`convergence-gate (\w+)([^`]*)`/g)].map((match) => match.slice(1)))(
  "the skill's %s%s is a command",
  async (name, rest) => {
    const { stdout } = await cli('/', [name, '--help']);
    for (const word of [`convergence-gate ${name}`, ...(rest.match(/(?<= )(?:--)?[a-z]+/g) ?? [])])
      expect(stdout).toContain(word);
  },
);
