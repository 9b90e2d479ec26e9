import { plain, visibleLines } from './lines.js';

const PHASE_NUMBER = String.raw`\d+[a-z]?(?:\.\d+)*`;
const PHASE_START = new RegExp(
  String.raw`^(?:#+ |<summary>|\*\*)\P{L}{0,8}[pf]h?ase (${PHASE_NUMBER})`,
  'iu',
);
const FOLDER_NUMBER = new RegExp(String.raw`^(?:[a-z]+-)?(${PHASE_NUMBER})`, 'i');
const CRITERIA = /^[#*_\s-]*(?:success criteria|crit[eé]rios de (?:sucesso|éxito))/i;
const LIST_MARK = /^(?:\d+[.)]|[-*+])\s+(?:\[.\]\s+)?/;
const NEXT_FIELD = /^(?:#|\*\*|plans\b|<\/?details)/i;

const withoutZeros = (number: string | undefined): string | undefined =>
  number?.toLowerCase().replace(/(?<!\d)0+(?=\d)/g, '');

/** The success criteria that a roadmap gives the phase in that folder (`03-search` is Phase 3). */
export function successCriteria(roadmap: string, folderName: string): string[] {
  const wanted = withoutZeros(FOLDER_NUMBER.exec(folderName)?.[1]);
  const criteria: string[][] = [];
  let place: 'elsewhere' | 'phase' | 'criteria' = 'elsewhere';
  for (const { text } of visibleLines(roadmap).lines) {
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
  return criteria.map((lines) => plain(lines.join(' '))).filter(Boolean);
}
