// A verification report. Only the top-level keys of its front matter say what it concluded.
import type {
  Fingerprint,
  Gap,
  Remark,
  Report,
  ReportStatus,
  ReportTest,
} from '../../gate/phases/documents.js';
import { categorySchema } from '../../gate/review.js';
import { isUnknown, unknown, type Unknown } from '../../gate/unknown.js';
import { clip } from '../../gate/wording.js';
import { wordsOf } from '../../gate/words.js';
import { isFields, readFrontMatter, type FrontMatter, type Value } from '../front-matter.js';
import { entriesOf, fieldOf, lineIn, listOf, mustHavesOf, placesIn, textOf, titleOf } from './entries.js';
import { readReportTables } from './report-tables.js';

const STATUSES = new Map<string, ReportStatus>([
  ['passed', 'passed'],
  ['pass', 'passed'],
  ['gaps_found', 'gaps_found'],
  ['human_needed', 'human_needed'],
]);
const NEWEST_FINGERPRINT = 4;
const TITLE_KEYS = [
  'truth',
  'finding',
  'must_have',
  'criterion',
  'title',
  'gap',
  'item',
  'description',
  'issue',
];

export function readReport(text: string): Report {
  const read = readFrontMatter(text);
  const { fields, repaired, body } = isUnknown(read) ? { ...NO_MATTER, body: text } : read;
  const [verified, score, digest] = ['verified', 'score', 'covered_digest'].map((key) =>
    textOf(fields.get(key)),
  );
  const covered = listOf(fields.get('covered_files'), (entry) => titleOf(entry, ['path', 'file']));
  const [asked, unverified] = [
    listOf(fields.get('human_verification'), (entry) => testOf(entry, ['test', 'name', 'truth'])),
    listOf(fields.get('behavior_unverified_items'), (entry) => testOf(entry, ['truth', 'test', 'name'])),
  ];
  const tables = readReportTables(body);
  const mustHaves = fields.get('must_haves');
  return {
    status: isUnknown(read) ? read : statusOf(fields.get('status')),
    verified,
    score,
    digest,
    verifiedAt: timeOf(verified),
    scoreIsFull: isFull(score),
    fingerprint: fingerprintOf(fields, covered),
    coveredFiles: isUnknown(covered) ? [] : covered,
    gaps: listOf(fields.get('gaps'), gapOf),
    advisory: listOf(fields.get('advisory'), remarkOf),
    deferred: listOf(fields.get('deferred'), remarkOf),
    overrides: listOf(fields.get('overrides'), remarkOf),
    tests: isUnknown(asked) ? asked : isUnknown(unverified) ? unverified : [...asked, ...unverified],
    humanVerified: listOf(fields.get('human_verified'), (entry) => testOf(entry, ['test', 'name', 'truth'])),
    ...tables,
    mustHaves: [...tables.mustHaves, ...(isUnknown(mustHaves) ? [] : mustHavesOf(mustHaves))],
    repaired,
  };
}

const NO_MATTER: FrontMatter = { fields: new Map(), repaired: [], body: '' };

function statusOf(value: Value | Unknown | undefined): ReportStatus | Unknown {
  if (isUnknown(value)) return value;
  if (typeof value !== 'string') return unknown('its front matter gives no status');
  return (
    STATUSES.get(value.trim().toLowerCase()) ??
    unknown(`its status is "${clip(value, 60)}", not passed, gaps_found or human_needed`)
  );
}

/** ISO 8601 only, since `Date.parse` finds a date in almost anything. With no zone it is UTC, on every machine. */
function timeOf(text = ''): number | undefined {
  const parts =
    /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?) ?(Z|UTC|[+-]\d\d:?\d\d)?)?(?: \(|$)/i.exec(
      text,
    );
  if (!parts) return undefined;
  const [, day = '', time = '00:00', zone = 'Z'] = parts;
  const at = Date.parse(`${day}T${time}${zone.replace(/UTC|z/i, 'Z')}`);
  return Number.isNaN(at) ? undefined : at;
}

function isFull(score = ''): boolean {
  const fractions = [...score.matchAll(/(?<!\d)(\d+)(?: ?\/ ?| of )(\d+)/g)];
  return (
    fractions.length > 0 && fractions.every(([, got, of]) => Number(got) === Number(of) && Number(of) > 0)
  );
}

function fingerprintOf(
  fields: FrontMatter['fields'],
  covered: readonly string[] | Unknown,
): Fingerprint | Unknown | undefined {
  const digest = fields.get('covered_digest') ?? null;
  if (digest === null && (fields.get('covered_files') ?? null) === null) return undefined;
  if (isUnknown(covered)) return covered;
  if (isUnknown(digest)) return digest;
  if (covered.length === 0) return unknown('covered_files names no file');
  if (typeof digest !== 'string') return unknown('it has covered_files but no covered_digest');
  const [, version, sha256] = /^v([1-9]\d*):sha256:([\da-f]{64})$/.exec(digest.trim().toLowerCase()) ?? [];
  if (sha256 === undefined)
    return unknown(`covered_digest is "${clip(digest, 60)}", not v4:sha256: and 64 hex digits`);
  return Number(version) > NEWEST_FINGERPRINT
    ? unknown(`its version is newer than ${NEWEST_FINGERPRINT}, the last that this gate knows`)
    : { version: Number(version), sha256 };
}

function remarkOf(entry: Value): Remark {
  const say = (key: string): string | undefined => textOf(fieldOf(entry, key));
  const labelled = (label: string, key: string): string | undefined =>
    say(key) && `${label}: ${say(key) ?? ''}`;
  const artifacts = ['artifacts', 'files'].flatMap((key) => entriesOf(fieldOf(entry, key)));
  const reasons = [
    say('reason'),
    labelled('Missing', 'missing'),
    labelled('Addressed in', 'addressed_in'),
    labelled('Evidence', 'evidence'),
  ];
  return {
    title: titleOf(entry, [...TITLE_KEYS, 'reason']),
    reason: reasons.filter(Boolean).join('\n') || undefined,
    category: categorySchema.safeParse(say('category')?.toLowerCase()).data ?? 'other',
    places: (isFields(entry) ? [...artifacts, entry] : []).flatMap((artifact) =>
      placesIn(
        textOf(isFields(artifact) ? (artifact.get('path') ?? artifact.get('file')) : artifact),
        lineIn(textOf(fieldOf(artifact, 'line'))),
      ),
    ),
  };
}

const gapOf = (entry: Value): Gap => ({
  ...remarkOf(entry),
  resolved: textOf(fieldOf(entry, 'status'))?.toLowerCase() === 'resolved',
});

function testOf(entry: Value, nameKeys: readonly string[]): ReportTest {
  const say = (key: string): string | undefined => textOf(fieldOf(entry, key));
  const title = titleOf(entry, [...nameKeys, 'item', 'description', 'expected']);
  // A row is found by the words of its name.
  const name = wordsOf(title).size > 0 ? title : `Test ${title}`;
  return {
    name,
    steps: say('test') === title ? undefined : say('test'),
    expected: say('expected'),
    covers: entriesOf(fieldOf(entry, 'covers')).map((path) => titleOf(path, ['path'])),
    whyHuman: say('why_human'),
    retestReason: say('retest_reason'),
    uatRow: say('uat_row'),
  };
}
