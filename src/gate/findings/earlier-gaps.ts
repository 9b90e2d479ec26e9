import type { FindingMemory } from '../record.js';
import { TitleIndex, wordsOf } from '../words.js';

export interface Gap {
  readonly title: string;
  readonly file?: string | undefined;
}

/** The findings that have blocked before, open or closed, of any source. */
export class EarlierGaps {
  readonly #index: TitleIndex<Gap>;

  constructor(gaps: Iterable<Gap>) {
    this.#index = new TitleIndex(gaps, ({ title }) => title);
  }

  /** The gap that this finding repeats. `strictly` asks for the same file and the same words. */
  repeatedBy({ title, file }: Gap, strictly = false): Gap | undefined {
    for (const { value: gap, sameWords } of this.#index.matching(wordsOf(title))) {
      if (!strictly || (sameWords && gap.file === file)) return gap;
    }
    return undefined;
  }
}

/** The gaps among the findings that a record holds. Those of verification reports are in its `report_gaps`. */
export const gapsIn = ({ findings }: { readonly findings: readonly FindingMemory[] }): Gap[] =>
  findings.filter(({ gap, rule }) => gap && rule !== 'record_full');
