// Small texts in the shapes that the bots post.
import { HEAD, OLD } from './conversation.js';

const FENCE = '```';
export const code = (text) => `${FENCE}\n${text}\n${FENCE}`;
export const fold = (summary, text) => `<details>\n<summary>${summary}</summary>\n\n${text}\n</details>`;
export const quoted = (text) => text.replace(/^/gm, '> ');
const nested = (summary, text) =>
  `<details>\n<summary>${summary}</summary><blockquote>\n\n${text}\n\n</blockquote></details>`;
const picture = (alt) => `<picture><source srcset="dark.svg"><img src="light.png" alt="${alt}"></picture>`;
export const permalink = (file) => `https://github.test/o/r/blob/${HEAD}/${file}#L7-L9`;

export const rabbit = {
  finding: (header, title = 'Apply the discount once.') =>
    `${header}\n\n${fold('🧩 Analysis chain', `**Not the title**\n${code('grep "</details>"')}`)}\n\n**${title}**\n\nIt is applied twice.\n\n<!-- cr-comment:v1:0a1b -->`,
  major: '_🎯 Functional Correctness_ | _🟠 Major_ | _⚡ Quick win_',
  posted: (count, ...sections) =>
    [`**Actionable comments posted: ${count}**`, ...sections, fold('📒 Files selected (1)', '* `a.js`')].join(
      '\n\n',
    ),
  section: (heading, file, ...findings) => nested(heading, nested(file, findings.join('\n\n---\n\n'))),
  callout: (count, ...findings) =>
    quoted(
      [
        '[!CAUTION]\nSome comments are outside the diff.',
        `**⚠️ Outside diff range comments (${count})**`,
        ...findings.map(([place, severity, title]) =>
          nested(
            `<strong>${picture('')} ${severity}</strong> · ${title} · <code>${place}</code>`,
            `\`${place}\`\n**${picture('')} ${severity}** · **Data Integrity** · **Quick win**\n\n**${title}**\n\nThe reason.`,
          ),
        ),
      ].join('\n\n'),
    ),
  followUps: (...findings) =>
    `## Follow-up Comments\n\n${findings
      .map(([kind, severity, title]) =>
        nested(
          `<sub>${picture(kind)}</sub> ${title}`,
          `<dl>\n<dd>\n\n\`7-9\`: **${picture('')} ${severity}** · **Quick win**\n\n**${title}**\n\nThe reason.\n\n[Open the source location](${permalink('src/tax.js')})\n\n${fold(`${picture('')} Prompt`, code('Fix it.'))}\n\n</dd>\n</dl>`,
        ),
      )
      .join('')}`,
  security: (lead, title) =>
    `_🔒 Security & Privacy_ | _🟠 Major_\n\n<!-- cr-reachability -->\n\n${lead}\n\n**Reachability:** External  \n**CWE:** [CWE-1](https://cwe.test/1)\n\n${title}`,
  concerns: (labels) =>
    `<!-- change_assessment_commit:"${HEAD}" -->\n${fold('<strong>Security architecture risk:</strong> <strong>🔴 Critical</strong>', `**Retained concerns**\n- **${labels} · inferred:** Any guest can refund. Check the owner.\n\n**Details**\n- **Low:** No concern.`)}`,
  overview: (severity, title, id) =>
    `## Findings\n\n<p><a href="https://github.test/o/r/pull/7#discussion_r${id}"><sub>${picture(severity)}</sub> ${title}</a></p>\n`,
  notice: (kind, commit) =>
    `<!-- This is an auto-generated comment: ${kind} by coderabbit.ai -->\n\n${quoted(commit ? `Reviewing files between ${OLD} and ${commit}.` : 'Please wait.')}\n\n<!-- end of auto-generated comment: ${kind} by coderabbit.ai -->\n`,
  free: quoted(
    `[!NOTE]\n${fold('<strong>🎁 Summarized by CodeRabbit Free</strong>', 'Upgrade for reviews.')}`,
  ),
  clean: (commit = HEAD) =>
    `<!-- recent_review_start -->\n\nNo actionable comments were generated in the recent review. 🎉\n\n${fold('📥 Commits', `Reviewing files that changed between ${'c'.repeat(40)} and ${commit}.`)}\n`,
};

export const copilot = {
  overview: (verdict, ...parts) => ['<!-- ccr-overview-v2 -->', `### ${verdict}`, ...parts].join('\n\n'),
  section: (name, ...items) => fold(`<strong>${name}</strong>`, items.join('\n')),
  item: (severity, title, id) => `- ${picture(`${severity} severity`)} [${title}](#discussion_r${id}) · New`,
  missed: (severity, title, place) =>
    fold(
      `${picture(`${severity} severity`)} ${title}`,
      `\`${place.replace('/', '/\u200b')}\`\n\nThe reason.`,
    ),
  suppressed: (place, text) => `**${place}**\n* ${text}\n${code('total += 1')}`,
  generated: (what) =>
    `## Pull request overview\n\nCopilot reviewed 2 out of 2 changed files and generated ${what}.`,
};

const SECURITY = '### 🛡️ Codex Security Review · _Automatically triggered_';

export const codex = {
  finding: (priority, title = 'Apply the discount once') =>
    `**<sub><sub>![${priority} Badge](https://badges.test/${priority}?style=flat)</sub></sub>  ${title}**\n\nIt is applied twice.\n\nUseful? React with 👍 / 👎.`,
  review: (text = 'Here are some automated review suggestions for this pull request.') =>
    `\n### 💡 Codex Review\n\n${text}\n\n**Reviewed commit:** \`${HEAD.slice(0, 10)}\`\n\n${fold('About Codex', 'Help.')}`,
  clean: (commit = HEAD) =>
    `Codex Review: Didn’t find any major issues.\n\n**Reviewed commit:** \`${commit.slice(0, 10)}\``,
  securityFinding: (priority, title = 'Check the owner') =>
    `<!-- codex-security-review-finding:v1 -->\n\n${SECURITY}\n\n${codex.finding(priority, `Security: ${title}`)}`,
  securityReview: (text = 'Here are some automated security review suggestions for this pull request.') =>
    `\n${SECURITY}\n\n${text}\n\n**Reviewed commit:** \`${HEAD.slice(0, 10)}\``,
  state: (parts) =>
    `<!-- codex-pull-request-review-summary -->\n<!-- codex-review-state:v1 ${JSON.stringify(
      Object.fromEntries(Object.entries(parts).map(([part, status]) => [part, { commit_sha: HEAD, status }])),
    )} -->`,
  summary: (status, commit = HEAD, state, security = 'Completed') =>
    [
      '<!-- codex-pull-request-review-summary -->',
      state
        ? `<!-- codex-review-state:v1 ${JSON.stringify({ code_review: { commit_sha: commit, ...state } })} -->`
        : '',
      '| Review | Status | Commit |\n| --- | --- | --- |',
      `| 📝 **Code Review** | **${status}** | \`${commit.slice(0, 7)}\` |`,
      `| 🔒 **Security Review** | **${security}** | \`${HEAD.slice(0, 7)}\` |`,
    ].join('\n'),
};

export const cursor = {
  finding: (severity) =>
    [
      '### Discount is applied twice',
      `**${severity} Severity**`,
      '<!-- DESCRIPTION START -->\nIt is applied twice.\n<!-- DESCRIPTION END -->',
      `<!-- LOCATIONS START\nsrc/cart.js#L40-L42\nLOCATIONS END -->\n${fold('Additional Locations (1)', '- `a.js`')}`,
      `<div><a href="https://fix.test">${picture('Fix in Cursor')}</a>&nbsp;</div>`,
      `<sup>Reviewed by [Cursor Bugbot](https://bugbot.test) for commit ${HEAD}.</sup>`,
    ].join('\n\n'),
  review: (found) => `<!-- BUGBOT_REVIEW -->\nCursor Bugbot has reviewed your changes and found ${found}.`,
};

export const gemini = {
  finding: (levels, text = 'The discount is applied twice. Apply it once.') =>
    `${levels.map((level) => `![${level}](https://www.gstatic.com/codereviewagent/${level}.svg)`).join(' ')}\n\n${text}`,
  review: (text = '') => `## Code Review\n\nThis pull request adds a daily quota limit.\n\n${text}`,
};

export const greptile = {
  finding: (badges, title = 'Discount is applied twice') =>
    `${badges.map((alt) => `<a href="#"><img alt="${alt}" src="badge.svg"></a>`).join(' ')} **${title}**\n\nIt is applied twice.\n\n${fold('Prompt To Fix With AI', code('Fix it.'))}`,
  summary: (commit = HEAD, outside = '') =>
    `<h3>Confidence Score: 4/5</h3>\n\n${outside}\n\n<sub>Last reviewed commit: ["Fix"](https://github.test/o/r/commit/${commit})</sub>`,
  additional: (count, ...items) =>
    fold(
      `Additional Comments (${count})`,
      items
        .map(
          ([path, lines, text]) =>
            `**${path}**\n${text}\n\n${fold('Prompt To Fix With AI', `\`\`\`\`\`markdown\nLine: ${lines}\n\n**${path}**\n${code('fix')}\n\`\`\`\`\``)}`,
        )
        .join('\n\n---\n\n'),
    ),
  outside: (count, ...items) =>
    `<!-- greptile_failed_comments -->\n${fold(
      `<h3>Comments Outside Diff (${count})</h3>`,
      items
        .map(
          ([file, text], at) =>
            `${at + 1}. \`${file}\`, line 7-9 ([link](https://x.test))\n\n${text.replace(/^/gm, '   ')}`,
        )
        .join('\n\n'),
    )}\n<!-- /greptile_failed_comments -->`,
};

export const claude = {
  finding: (lead) =>
    `${lead} The discount is applied twice. Apply it once.\n\n${fold('Extended reasoning...', 'Long.')}`,
  review: (text) => `${text}\n\n<!-- bhrv:0123456789abcdef -->`,
  checklist:
    '### Reviewing PR #7 <img src="https://github.test/assets/5ac382c7-e004-429b-8e35-7feb3e8f9c6f" width="14px" />\n\n- [x] Read the diff\n- [ ] Post findings',
  finished: (text) =>
    `**Claude finished @ana's task in 2m 5s** —— [View job](https://github.test/runs/1)\n\n---\n${text}`,
  table: (...rows) =>
    [
      '| Severity | File:Line | Issue |\n| --- | --- | --- |',
      ...rows.map((row) => `| ${row.join(' | ')} |`),
      '',
    ].join('\n'),
  tally: (normal) => `<!-- bughunter-severity: {"normal":${normal},"nit":0,"pre_existing":0} -->`,
};

const qodoBadge = (alt, level = 'High') =>
  `<img src="https://badges.test/badge/${level}-634FD1" height="20px" alt="${alt}">`;

export const qodo = {
  badge: qodoBadge,
  finding: (alt, { title = 'Discount is applied twice', tag = '≡ Correctness', level } = {}) =>
    `${qodoBadge(alt, level)}\n\n1\\. ${title} <code>🐞 Bug</code> <code>${tag}</code>\n\n<pre>\n<b><i>sum&lt;T&gt;</i></b> doesn&#x27;t stop.\n</pre>\n\n${fold('<strong>Agent Prompt</strong>', code('Fix it.'))}`,
  entry: (title, place = 'src/tax.js[R7-9]') =>
    fold(
      `  1.  ${title} <code>🐞 Bug</code>`,
      quoted(
        `${fold('Description', '<pre>\nThe reason.\n</pre>')}\n\n${fold('Code', `<code>[${place}](https://github.test)</code>`)}`,
      ),
    ),
  summary: (bugs, parts = [], commit = HEAD) =>
    [
      '<h3>Code Review by Qodo</h3>',
      `<code>🐞 Bugs (${bugs})</code>  <code>📘 Rule violations (0)</code>`,
      '<img src="line.svg" alt="Grey Divider">',
      ...parts,
      `<!-- https://github.test/o/r/commit/${commit} -->`,
    ].join('\n\n'),
};

export const cubic = {
  finding: (text) =>
    `<!-- cubic:review-run=1 -->\n<!-- metadata:{"confidence":9} -->\n${text}\n\n${fold('Prompt for AI agents', code('Fix it.'))}`,
  review: (verdict, ...violations) =>
    `<!-- cubic:review-summary:start -->\n**${verdict}** across 2 files\n<!-- cubic:review-summary:end -->\n\n${fold(
      'Prompt for AI agents (unresolved issues)',
      code(
        violations
          .map((text) => `<violation number="1" location="src/cart.js:40">\n${text}</violation>`)
          .join('\n'),
      ),
    )}`,
};

export const sourcery = {
  review: (words, text = '') =>
    `Hey - I've ${words}\n\n${text}\n\n***\n\n${fold('Sourcery is free for open source', '- [Share](https://share.test)')}\n\n<sub>\nHelp me be more useful!\n</sub>`,
};

export const devin = {
  outside: (mark, title, place) =>
    `**Devin Review** found 1 new potential issue.\n\n${fold(`${mark} 1 issue in files not directly in the diff`, `### ${mark} ${title} (\`${place}\`)\nThe reason.`)}`,
  finding: (mark, kind = 'BUG') =>
    `<!-- devin-review-comment {"id": "${kind}_job_0001", "start_line": 40} -->\n\n${mark} **Discount is applied twice**\n\nIt is applied twice.\n\n---\n*Was this helpful? React with 👍 or 👎 to provide feedback.*`,
};

export const codacy = {
  finding: (risk) =>
    `<sub>${risk} RISK</sub>\n\nThe discount is applied twice. Apply it once.\n\n##\n\n[See Issue in Codacy](https://codacy.test)\n<!-- 1a2b -->`,
  review: (text = '') => `### Pull Request Overview\n\nAdds a cart.\n\n${text}`,
  outside: (count, file, ...findings) =>
    fold(
      `<b><code>${count}</code> comments outside of the diff</b>`,
      fold(
        `<code>${file}</code>`,
        findings
          .map(([line, risk, text]) => quoted(`<sub>\`line ${line}\` ${risk} RISK</sub>\n${text}`))
          .join('\n\n'),
      ),
    ),
};
