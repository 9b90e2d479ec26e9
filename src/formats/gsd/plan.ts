// What a phase promises: its plans' files and must-haves, and its entry in the roadmap.
import type { PhasePlan, RoadmapEntry } from '../../gate/gsd/documents.js';
import { isUnknown, type Unknown } from '../../model/unknown.js';
import { readFrontMatter } from '../front-matter.js';
import { asEntries, isPlaceholder, mustHavesOf, placesIn, textOf, titleOf } from './entries.js';
import { plain, visibleLines, type Line } from './lines.js';
import { columnOf, tablesIn } from './tables.js';

export function readPhasePlan(text: string): PhasePlan | Unknown {
  const matter = readFrontMatter(text);
  if (isUnknown(matter)) return matter;
  const files = matter.fields.get('files_modified');
  const mustHaves = matter.fields.get('must_haves');
  return {
    files: isUnknown(files)
      ? files
      : asEntries(files).flatMap((entry) =>
          placesIn(titleOf(entry, ['path', 'file'])).map(({ file }) => file),
        ),
    mustHaves: isUnknown(mustHaves) ? mustHaves : mustHavesOf(mustHaves),
    isSuperseded:
      /^superseded\b/i.test(textOf(matter.fields.get('status')) ?? '') ||
      ['superseded', 'superseded_by'].some((key) => !isPlaceholder(textOf(matter.fields.get(key)) ?? '')),
    repaired: matter.repaired,
  };
}

const PHASE_NUMBER = String.raw`\d+[a-z]?(?:\.\d+)*`;
const PHASE_START = new RegExp(
  String.raw`^(?:#+ |<summary>|\*\*)\P{L}{0,8}[pf]h?ase (${PHASE_NUMBER})`,
  'iu',
);
/** A phase that is struck through was given up, and not finished. */
const PHASE_BOX = new RegExp(
  String.raw`^(?:[-*+]|\d+\.) (\[[ x]\]|✅) [^\p{L}~]{0,8}[pf]h?ase (${PHASE_NUMBER})`,
  'iu',
);
const PHASE_CELL = new RegExp(String.raw`^(?:[pf]h?ase )?(${PHASE_NUMBER})(?:[.:]? |$)`, 'i');
const COMPLETE = /^[^\p{L}~]*(?:completed?|done|shipped)\b/iu;
const FOLDER_NUMBER = new RegExp(String.raw`^(?:[a-z]+-)?(${PHASE_NUMBER})`, 'i');
const CRITERIA = /^[#*_\s-]*(?:success criteria|crit[eé]rios de (?:sucesso|éxito))/i;
const LIST_MARK = /^(?:\d+[.)]|[-*+])\s+(?:\[.\]\s+)?/;
const NEXT_FIELD = /^(?:#|\*\*|plans\b|<\/?details)/i;

const withoutZeros = (number: string | undefined): string | undefined =>
  number?.toLowerCase().replace(/(?<!\d)0+(?=\d)/g, '');

/** What a roadmap says of the phase in that folder (`03-search` is Phase 3). */
export function readRoadmap(roadmap: string, folderName: string): RoadmapEntry {
  const wanted = withoutZeros(FOLDER_NUMBER.exec(folderName)?.[1]);
  const { lines } = visibleLines(roadmap);
  // GSD itself goes by the box. Some roadmaps have none, and keep only the table.
  const boxes = ticksInBoxes(lines, wanted);
  const ticks = boxes.length > 0 ? boxes : ticksInTables(lines, wanted);
  // All must agree, because a finished milestone may have used the same number.
  return { criteria: successCriteria(lines, wanted), isTicked: ticks.length > 0 && ticks.every(Boolean) };
}

const ticksInBoxes = (lines: readonly Line[], wanted: string | undefined): boolean[] =>
  lines.flatMap(({ text }) => {
    const [, box, phase] = PHASE_BOX.exec(text) ?? [];
    return box !== undefined && withoutZeros(phase) === wanted ? box !== '[ ]' : [];
  });

/** The progress table has rows such as `| 3. Search | 2/2 | Complete |`. */
const ticksInTables = (lines: readonly Line[], wanted: string | undefined): boolean[] =>
  tablesIn(lines).flatMap((table) => {
    const status = columnOf(table, /^status$/);
    if (columnOf(table, /^[pf]h?ase$/) !== 0 || status < 0) return [];
    return table.rows.flatMap(({ cells }) => {
      const phase = PHASE_CELL.exec(plain(cells[0] ?? ''))?.[1];
      return phase !== undefined && withoutZeros(phase) === wanted ? COMPLETE.test(cells[status] ?? '') : [];
    });
  });

function successCriteria(lines: readonly Line[], wanted: string | undefined): string[] {
  const criteria: string[][] = [];
  let place: 'elsewhere' | 'phase' | 'criteria' = 'elsewhere';
  for (const { text } of lines) {
    const phase = withoutZeros(PHASE_START.exec(text)?.[1]);
    if (phase !== undefined) place = phase === wanted ? 'phase' : 'elsewhere';
    else if (place !== 'elsewhere' && CRITERIA.test(text)) {
      place = 'criteria';
      criteria.push(text.split(':').slice(1));
    } else if (place === 'criteria') {
      if (NEXT_FIELD.test(text)) place = 'phase';
      else if (LIST_MARK.test(text)) criteria.push([text.replace(LIST_MARK, '')]);
      else criteria.at(-1)?.push(text);
    }
  }
  return criteria.map((parts) => plain(parts.join(' '))).filter(Boolean);
}
