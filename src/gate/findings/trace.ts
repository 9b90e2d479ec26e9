// A finding's notes as the trace that the result publishes.
import type { FindingMemory, Note } from '../../model/finding-memory.js';
import type { Item } from '../../model/result.js';
import { closedOn, type Closing } from './closing.js';

type Trace = NonNullable<Item['trace']>;

/** Oldest first, and ending with the row that decided. */
export function traceOf(finding: FindingMemory, { row, state }: Closing, head: string): Trace {
  const trace = finding.notes.flatMap(eventOf);
  const commit = (state === 'closed' ? closedOn(finding) : state === 'free' && trace.at(-1)?.commit) || head;
  trace.push({ commit, event: row });
  return trace;
}

const EVENTS = {
  change: 'code_changed',
  silence: 'left_out',
  addressed: 'addressed',
  withdrawn: 'withdrawn',
  doubt: 'commit_gone',
  lapse: 'acceptance_lapsed',
} as const;

function eventOf(note: Note): Trace[number] | [] {
  const { commit } = note;
  switch (note.saw) {
    case 'report':
      return { commit, event: note.cause, rule: note.assessed.rule };
    case 'answer':
      return { commit, event: 'answered', rule: note.assessed?.rule };
    case 'dispute':
      return { commit, event: 'disputed', by: note.by };
    case 'thread':
      return note.resolver ? { commit, event: 'thread_resolved', by: note.by } : [];
    case 'green':
      return { commit, event: note.edited ? 'test_edited' : 'proof_green' };
    default:
      return { commit, event: EVENTS[note.saw] };
  }
}
