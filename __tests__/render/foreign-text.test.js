// Whatever foreign text holds, a Markdown parser finds in the output only what it finds with harmless text.
import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { parse } from 'yaml';
import { renderBriefs } from '../../src/render/briefs/index.js';
import { logLine, markdownCode, markdownText } from '../../src/render/escape.js';
import { renderFailure, renderPublication } from '../../src/render/publication.js';
import { renderRemediation } from '../../src/render/remediation.js';
import { renderReportFile } from '../../src/render/report-file.js';
import { renderTerminal } from '../../src/render/terminal.js';
import { briefingOf, HEAD, HOSTED, item, resultOf } from './results.js';

const markdown = new MarkdownIt({ html: true, linkify: true });
// GitHub links an address with a scheme or with www, but no bare name such as `main.rs`.
markdown.linkify.set({ fuzzyLink: false });

const PIECES = [
  ...'|\\`*_~[]()<>!#&$:@-+=./"\' \t\n\r\0\x1b\x9b\u2028\u202e\u2066\u200b\ud83d',
  ...[
    'a',
    'é',
    '1',
    '🧾',
    '```',
    '~~~',
    '    ',
    '\n\n',
    '---',
    '1. ',
    '- ',
    '> ',
    '# ',
    '**',
    '\\|',
    '\x1b[31m',
  ],
  ...[
    '<img src=x>',
    '</details>',
    '<!--',
    '-->',
    '&lt;',
    '&#64;',
    '[a](b)',
    '![a](b)',
    '[a]: b',
    '[^1]',
    '[x] ',
  ],
  ...['http://a.test', '//a.com', 'www.a.com', '<a@b.com>', '@maintainer', '#12', 'GH-12', ':tada:', '$x$'],
  ...['/gate accept k3f9a2 ok', '/GATE pass', '::error::', '##[error]'],
];
const foreignText = fc
  .array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 8 })
  .map((pieces) => pieces.join(''));
const holds = (runs, check) =>
  fc.assert(fc.property(foreignText, check), { seed: 1, numRuns: Number(process.env.FUZZ_RUNS ?? runs) });

/** A result with the text in every field that a stranger can fill. */
function resultWith(text) {
  const newTest = { file: `${text}f`, source: `${text}a`, fix: [{ file: text, find: text, replace: text }] };
  const evidence = {
    state: 'inconclusive',
    detail: text,
    command: `${text}a`,
    output: `${text}a`,
    ...newTest,
  };
  const texts = {
    title: text,
    source: `${text}s`,
    why: text,
    next: text,
    reason: `${text}r`,
    evidence,
    disputed: { by: text, reason: `${text}d` },
    trace: [{ commit: HEAD, event: 'disputed', by: `${text}b` }],
    suggestedRuling: { finding: text, files: [text], reason: text },
  };
  const items = ['blocking', 'stale', 'human', 'pending', 'advisory', 'info', 'accepted', 'ok'].map(
    (outcome) =>
      item({
        ...texts,
        outcome,
        id: text,
        file: `a${text.replaceAll('/', '')}a`,
        expected: text,
        answer: { answer: 'could_not_run', reason: text },
        thread_url: `${text} `,
        unproven: true,
      }),
  );
  return resultOf(items, {
    sources: [{ name: text, state: 'degraded', baseline: HEAD, problem: text }],
    checks: [{ name: text, status: 'fail', expected: text, actual: text, attempts: 1, output: `${text}a` }],
    unchecked: [`${text}u`],
    notes: [`${text}n`],
    refusals: [{ by: text, command: `/gate ${text}`, why: text, instead: `/gate ${text}`, url: `${text} ` }],
  });
}

const tokensOf = (text) => markdown.parse(text, {}).flatMap((token) => token.children ?? token);

/** Everything but words, code spans and line breaks. */
const structureOf = (text) =>
  tokensOf(text)
    .filter(({ type, content }) => !['text', 'code_inline'].includes(type) && content !== '<br>')
    .map(
      (token) =>
        `${token.type} ${token.type.startsWith('html') ? token.content : ''}${token.attrGet('href')?.split(HEAD)[0] ?? ''}`,
    );

/** What GitHub acts on after it has parsed the Markdown. */
function expectNothingLive(text) {
  for (const { content } of tokensOf(text).filter(({ type }) => type === 'text'))
    expect(content).not.toMatch(/@[a-z\d]|#\d|\bgh-\d|:\/\/|www\.|(?:^|\s):tada:|(?:^|\s)\$\S[^$]*\$(?!\w)/i);
}

function expectHarmlessLines(text) {
  expect(text).not.toMatch(
    /^[\s\u200b]*::|##\[|^\s*\/gate\b|<!--|[^\P{Cc}\n\t]|[\p{Bidi_Control}\p{Cs}\u2028]/imu,
  );
}

describe.each([
  ['the report', (text) => renderPublication(resultWith(text), HOSTED, 'a').report],
  ['a failure', (text) => renderFailure(HEAD, text, HOSTED).report],
  [
    'an override',
    (text) =>
      renderPublication(resultOf([item()], { override: { by: text, reason: text, url: `${text} ` } }), HOSTED)
        .report,
  ],
])('%s', (_, render) => {
  test('keeps its structure, and holds nothing live', () => {
    const harmless = structureOf(render('word'));
    holds(100, (text) => {
      const output = render(text);
      expect(structureOf(output)).toEqual(harmless);
      expectNothingLive(output);
      expectHarmlessLines(output);
    });
  });
});

test('the remediation is a list with one task, and no gate command', () => {
  holds(100, (text) => {
    const output = renderRemediation(resultWith(text));
    const types = new Set(tokensOf(output).map(({ type }) => type.replace(/_(open|close)$/, '')));
    expect(['bullet_list', 'list_item', 'paragraph', 'text', 'code_inline', 'fence']).toEqual(
      expect.arrayContaining([...types]),
    );
    expect(output.match(/^\S/gm)).toEqual(['-']);
    expect(output).not.toMatch(/\/gate (accept|pass)/i);
    expectNothingLive(output);
    expectHarmlessLines(output);
  });
});

test('no text ends its quotation in a brief', () => {
  const briefsWith = (text) => {
    const result = resultWith(text);
    // Only a claim's id is the reviewer's to choose.
    const items = result.items.map((one) => ({ ...one, id: 'k3f9a2', next: undefined }));
    const claim = item({ kind: 'claim', id: text });
    const outlook = {
      sources: [{ name: text, baseline: HEAD, changed: [text] }],
      hotSpots: [text],
      rulings: [{ finding: text, files: [text], reason: text }],
    };
    const briefs = renderBriefs(briefingOf({ ...result, items: [claim, ...items] }, {}, outlook), HOSTED);
    return Object.values(briefs).join('\n');
  };
  const ownWords = (brief) =>
    markdown
      .parse(brief, {})
      .map(({ type, content }) => (type === 'inline' ? content.replace(/"(?:[^"\\]|\\.)*"/g, '""') : type));
  const harmless = ownWords(briefsWith('word'));
  holds(60, (text) => {
    const brief = briefsWith(text);
    expect(ownWords(brief)).toEqual(harmless);
    expect(brief).not.toMatch(/\/gate (accept|pass)/i);
    expectHarmlessLines(brief);
  });
});

test('annotations, the status, the terminal and the report file hold only harmless lines', () => {
  holds(40, (text) => {
    const result = resultWith(text);
    const { annotations, description } = renderPublication(result, HOSTED, 'a');
    const file = renderReportFile(result, HOSTED);
    const texts = annotations.flatMap(({ title, message, details }) => [title, message, details]);
    expectHarmlessLines([...texts, description, file, renderTerminal(result, { colour: false })].join('\n'));
    expect(parse(file.split('\n---\n')[0])).toMatchObject({
      status: 'gaps_found',
      gaps: [{ status: 'failed' }],
    });
  });
});

test.each([markdownText, markdownCode])('%p loses no character and adds none that shows', (escape) => {
  const shown = (text) => text.replace(/[`\s\u200b]/g, '');
  holds(1000, (text) => {
    const tokens = markdown.parse(`- ${escape(`${text}.`)}`, {});
    expect(tokens).toHaveLength(7);
    expect(shown(tokens[3].children.map(({ content }) => content).join(''))).toBe(shown(logLine(`${text}.`)));
  });
});

test.each([
  "Don't apply the discount twice (see cart.total), or else!",
  'retry_count exceeds MAX_RETRIES when a < b && c > d * 2',
  '`applyDiscount()` is called twice in src/gate/ids.ts:40:5',
  'coderabbitai[bot] reviewed app/[id]/page.tsx at 2026-12-01T10:00:00Z',
  'Shows $5 instead of $10 in std::vec::Vec',
  '割引が二重に適用される 👩‍💻',
])('%s is left as it is', (title) => {
  expect([markdownText(title), logLine(title)]).toEqual([title, title]);
});

test.each([' ', '`', '\\', ':', '/', '#', '&', '\n', '\x1b[', '\x1b]', '/gate ', ':a', '&a', '//a', '`a``'])(
  '200,000 times %j does not stall the escapes',
  (piece) => expect(markdownText(`a${piece.repeat(200_000)}z`)).not.toContain('\n'),
);
