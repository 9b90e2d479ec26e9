// A command that starts children of every awkward kind, and a way to see whether they are still there.
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';

/** `node family.cjs hang` never ends; `node family.cjs leave` ends and leaves its children. All hold its output open. */
export const FAMILY = {
  'family.cjs': `
    const { spawn, spawnSync } = require('node:child_process');
    const stdio = 'inherit';
    const start = (options) => spawn('sleep', ['600'], { stdio, ...options }).pid;
    const orphan = "const c = require('node:child_process').spawn('sleep', ['600'], { detached: true, stdio: ['ignore', 'ignore', 'inherit'] }); console.log(c.pid); c.unref();";
    const pids = [
      process.pid,
      start({}),
      start({ detached: true }),
      Number(spawnSync(process.execPath, ['-e', orphan], { stdio: ['ignore', 'pipe', 'inherit'] }).stdout),
    ];
    const hangs = process.argv[2] === 'hang';
    if (hangs) pids.push(start({ detached: true, env: { PATH: process.env.PATH } }));
    process.on('SIGTERM', () => {});
    require('node:fs').writeFileSync('pids.json', JSON.stringify(pids));
    console.log('started');
    if (!hangs) process.exit(0);
  `,
};

/** A process that has ended but that nobody has waited for is still listed, as state Z. */
function isAlive(pid) {
  try {
    process.kill(pid, 0);
    return !existsSync('/proc/self') || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

export const hasStarted = (folder) => existsSync(path.join(folder, 'pids.json'));

export const survivors = (folder) =>
  JSON.parse(readFileSync(path.join(folder, 'pids.json'), 'utf8')).filter(isAlive);
