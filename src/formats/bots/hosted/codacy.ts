import type { Bot, BotRemark } from '../bot.js';
import { matchedPlace } from '../finding.js';
import { gradeLabel, numberIn, partsOf, says, unquoted, visible } from '../markup.js';

const RISK = /^(?::\w{1,20}:|\W{1,4})? ?([A-Z]{3,8}) RISK *\n/;
const FILE = /<summary><code>(?<file>[^<\n]{1,500})<\/code><\/summary>/;
const AT_LINE = /^<sub>(?:`lines? (?<line>\d{1,9})(?:-(?<end>\d{1,9}))?` )?(?=[^\n]{1,40} RISK)/;

function remark(body: string): BotRemark {
  const text = visible(body);
  const [lead = '', risk = ''] = RISK.exec(text) ?? [];
  const [prose = ''] = text.slice(lead.length).split(/^##$|^\[See \w+ in Codacy\]/m);
  return { labels: [risk], text: prose };
}

export const codacy: Bot = {
  login: 'codacy-production[bot]',
  onlyWhenNamed: true,
  hasOneBlockingGrade: true,
  blockingMark: gradeLabel('HIGH|CRITICAL'),
  remark,
  read(quoted) {
    const body = unquoted(quoted);
    // Codacy's comments on standards and coverage are about its linters, which have a check of their own.
    if (!says(body, /^#{2,4} Pull Request Overview/m)) return undefined;
    const findings = partsOf(body, FILE).flatMap((file) =>
      partsOf(file.text, AT_LINE).map(({ groups, text }) => ({
        ...remark(text),
        ...matchedPlace({ ...groups, ...file.groups }),
      })),
    );
    const bodyCount = numberIn(body, /(\d{1,9})(?:<\/code>)? comments? outside of the diff/);
    return [{ state: 'complete', findings, bodyCount }];
  },
  outage: /review (?:failed|skipped|limit)|unable to (?:review|generate)/i,
};
