// Standing rulings: points that maintainers have overruled once, for every pull request. They leave a finding's notes
// alone, so a finding is whatever it would have been as soon as its ruling lapses. See docs/commands.md#standing-rulings
import type { Ruling } from '../../model/config.js';
import type { FindingMemory } from '../../model/finding-memory.js';
import { pathsMatching } from '../../text/globs.js';
import { shareMostWords, wordsOf } from '../../text/words.js';
import { anchorOf, assessmentOf } from './notes.js';

export interface StandingRuling extends Ruling {
  readonly hasLapsed: boolean;
  readonly covers: (finding: FindingMemory) => boolean;
}

export const mayBeRuled = (finding: FindingMemory): boolean =>
  !(finding.critical ?? finding.proofs ?? finding.lost_test) && assessmentOf(finding).rule !== 'contract';

/** `now` is a time in ISO 8601. A ruling holds to the end of its last day, in UTC. */
export const readRulings = (rulings: readonly Ruling[], now: string): StandingRuling[] =>
  rulings.map((ruling) => {
    const [isInFiles, words] = [pathsMatching(ruling.files), wordsOf(ruling.finding)];
    return {
      ...ruling,
      hasLapsed: ruling.until !== undefined && now.slice(0, 10) > ruling.until,
      // Moving flagged code into the ruling's files does not bring it under the ruling.
      covers: (finding) =>
        mayBeRuled(finding) &&
        [finding.file, anchorOf(finding).file].every((file) => file !== undefined && isInFiles(file)) &&
        (finding.rule_id === ruling.finding || shareMostWords(words, wordsOf(finding.title))),
    };
  });

export const rulingOn = (
  finding: FindingMemory,
  { rulings }: { readonly rulings: readonly StandingRuling[] },
): StandingRuling | undefined => rulings.find((ruling) => !ruling.hasLapsed && ruling.covers(finding));
