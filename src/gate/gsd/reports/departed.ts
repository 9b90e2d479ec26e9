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
import { MINOR } from '../../findings/admission.js';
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
  const sources: Source[] = [];
  const items: Draft[] = [];
  for (const memory of previous.sources) {
    if (memory.origin !== 'report' || judged.some((source) => source.memory.name === memory.name)) continue;
    const all = previous.findings.filter(({ source }) => source === memory.name);
    // A report that is gone counts as a review that lists nothing.
    const silence = {
      history,
      findings: [],
      others: [],
      precedes: () => false,
      isNewSince: () => false,
      judge: () => MINOR,
      covers: () => true,
    };
    const findings = applyReview({ memory, findings: all.filter(outlastsReport) }, silence, round);
    const lasting = settleOnHead({ memory, findings }, round);
    sources.push({ memory, findings: [...lasting.findings, ...all.filter((each) => !outlastsReport(each))] });
    items.push(...itemsOf(lasting, round));
  }
  return { sources, items };
}
