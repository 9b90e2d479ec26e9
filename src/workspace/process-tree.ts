// Ends a command and whatever it started. Synchronous, so that it also works in a signal handler.
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { unlessRefused } from './project-files.js';

interface Process {
  readonly pid: number;
  readonly parent: number;
  readonly group: number;
  /** Whether its environment holds the command's tag. */
  readonly isTagged: boolean;
}

/** A process may start another between being listed and being ended. */
const MOST_SWEEPS = 5;

/**
 * `leader` heads a process group of its own. A child that left the group is found through its parent, or, once
 * that is gone, by the `tag` that it inherited in its environment.
 */
export function endProcessTree(leader: number, tag: string): void {
  for (let sweep = 0; sweep < MOST_SWEEPS; sweep++) {
    const members = membersOf(leader, process.platform === 'linux' ? listFromProc(tag) : listFromPs(tag));
    // A process may have ended already, or belong to another user.
    for (const pid of [-leader, ...members]) unlessRefused(() => process.kill(pid, 'SIGKILL'));
    if (members.size === 0) return;
  }
}

/** Windows has no process groups, and knows a tree only while its root is alive. */
export function endWindowsProcessTree(root: number): void {
  spawnSync('taskkill', ['/pid', String(root), '/t', '/f'], { stdio: 'ignore', windowsHide: true });
}

function membersOf(leader: number, processes: readonly Process[]): Set<number> {
  const members = new Set(
    processes.filter(({ group, isTagged }) => group === leader || isTagged).map(({ pid }) => pid),
  );
  // Iterating over a set also visits what is added meanwhile.
  for (const member of members) {
    for (const { pid, parent } of processes) if (parent === member) members.add(pid);
  }
  return members;
}

/** Lists only processes that are younger than the gate, since no other can be a command's. */
function listFromProc(tag: string): Process[] {
  const ownStart = readProcStat('self').startedAt;
  return readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .map((pid) => ({ pid: Number(pid), ...readProcStat(pid) }))
    .filter(({ state, startedAt }) => state !== 'Z' && startedAt >= ownStart)
    .map((entry) => ({ ...entry, isTagged: readProcFile(entry.pid, 'environ').includes(tag) }));
}

/** The fields follow the program's name, which may hold spaces and brackets: see proc_pid_stat(5). */
function readProcStat(pid: string): { state?: string; parent: number; group: number; startedAt: number } {
  const stat = readProcFile(pid, 'stat');
  const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
  const [state, parent, group] = fields;
  return { state, parent: Number(parent), group: Number(group), startedAt: Number(fields[19]) };
}

/** Empty for a process that has ended meanwhile, or that belongs to another user. */
const readProcFile = (pid: number | string, name: string): string =>
  unlessRefused(() => readFileSync(`/proc/${pid}/${name}`, 'latin1')) ?? '';

/** For macOS, whose `ps -E` adds the environment to the command line. */
function listFromPs(tag: string): Process[] {
  const args = ['-A', '-E', '-ww', '-o', 'pid=,ppid=,pgid=,command='];
  const { stdout, error } = spawnSync('ps', args, { encoding: 'latin1', maxBuffer: Infinity });
  if (error) return [];
  return Array.from(stdout.matchAll(/^ *(\d+) +(\d+) +(\d+) .*/gm), ([line, pid, parent, group]) => ({
    pid: Number(pid),
    parent: Number(parent),
    group: Number(group),
    isTagged: line.includes(tag),
  }));
}
