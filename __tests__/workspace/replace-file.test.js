import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { replaceFile } from '../../src/workspace/replace-file.js';
import { scratchFolder } from './scratch-folder.js';

test('the text is replaced in one step, the mode stays, and nothing is left behind', async () => {
  const folder = scratchFolder({ 'plan.md': 'old' });
  const file = path.join(folder, 'plan.md');
  chmodSync(file, 0o764);
  const before = statSync(file);
  await replaceFile(file, '\uFEFFnew\r\n');
  expect(readFileSync(file, 'utf8')).toBe('\uFEFFnew\r\n');
  expect(statSync(file).mode).toBe(before.mode);
  expect(statSync(file).ino).not.toBe(before.ino);
  expect(readdirSync(folder)).toEqual(['plan.md']);
});

test('a link stays a link', async () => {
  const folder = scratchFolder({ 'plan.md': 'old' });
  symlinkSync('plan.md', path.join(folder, 'link.md'));
  await replaceFile(path.join(folder, 'link.md'), 'new');
  expect(lstatSync(path.join(folder, 'link.md')).isSymbolicLink()).toBe(true);
  expect(readFileSync(path.join(folder, 'plan.md'), 'utf8')).toBe('new');
});

test('a new file gets its folders', async () => {
  const file = path.join(scratchFolder(), 'a/b/plan.md');
  await replaceFile(file, 'new');
  expect(readFileSync(file, 'utf8')).toBe('new');
});

test('a failure names the file and leaves no temporary one', async () => {
  const folder = scratchFolder({ 'plan.md/inside': '' });
  await expect(replaceFile(path.join(folder, 'plan.md'), 'new')).rejects.toThrow(
    /plan\.md could not be written/,
  );
  expect(readdirSync(folder)).toEqual(['plan.md']);
});
