// The findings of a report that the pull request has deleted, or no longer touches.
import { dirname } from 'node:path/posix';
import type { FindingMemory } from '../../../model/finding-memory.js';
import type { GateRecord } from '../../../model/record.js';
import { waitsForProof } from '../../findings/closing.js';
import type { Source } from '../../findings/context.js';
import { itemsOf } from '../../findings/items.js';
import { assessmentOf } from '../../findings/notes.js';
import { applyReview } from '../../findings/review.js';
import { settleOnHead } from '../../findings/settle.js';
import { MINOR } from '../../findings/table.js';
import type { Draft } from '../../round.js';
import type { GsdRound } from '../context.js';
import type { Folder } from '../folders.js';

/** Whether a report of this phase has complained of anything on the pull request. Deleting it then leaves it missing. */
export const hadGaps = ({ findings }: GateRecord, { key }: Folder): boolean =>
  findings.some((finding) => dirname(finding.source) === key && assessmentOf(finding).outcome !== 'advisory');

const outlastsReport = (finding: FindingMemory): boolean =>
  finding.proofs !== undefined || finding.lost_test === true || waitsForProof(assessmentOf(finding));

/** Only a proof, or the wait for one, outlasts its report. The other findings are kept in case the report returns. */
export function judgeDeparted(
  judged: readonly Source[],
  round: GsdRound,
): { sources: Source[]; items: Draft[] } {
  const { previous, history } = round;
  const departed = previous.sources
    .filter(({ name, origin }) => origin === 'report' && !judged.some(({ memory }) => memory.name === name))
    .map((memory) => {
      const all = previous.findings.filter(({ source }) => source === memory.name);
      // No report lists them any more, which is all that their reviewer can still say.
      const silence = {
        history,
        findings: [],
        others: [],
        precedes: () => false,
        isNewSince: () => false,
        judge: () => MINOR,
        covers: () => true,
      };
      const lasting = settleOnHead(
        { memory, findings: applyReview({ memory, findings: all.filter(outlastsReport) }, silence, round) },
        round,
      );
      return {
        lasting,
        source: { memory, findings: [...lasting.findings, ...all.filter((each) => !outlastsReport(each))] },
      };
    });
  return {
    sources: departed.map(({ source }) => source),
    items: departed.flatMap(({ lasting }) => itemsOf(lasting, round)),
  };
}
