import { tryEvidence } from '../../src/collect/evidence.js';
import { unknown } from '../../src/model/unknown.js';
import { localWorkspace } from '../../src/workspace/files.js';
import { configWith, scriptedRunner } from '../evidence/try.js';
import { scratchFolder } from '../workspace/scratch-folder.js';

const repro = (name) => ({ command: `repro ${name}`, expect: 'wrong' });
const FORBIDDEN = { command: 'other', expect: 'wrong' };
const LOOK_UP = { test: 'adds up' };
const NO_CHECKOUT = unknown('there is no checkout');
const workspace = localWorkspace(
  scratchFolder({
    'red.xml': '<testsuite><testcase name="adds up"><failure/></testcase></testsuite>',
    'other.xml': '<testsuite><testcase name="rounds"/></testsuite>',
    'cut.xml': '<testsuite><testcase name="adds up"',
  }),
);

async function collect(wanted, tools, max = 25) {
  const config = configWith({ commands: ['repro'], runners: ['node'], new_tests: true, max, timeout: 7 });
  const { tried, notes } = await tryEvidence(wanted, config, {
    runner: NO_CHECKOUT,
    workspace,
    testReports: [],
    ...tools,
  });
  expect(tried.map(({ offered }) => offered)).toEqual(wanted);
  return {
    states: tried.map(({ result }) => result.state),
    details: tried.map(({ result }) => result.detail),
    notes,
  };
}

const relay = (...pairs) => ({ evidence: pairs.map(([offered, state]) => ({ offered, result: { state } })) });

test('only the first evidence.max are run; refusals and look-ups do not count', async () => {
  const runner = scriptedRunner({ found: true });
  const wanted = [FORBIDDEN, LOOK_UP, repro('a'), repro('b'), repro('c')];
  const { states, details } = await collect(wanted, { runner, testReports: ['red.xml'] }, 2);
  expect(states).toEqual(['not_run', 'reproduced', 'reproduced', 'not_reproduced', 'not_run']);
  expect(details.at(-1)).toContain('evidence.max');
  expect(runner.commands).toEqual(
    ['a', 'b'].map((name) => ({
      args: ['repro', name],
      lookFor: 'wrong',
      timeoutSeconds: 7,
      namedVariables: [],
    })),
  );
});

test('where commands may not run, the reason is given', async () => {
  expect(await collect([repro('a')])).toMatchObject({
    states: ['not_run'],
    details: ['Not run: there is no checkout.'],
  });
});

describe('relayed results', () => {
  test('take the place of running, and only for the same evidence', async () => {
    const runner = scriptedRunner();
    const relayed = relay([repro('a'), 'reproduced'], [{ ...repro('b'), expect: 'other' }, 'reproduced']);
    expect((await collect([repro('a'), repro('b')], { runner, relayed })).states).toEqual([
      'reproduced',
      'not_reproduced',
    ]);
    expect(runner.commands).toHaveLength(1);
  });

  test('let a run with no checkout judge a new test, or say why it was refused', async () => {
    const offered = { runner: 'node', file: 'a.test.js', test: 'a', source: 'a' };
    const [refused, other] = [
      { ...offered, file: 'b.test.js' },
      { ...offered, source: 'b' },
    ];
    const relayed = relay([offered, 'unconfirmed']);
    relayed.evidence.push({ offered: refused, result: { state: 'not_run', detail: 'It exists.' } });
    expect(await collect([offered, refused, other], { relayed })).toMatchObject({
      states: ['unconfirmed', 'not_run', 'not_run'],
      details: [undefined, 'It exists.', 'Not run: there is no checkout.'],
    });
  });

  test('do not stand for a command that is not allowed', async () => {
    expect((await collect([FORBIDDEN], { relayed: relay([FORBIDDEN, 'not_reproduced']) })).states).toEqual([
      'not_run',
    ]);
  });

  test("answer a look-up only when this run's reports cannot", async () => {
    const relayed = relay([LOOK_UP, 'not_reproduced']);
    expect((await collect([LOOK_UP], { relayed })).states).toEqual(['not_reproduced']);
    expect((await collect([LOOK_UP], { relayed, testReports: ['red.xml'] })).states).toEqual(['reproduced']);
  });
});

test.each([
  [[], 'not_run', []],
  [['other.xml'], 'inconclusive', []],
  [['gone.xml'], 'not_run', ['gone.xml']],
  [['other.xml', 'cut.xml'], 'not_run', ['cut.xml']],
  [['*.xml'], 'reproduced', ['cut.xml']],
])('with the reports %j a look-up is %s', async (testReports, state, faulty) => {
  expect(await collect([LOOK_UP], { testReports })).toMatchObject({
    states: [state],
    notes: faulty.map((path) => expect.stringContaining(path)),
  });
});

test('reports are not read when no finding needs them', async () => {
  expect((await collect([repro('a')], { testReports: ['cut.xml'] })).notes).toEqual([]);
});
