import { existsSync, mkdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { node } from '../gate/panel/nodes.js';
import { scratchFolder } from '../workspace/scratch-folder.js';
import { cli } from './run-cli.js';

const LOG = '.convergence-gate/trust.jsonl';
const LEDGER = '.convergence-gate/affirmations.jsonl';
const NOTHING = { recorded: 0, reversed: 0, unchanged: 0, human_held: 0 };
const event = (state, by) => `${JSON.stringify({ id: 'ttl', state, by, at: '2026-12-01T10:00:00.000Z' })}\n`;
const nodesFile = (...nodes) => JSON.stringify({ nodes });

function project(files) {
  const folder = scratchFolder(files);
  const run = (line) =>
    cli(folder, [...line.split(' '), ...(line.includes('--format') ? [] : ['--format', 'json'])]);
  return {
    folder,
    run,
    read: (name) => readFileSync(path.join(folder, name), 'utf8'),
    audit(one, flags = '--gate') {
      writeFileSync(path.join(folder, 'panel.json'), nodesFile(one));
      return run(`audit panel.json ${flags}`);
    },
  };
}

describe('audit', () => {
  test('merges files, counts a silent lens as down, and writes nothing', async () => {
    const { folder, run } = project({
      '.github/convergence-gate.yml': 'panel: { lenses: [a, b] }',
      'a.json': nodesFile(node('R'), node('S', { id: 'size' })),
      'b.json': nodesFile(node('-R')),
    });
    const { code, json } = await run('audit a.json b.json');
    expect(json).toMatchObject({
      by_tier: { disputed: 1, contested: 0, degraded: 1, corroborated: 0, none: 0 },
      unresolved: ['ttl'],
      unchecked: ['The lens b gave no verdict on 1 claim: size.'],
    });
    expect([code, existsSync(path.join(folder, '.convergence-gate'))]).toEqual([0, false]);
    for (const format of ['text', 'markdown'])
      expect((await run(`audit *.json --format ${format}`)).stdout).toMatchSnapshot(format);
  });

  test.each([
    ['no event', '', 'RR', 'recorded', 5],
    ["the panel's same verdict", event('disputed', 'panel'), 'RR', 'unchanged', 5],
    ["the panel's dispute", event('disputed', 'panel'), 'SS', 'reversed', 0],
    ["the panel's corroboration", event('corroborated', 'panel'), 'RR', 'reversed', 5],
    ["a person's dispute", event('disputed', 'maintainer'), 'RR', 'human_held', 0],
    [
      "a person's event before the panel's",
      event('confirmed', 'maintainer') + event('disputed', 'panel'),
      'RR',
      'unchanged',
      5,
    ],
  ])('--record after %s', async (_, log, letters, counted, exit) => {
    const { audit, read } = project({ [LOG]: log });
    const { code, json } = await audit(node(letters), '--record --gate');
    expect([code, json.record]).toEqual([exit, { ...NOTHING, [counted]: 1 }]);
    expect(read(LOG).startsWith(log)).toBe(true);
    expect(read(LOG) !== log).toBe(['recorded', 'reversed'].includes(counted));
  });

  test.each([node('RS'), node('SE'), node(''), node('X', { provenance: 'authored' })])(
    'neither records nor holds a claim that has no verdict or is authored (%#)',
    async (one) => {
      const { code, json } = await project().audit(one, '--record --gate');
      expect([code, json.record]).toEqual([0, NOTHING]);
    },
  );

  test.each(['EE', 'SE', 'RE'])(
    'keeps a recorded dispute unresolved through the outage %s',
    async (letters) => {
      const { code, json } = await project({ [LOG]: event('disputed', 'panel') }).audit(node(letters));
      expect([code, json.unresolved]).toEqual([5, ['ttl']]);
    },
  );

  test.each([
    ['failed', '{ "status": "error" }', node('S')],
    ['is broken', '{ "nodes": [', node('S')],
    ['failed, and alone listed the claim', '{ "status": "error" }', node('S', { id: 'size' })],
  ])('does not reverse a dispute when a file %s', async (_, text, other) => {
    const { run } = project({
      [LOG]: event('disputed', 'panel'),
      'a.json': nodesFile(other),
      'b.json': text,
    });
    const { code, json } = await run('audit a.json b.json --record --gate');
    expect([code, json.degraded, json.record]).toEqual([5, true, NOTHING]);
  });

  test('counts an unknown verdict as an errored lens', async () => {
    const { json } = await project().audit(node('', { findings: [{ lens: 'a', verdict: 'fine' }] }));
    expect(json.nodes[0]).toMatchObject({ errored_lenses: ['a'], converged: { tier: 'degraded' } });
  });
});

describe('trust and affirm', () => {
  test("a person's event has the shape of the panel's, and is what trust shows", async () => {
    const { audit, run, read } = project();
    expect((await run('trust ttl')).json).toEqual({ id: 'ttl', state: null, by: null, at: null });
    await audit(node('RR'), '--record');
    await run('trust ttl --set confirmed --by maintainer');
    const events = read(LOG)
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line));
    const at = expect.stringMatching(/^\d{4}-.*Z$/);
    expect(events).toStrictEqual([
      { id: 'ttl', state: 'disputed', by: 'panel', at },
      { id: 'ttl', state: 'confirmed', by: 'maintainer', at },
    ]);
    expect((await run('trust ttl')).json).toEqual(events[1]);
  });

  test('an affirmation resolves a dispute from a ledger of its own', async () => {
    const { audit, run, read } = project({ [LOG]: event('disputed', 'panel') });
    await run('affirm ttl --by maintainer');
    expect((await audit(node('RR'))).code).toBe(0);
    expect([read(LOG), JSON.parse(read(LEDGER)).by]).toEqual([event('disputed', 'panel'), 'maintainer']);
    expect((await run('trust ttl --format text')).stdout).toContain('affirmed by maintainer');
  });

  test('a line cut short is named, opens nothing, and does not spoil the next', async () => {
    const cut = event('confirmed', 'maintainer').slice(0, -5);
    const { audit, run, read } = project({ [LOG]: cut });
    expect(await audit(node('RR'))).toMatchObject({
      code: 5,
      stderr: expect.stringContaining('line 1, was cut short'),
    });
    await run('trust ttl --set confirmed --by maintainer');
    expect(await audit(node('RR'))).toMatchObject({ code: 0, stderr: '' });
    expect(read(LOG).startsWith(`${cut}\n`)).toBe(true);
  });

  test('the lock of a writer that died is taken over', async () => {
    const { folder, run } = project({ [LOG]: '' });
    const lock = path.join(folder, `${LOG}.lock`);
    mkdirSync(lock);
    utimesSync(lock, 0, 0);
    expect([(await run('trust ttl --set confirmed --by maintainer')).code, existsSync(lock)]).toEqual([
      0,
      false,
    ]);
  });
});

test.each([
  ['audit absent.json panel.json', 'absent.json does not exist'],
  ['audit broken.json', 'broken.json cannot be read'],
  ['audit panel.json --record', 'trust.jsonl, line 2, is damaged'],
  ['trust ttl', 'trust.jsonl, line 2, is damaged'],
  ['trust ttl --set confirmed --by maintainer', 'trust.jsonl, line 2, is damaged'],
  ['trust ttl --set degraded --by maintainer', 'corroborated, confirmed, disputed'],
  ['trust ttl --set confirmed', '--by NAME'],
  ['trust ttl --by maintainer', '--by needs --set'],
  ['trust ttl --set confirmed --by Panel', 'Nobody may sign as "panel"'],
  ['affirm ttl --by panel', 'Nobody may sign as "panel"'],
])('%s exits 2 and changes nothing', async (line, message) => {
  const log = `${event('confirmed', 'maintainer')}oops\n`;
  const { run, read } = project({ [LOG]: log, 'panel.json': nodesFile(node('RR')), 'broken.json': '{' });
  expect(await run(line)).toMatchObject({ code: 2, stdout: '', stderr: expect.stringContaining(message) });
  expect(read(LOG)).toBe(log);
});
