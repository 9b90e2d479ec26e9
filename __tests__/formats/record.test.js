import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { brotliCompressSync } from 'node:zlib';
import fc from 'fast-check';
import { decodeRecord, encodeRecord } from '../../src/formats/record.js';
import { isClosed } from '../../src/gate/findings/closing.js';
import { assessmentOf, isGap, lastNote } from '../../src/gate/findings/notes.js';
import { BACKOFF, DISCOUNT, Story } from '../support/story.js';

const sample = (name) => readFileSync(new URL(`samples/record/${name}`, import.meta.url), 'utf8');
const wrapped = (json, version = 1) =>
  `<!-- convergence-gate record v${version} ${brotliCompressSync(json).toString('base64')} -->`;

test.each([1, 2])('a record of version %i opens whole', (version) => {
  const { findings, report_gaps: reportGaps, sources, ...rest } = JSON.parse(sample(`v${version}.json`));
  const record = decodeRecord(sample(`v${version}.txt`));
  expect(record).toMatchObject({ ...rest, version: 3 });
  expect(record.sources.slice(0, sources.length)).toMatchObject(sources);
  expect(record.findings).toHaveLength(findings.length + reportGaps.length);
  for (const [place, old] of findings.entries()) {
    const finding = record.findings[place];
    const { id, title, file, keys, proofs, outcome, gap, answer } = old;
    expect({
      ...finding,
      outcome: isClosed(finding) ? 'ok' : assessmentOf(finding).outcome,
      gap: isGap(finding),
      answer: lastNote(finding, 'answer')?.answer,
    }).toMatchObject({
      id,
      title,
      file,
      keys,
      outcome,
      gap,
      answer: answer?.answer,
      ...(proofs && { proofs }),
    });
  }
});

test('a record of version 3 opens whole', () => {
  expect(decodeRecord(sample('v3.txt'))).toEqual(JSON.parse(sample('v3.json')));
});

test('a record of version 1 gains what later ones no longer infer', () => {
  const stored = JSON.parse(sample('v1.json'));
  const proof = { command: 'repro', expect: 'total 81' };
  const findings = [{ ...stored.findings[0], proof, category: 'security' }];
  const record = decodeRecord(wrapped(JSON.stringify({ ...stored, findings })));
  expect(record.findings[0]).toMatchObject({ critical: true, proofs: [{ evidence: proof }] });
  expect(Object.fromEntries(record.sources.map(({ name, origin }) => [name, origin]))).toMatchObject({
    'coderabbitai[bot]': 'bot',
    review: 'file',
  });
});

test('ids never change, since comments on open pull requests name them', async () => {
  const { findings } = JSON.parse(sample('v1.json'));
  const report = await new Story().review([DISCOUNT]);
  expect(report.item(DISCOUNT).id).toBe(findings.find(({ title }) => title === DISCOUNT.title).id);
});

test.each([
  ['nothing', '', 'not a record'],
  ['a cut record', sample('v1.txt').slice(0, 200), 'cut short'],
  ['a later version', wrapped('{}', 4), 'version 4'],
  ['something that is not JSON', wrapped('{'), 'damaged'],
  ['another shape', wrapped('{"version":1}'), 'damaged at head'],
])('%s is unknown, never an empty record', (_case, text, reason) => {
  expect(decodeRecord(text)).toEqual({ unknown: expect.stringContaining(reason) });
});

test('a record that has lost a part is unknown', () => {
  const text = sample('v1.txt').trim();
  fc.assert(
    fc.property(fc.nat(text.length - 20), fc.integer({ min: 8, max: 400 }), (start, length) => {
      expect(decodeRecord(text.slice(0, start) + text.slice(start + length))).toHaveProperty('unknown');
    }),
    { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? 200) },
  );
});

describe('within the 65,535 bytes of a check run', () => {
  /** Words that do not compress. */
  const noise = (seed, words) =>
    Array.from({ length: words }, (_, place) =>
      createHash('sha1').update(`${seed} ${place}`).digest('hex').slice(0, 8),
    ).join(' ');
  const gaps = (count, words) =>
    Array.from({ length: count }, (_, index) => ({
      ...DISCOUNT,
      title: noise(index, words),
      line: (index % 100) + 1,
      reason: noise(-index, 50),
    }));
  const blocking = ({ items }) => items.filter(({ outcome }) => outcome === 'blocking');

  test('500 gaps with long titles keep their ids, at the cost of their reasons', async () => {
    const story = new Story();
    const findings = gaps(500, 30);
    const ids = blocking(await story.review(findings)).map(({ id }) => id);
    story.touch('retry');
    expect(blocking(await story.review(undefined)).map(({ id, reason }) => [id, reason])).toEqual(
      ids.map((id) => [id, undefined]),
    );
    expect((await story.review(findings)).items.map(({ id }) => id)).toEqual(ids);
  });

  test('past that, one item stands for the rest, and the next round is a first pass', async () => {
    const story = new Story();
    expect(blocking(await story.review(gaps(3000, 8)))).toHaveLength(3000);
    const remembered = blocking(await story.recheck());
    expect(remembered.length).toBeGreaterThan(500);
    expect(remembered.filter(({ kind }) => kind === 'record')).toMatchObject([
      { rule: 'record_full', title: expect.stringContaining(`${3001 - remembered.length} more`) },
    ]);

    story.touch('cart');
    expect((await story.review(undefined)).ruling({ kind: 'record' })).toBe('blocking record_full');
    expect(blocking(await story.review([BACKOFF]))).toMatchObject([
      { title: BACKOFF.title, rule: 'first_pass' },
    ]);
  });

  test('advice goes before any gap does, and a recheck says so', async () => {
    const story = new Story();
    await story.review([BACKOFF]);
    story.push({});
    await story.review([BACKOFF, ...gaps(3000, 8)]);
    expect(await story.recheck()).toMatchObject({
      items: [{ title: BACKOFF.title }],
      notes: [expect.stringContaining('no room')],
    });
  });

  test('a record that cannot fit is an error', () => {
    expect(() => encodeRecord(decodeRecord(sample('v1.txt')), 100)).toThrow('does not fit');
  });
});
