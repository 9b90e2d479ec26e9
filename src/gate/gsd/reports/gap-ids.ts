// The ids of a report's gaps and advice. They follow from the report's history alone, so they need no record.
import { basename } from 'node:path/posix';
import { itemId } from '../../../model/ids.js';
import { groupBy } from '../../../text/group-by.js';
import { titleKey } from '../../../text/words.js';
import { pairUp, type Identifiable } from '../../findings/identity.js';
import type { GsdRound } from '../context.js';
import type { Remark, Report } from '../documents.js';
import type { Phase } from '../facts.js';
import type { Folder } from '../folders.js';
import { complaintsIn, placeInRepository, type Complaint } from './complaints.js';
import type { Verification } from './verifications.js';

/** The record's name for a report. It stays the same when the phase is archived. */
export const reportName = (folder: Folder, path: string): string => `${folder.key}/${basename(path)}`;

/** The record's name for a verification. It stays the same when the commit that wrote it is rewritten. */
export const stampId = ({ stamp }: Verification): string => itemId(...stamp.map((value) => value ?? ''));

interface IdentifiedGap extends Identifiable {
  readonly id: string;
}

export class GapIds {
  readonly #known = new Map<string, IdentifiedGap>();
  readonly #complaints = new Map<Report, (Complaint & { id: string })[]>();
  readonly #folder: Folder;
  readonly #round: Pick<GsdRound, 'history' | 'ids'>;

  /** `versions` are oldest first. */
  constructor(phase: Phase, versions: readonly Report[], round: Pick<GsdRound, 'history' | 'ids'>) {
    this.#folder = phase.folder;
    this.#round = round;
    for (const report of versions)
      if (report.status === 'gaps_found')
        this.#complaints.set(report, this.identify(complaintsIn(report, phase)));
  }

  /** None, unless that version says `gaps_found`. */
  complaintsIn(version: Report): (Complaint & { id: string })[] {
    return this.#complaints.get(version) ?? [];
  }

  /** Each remark of one version with its id. No two share one. */
  identify<T extends Pick<Remark, 'title' | 'places'>>(remarks: readonly T[]): (T & IdentifiedGap)[] {
    const { history, ids } = this.#round;
    const current = remarks.map((remark) => {
      const [place] = remark.places;
      return { ...remark, ...(place && placeInRepository(place, this.#folder, history)) };
    });
    const pairs = pairUp<Identifiable, IdentifiedGap>(current, [...this.#known.values()]);
    const taken = new Set(pairs.values());
    const free = groupBy(
      [...this.#known.values()].filter((known) => !taken.has(known)),
      ({ title }) => titleKey(title),
    );
    const isGone = ({ file }: IdentifiedGap): boolean => file !== undefined && !history.tree.has(file);

    return current.map((remark: T & Identifiable) => {
      // The same words also keep their id when their file was renamed, or when they turn up as advice with no file.
      const namesakes = free.get(titleKey(remark.title)) ?? [];
      const last = namesakes.at(-1);
      const same =
        pairs.get(remark) ??
        (last && (remark.file === undefined || isGone(last)) ? namesakes.pop() : undefined);
      const id =
        same?.id ?? ids.next('report gap', this.#folder.key, remark.file ?? '', titleKey(remark.title));
      const known = { ...remark, id };
      this.#known.set(id, known);
      return known;
    });
  }
}
