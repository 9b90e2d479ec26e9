// Starts a Node program with nothing of this process's environment but PATH, and sees it to its end.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { GIT_ENV } from './git.js';

export const PROJECT = fileURLToPath(new URL('../../..', import.meta.url));
export const PEAK_MEMORY = fileURLToPath(new URL('peak-memory.cjs', import.meta.url));
const TIME_LIMIT_MS = 110_000;

/** `null` removes a file, and any other value but text or bytes is written as JSON. */
export function writeFiles(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    const file = path.join(folder, name);
    mkdirSync(path.dirname(file), { recursive: true });
    if (content === null) rmSync(file, { recursive: true });
    else
      writeFileSync(
        file,
        typeof content === 'string' || ArrayBuffer.isView(content) ? content : JSON.stringify(content),
      );
  }
}

/** `peakKb` is the memory of the largest process that loaded `PEAK_MEMORY`. */
export async function runNode(site, args, { cwd, env, node = process.execPath, timeout = TIME_LIMIT_MS }) {
  const home = mkdtempSync(path.join(site.folder, 'home-'));
  const peaks = path.join(home, 'peak-memory');
  writeFileSync(peaks, '');
  const startedAt = performance.now();
  const child = spawn(node, ['--require', PEAK_MEMORY, ...args], {
    cwd,
    env: { ...GIT_ENV, HOME: home, PEAK_MEMORY_FILE: peaks, ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
    timeout,
  });
  const [stdout, stderr, [code]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  const ms = performance.now() - startedAt;
  const peakKb = Math.max(...readFileSync(peaks, 'utf8').split('\n').map(Number));
  return { code, stdout, stderr, startedAt, ms, peakKb };
}
