// A replay as one page that runs no script and fetches nothing.
import type { Replay, ReplayedFinding, ReplayedPull, ReplayedRound } from '../../model/replay.js';
import { count, shortSha } from '../../text/wording.js';
import { htmlText, safeUrl } from '../escape.js';
import style from './page.css';
import {
  markOf,
  mergeWords,
  replayParts,
  ROUND,
  STATUS_WORDS,
  summarise,
  whyEmpty,
  type ReplayPart,
} from './words.js';

const each = <T>(values: readonly T[], render: (value: T, place: number) => string): string =>
  values.map(render).join('\n');

function link(text: string, url: string | undefined): string {
  const words = htmlText(text).replace(/`([^`]+)`/g, '<code>$1</code>');
  return url && safeUrl(url) ? `<a href="${url}">${words}</a>` : words;
}

export function renderReplayPage(replay: Replay): string {
  const figures = each(
    summarise(replay),
    ({ label, figure, sentences }) => `<div><dt>${label}</dt><dd><b>${figure}</b>${sentences}</dd></div>`,
  );
  const legend = Object.entries(STATUS_WORDS)
    .filter(([shown]) => replay.pulls.some(({ rounds }) => rounds.some(({ status }) => status === shown)))
    .map(([status, { mark, round }]) => `<span><i class="round ${status}">${mark}</i> ${round}</span>`);
  const parts = each(Object.entries(replayParts(replay)), ([name, part]) => {
    if (name === 'summary') return `<h1>${htmlText(part.heading)}</h1><dl class="summary">${figures}</dl>`;
    if (name !== 'pulls') return part.rows.length > 0 ? section(part) : '';
    return `<section><h2>${part.heading}</h2><p>${ROUND}</p>
<p class="legend">${legend.join('')}<span><i class="round unreviewed"></i> not reviewed</span></p>
<div class="pulls">${each(replay.pulls, timeline)}</div></section>`;
  });
  return `<!doctype html><html lang="en"><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Convergence Gate: a replay of ${htmlText(replay.repository)}</title><style>${style}</style>
<main><header>Convergence Gate replay</header>${htmlText(whyEmpty(replay) ?? '')}${parts}</main></html>\n`;
}

function timeline(pull: ReplayedPull): string {
  const { number, title, url, status, rounds, findings, passed_in_round: first } = pull;
  const step = (round: ReplayedRound, place: number): string =>
    `<li class="round ${round.status}${round.reviewed ? '' : ' unreviewed'}"
title="Round ${place + 1}, ${shortSha(round.commit)}: ${STATUS_WORDS[round.status].round}">${markOf(round)}</li>`;
  const blockers = `<details><summary>${count(findings.length, 'finding')} graded as blocking</summary>
<ul>${each(findings, (finding) => blocker(finding, rounds))}</ul></details>`;
  return `<article><h3>${link(`#${number} ${title}`, url)}</h3><ol>${each(rounds, step)}</ol>
<p><b class="${status}">${mergeWords(pull)}</b>${first ? `First passed in round ${first}` : 'No reviewed round passed'}</p>
${findings.length > 0 ? blockers : ''}</article>`;
}

const FATES: Partial<Record<string, string>> = { human: 'for a person to decide', advisory: 'advice' };

function blocker(finding: ReplayedFinding, rounds: readonly ReplayedRound[]): string {
  const { title, file, thread_url, source, commit, outcome, changed } = finding;
  const round = rounds.findIndex((other) => other.commit === commit) + 1;
  const fate = `${round ? `Round ${round}` : shortSha(commit)}: ${FATES[outcome] ?? outcome}`;
  const facts = [fate, changed && 'code changed later', file, source].filter(Boolean);
  return `<li>${link(title, thread_url)}<small>${htmlText(facts.join(' · '))}</small></li>`;
}

function section({ heading, lead, columns, rows, yaml }: ReplayPart): string {
  const cellsOf = ({ cells, url }: ReplayPart['rows'][number], tag: string): string =>
    each(cells, (cell, column) => `<${tag}>${link(cell, column === 0 ? url : undefined)}</${tag}>`);
  const body = columns
    ? `<table><tr>${cellsOf({ cells: columns }, 'th')}</tr>${each(rows, (row) => `<tr>${cellsOf(row, 'td')}</tr>`)}</table>`
    : `<ul>${each(rows, (row) => cellsOf(row, 'li'))}</ul>`;
  const code = yaml ? `<pre>${htmlText(yaml)}</pre>` : '';
  return `<section><h2>${heading}</h2>${lead ? `<p>${lead}</p>` : ''}${body}${code}</section>`;
}
