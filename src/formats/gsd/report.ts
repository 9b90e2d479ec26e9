// A verification report. Only the top-level keys of its front matter say what it concluded.
import type {
  Fingerprint,
  ListedGap,
  Remark,
  Report,
  ReportStatus,
  ReportTest,
} from '../../gate/gsd/documents.js';
import { categorySchema } from '../../model/review.js';
import { isUnknown, unknown, type Unknown } from '../../model/unknown.js';
import { clip } from '../../text/wording.js';
import { wordsOf } from '../../text/words.js';
import { isFields, type Value } from '../front-matter-values.js';
import { readFrontMatter, type FrontMatter } from '../front-matter.js';
import {
  asEntries,
  fieldOf,
  isLoneWord,
  lineIn,
  mustHavesOf,
  placesIn,
  readEntries,
  textOf,
  titleOf,
} from './entries.js';
import { readReportTables } from './report-tables.js';

const STATUSES = new Map<string, ReportStatus>([
  ['passed', 'passed'],
  ['pass', 'passed'],
  ['gaps_found', 'gaps_found'],
  ['human_needed', 'human_needed'],
]);
const FAILURE_IN_BODY = /^[-*_# ]{0,8}status[*_:` ]{1,8}(?:gaps.found|human.needed|fail)/im;
const ISO_TIME =
  /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?) ?(Z|UTC|[+-]\d\d:?\d\d)?)?(?: \(|$)/i;
const NEWEST_FINGERPRINT = 4;
/** The keys that may hold an entry's title, best first. */
const REMARK_KEYS = [
  'truth',
  'finding',
  'must_have',
  'criterion',
  'title',
  'gap',
  'item',
  'description',
  'issue',
  'reason',
];
const TEST_KEYS = ['test', 'name', 'truth', 'behavior', 'item', 'description', 'expected'];
const BEHAVIOR_KEYS = ['truth', 'behavior', ...TEST_KEYS];
/** Such a status says how far the document's writing has come, and is no verdict on the code. */
const DOCUMENT_STATUS = /^(?:draft|final|done|completed?)$/i;

export function readReport(text: string): Report {
  const read = readFrontMatter(text);
  const { fields, repaired, body } = isUnknown(read) ? { ...NO_MATTER, body: text } : read;
  const [verified, score, digest] = ['verified', 'score', 'covered_digest'].map((key) =>
    textOf(fields.get(key)),
  );
  const covered = readEntries(fields.get('covered_files'), ['path', 'file'], (_, path) => path);
  const entriesAt = (key: string): Value | Unknown | undefined =>
    isLoneWord(fields.get(key)) ? undefined : fields.get(key);
  const asked = readEntries(entriesAt('human_verification'), TEST_KEYS, testOf);
  const unverified = readEntries(entriesAt('behavior_unverified_items'), BEHAVIOR_KEYS, testOf);
  const tried = fields.get('human_verified');
  const tables = readReportTables(body);
  const mustHaves = fields.get('must_haves');
  const isUnscoredNote =
    !(verified ?? score ?? digest) && DOCUMENT_STATUS.test(textOf(fields.get('status')) ?? '');
  const givesVerdict = fields.has('status') && !isUnscoredNote;
  return {
    status: statusOf(read),
    isSilent: !isUnknown(read) && !givesVerdict && !fields.has('gaps') && !FAILURE_IN_BODY.test(body),
    verified,
    score,
    digest,
    verifiedAt: timeOf(verified),
    scoreIsFull: isFull(score),
    fingerprint: fingerprintOf(fields, covered),
    coveredFiles: isUnknown(covered) ? [] : covered,
    gaps: gapsOf(fields.get('gaps')),
    advisory: readEntries(entriesAt('advisory'), REMARK_KEYS, remarkOf),
    deferred: readEntries(entriesAt('deferred'), REMARK_KEYS, remarkOf),
    // Even a mere count of overrides needs a person.
    overrides: readEntries(fields.get('overrides'), REMARK_KEYS, remarkOf),
    tests: isUnknown(asked) ? asked : isUnknown(unverified) ? unverified : [...asked, ...unverified],
    humanVerified: typeof tried === 'string' ? [] : readEntries(tried, TEST_KEYS, testOf),
    ...tables,
    mustHaves: [...tables.mustHaves, ...(isUnknown(mustHaves) ? [] : mustHavesOf(mustHaves))],
    repaired,
  };
}

const NO_MATTER: FrontMatter = { fields: new Map(), repaired: [], body: '' };

function statusOf(matter: FrontMatter | Unknown): ReportStatus | Unknown {
  if (isUnknown(matter)) return matter;
  if (!matter.span) return unknown('it does not start with front matter');
  const value = matter.fields.get('status');
  if (isUnknown(value)) return value;
  if (typeof value !== 'string') return unknown('its front matter gives no status');
  return (
    STATUSES.get(value.trim().toLowerCase()) ??
    unknown(`its status is "${clip(value, 60)}", not passed, gaps_found or human_needed`)
  );
}

/** ISO 8601 only, since `Date.parse` finds a date in almost anything. With no zone it is UTC, on every machine. */
function timeOf(text = ''): number | undefined {
  const parts = ISO_TIME.exec(text);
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

function remarkOf(entry: Value, title: string): Remark {
  const say = (key: string): string | undefined => textOf(fieldOf(entry, key));
  const labelled = (label: string, key: string): string | undefined =>
    say(key) && `${label}: ${say(key) ?? ''}`;
  const artifacts = ['artifacts', 'files'].flatMap((key) => asEntries(fieldOf(entry, key)));
  const reasons = [
    say('reason'),
    labelled('Missing', 'missing'),
    labelled('Addressed in', 'addressed_in'),
    labelled('Evidence', 'evidence'),
  ];
  return {
    title,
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

function gapsOf(value: Value | Unknown | undefined): ListedGap[] | Unknown {
  if (isLoneWord(value)) return unknown(`"gaps" says "${clip(value, 40)}" and lists none`);
  return readEntries(value, REMARK_KEYS, (entry, title) => ({
    ...remarkOf(entry, title),
    resolved: textOf(fieldOf(entry, 'status'))?.toLowerCase() === 'resolved',
  }));
}

function testOf(entry: Value, title: string): ReportTest {
  const say = (key: string): string | undefined => textOf(fieldOf(entry, key));
  // A row is found by the words of its name.
  const name = wordsOf(title).size > 0 ? title : `Test ${title}`;
  return {
    name,
    steps: say('test') === title ? undefined : say('test'),
    expected: say('expected'),
    covers: asEntries(fieldOf(entry, 'covers')).map((path) => titleOf(path, ['path'])),
    whyHuman: say('why_human') ?? say('why'),
    retestReason: say('retest_reason'),
    uatRow: say('uat_row'),
    isProse: ![...TEST_KEYS, 'uat_row'].some(say),
  };
}
