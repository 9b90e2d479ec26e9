// A finding's trace in plain words.
import type { Item } from '../model/result.js';
import type { TraceEvent } from '../model/trace.js';
import { shortSha } from '../text/wording.js';

const EVENTS: Record<TraceEvent, string> = {
  raised: 'Its reviewer raised it',
  reported_again: 'Its reviewer reported it again',
  repeated: 'Its reviewer said it again in other words',
  listed_as_open: 'Its reviewer listed it as still open',
  fix_taken_back: 'The fix was taken back',
  thread_opened_again: 'Its thread was opened again',
  proof_red: 'Its proof was red',
  reassessed: 'The configuration now asks for it to be examined',
  code_changed: 'Code changed where its fix may lie',
  left_out: 'Its reviewer completed a review without it',
  thread_resolved: 'Its thread was resolved',
  addressed: 'Its bot marked it as addressed',
  withdrawn: 'Its bot withdrew it',
  proof_green: 'Its proof passed',
  test_edited: "Its test passed, but the test's own file had changed",
  disputed: 'It was disputed',
  answered: 'A prover answered',
  commit_gone: 'The commit of its last report was gone, so changes count from here',
  acceptance_lapsed: 'It was reported graver, or on other code, than a person had accepted',

  never_held: 'So it does not hold the merge',
  released: 'So it is released',
  proof_passes: 'So it is closed: its proof passes',
  proof_holds: 'So it is open until its proof passes',
  reviewer_let_go: "So it is closed, on its bot's own word",
  set_aside: 'So it is advice: a prover set it aside',
  no_change: 'So it is open: nothing has changed where its fix may lie',
  reviewed_without: 'So it is closed: the changed code was reviewed without it',
  resolved_after_change: 'So it is closed: its code changed and its thread is resolved',
  awaits_reviewer: 'So it is open until its reviewer has looked at the change',
  standing_ruling: 'So it is accepted, under a standing ruling',
  blocked: 'So it stays blocked',
};

/** One line for each event, not yet escaped: "1a2b3c4: Its reviewer raised it (rule first_pass)." */
export const traceLines = ({ trace = [] }: Item): string[] =>
  trace.map(
    ({ commit, event, rule, by }) =>
      `${shortSha(commit)}: ${EVENTS[event]}${by ? ` by ${by}` : ''}${rule ? ` (rule ${rule})` : ''}.`,
  );
