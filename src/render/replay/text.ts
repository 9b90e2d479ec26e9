// A replay for a terminal, and as Markdown.
import picocolors from 'picocolors';
import type { Replay } from '../../model/replay.js';
import { logLine, markdownCodeBlock, markdownText, plainText, safeUrl } from '../escape.js';
import { replayParts, whyEmpty, type ReplayPart } from './words.js';

const joined = (blocks: readonly (string | undefined)[], gap: string): string =>
  blocks.filter(Boolean).join(gap);

function renderParts(replay: Replay, render: (part: ReplayPart) => string): string {
  const parts = Object.values(replayParts(replay)).filter(({ rows }) => rows.length > 0);
  return joined([whyEmpty(replay), ...parts.map(render)], '\n\n');
}

export function renderReplayText(replay: Replay, colour: boolean): string {
  const { bold, dim } = picocolors.createColors(colour);
  return renderParts(replay, ({ heading, lead, columns, rows, yaml }) => {
    const all: ReplayPart['rows'] = columns ? [{ cells: columns }, ...rows] : rows;
    const widths = columns?.map((_, at) => Math.max(...all.map(({ cells }) => cells[at]?.length ?? 0)));
    const lines = all.map(({ cells, url }) => {
      const padded = cells.map((cell, at) => logLine(cell).padEnd(widths?.[at] ?? 0));
      return `${columns ? '  ' : '  - '}${joined([...padded, safeUrl(url) && dim(url)], '  ')}`.trimEnd();
    });
    return joined([bold(heading), lead, ...lines, yaml && `\n${plainText(yaml)}`], '\n');
  });
}

export const renderReplayMarkdown = (replay: Replay): string =>
  renderParts(replay, ({ heading, lead, columns, rows, yaml }) => {
    const linked = rows.map(({ cells: [first = '', ...others], url }) => [
      markdownText(first) + (url && safeUrl(url) ? ` ([open](${url}))` : ''),
      ...others.map(markdownText),
    ]);
    const lines = columns
      ? [columns, columns.map(() => '---'), ...linked].map((cells) => `| ${cells.join(' | ')} |`)
      : linked.map((cells) => `- ${cells.join(' ')}`);
    const code = yaml && markdownCodeBlock(yaml, 'yaml');
    return joined([`## ${markdownText(heading)}`, lead, lines.join('\n'), code], '\n\n');
  });
