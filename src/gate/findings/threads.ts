// Notes what happens in a bot's review thread: who resolves it, and what the bot itself says of the finding.
import { isBefore } from '../../history/timeline.js';
import type { FindingMemory, NoteOf, SourceMemory } from '../../model/finding-memory.js';
import { resolverIs } from '../../model/pull-request.js';
import type { BotFinding, BotReview } from '../../model/review.js';
import { isUnknown } from '../../model/unknown.js';
import { authorityToRelease } from '../people/authority.js';
import type { Round } from '../round.js';
import { decideFinding, isOpen, resolutionByPerson, wordOfReviewer } from './closing.js';
import { isEarlier } from './context.js';
import { findFix, noteFix } from './fixes.js';
import { assessReturn, followFinding, noteReport } from './following.js';
import { lastReport, withNote, type NewNote } from './notes.js';

/** A thread as it is now, with the time at which the bot opened it. */
export type BotThread = NonNullable<BotFinding['thread']> & { readonly openedAt: string };

export interface ThreadFacts {
  readonly bot: SourceMemory;
  /** By id. A thread that was deleted is not there. */
  readonly threads: ReadonlyMap<string, BotThread>;
  /** The whole id of a commit that the bot names. */
  readonly commitNamed: (prefix: string) => string | undefined;
}

/** `next` is the bot's review that is about to be applied. What the bot said after that review is left for later. */
export function noteThreads(
  before: FindingMemory,
  next: BotReview | undefined,
  facts: ThreadFacts,
  round: Round,
): FindingMemory {
  const [own, released] = [before.keys?.at(-1), resolutionByPerson(before)?.thread].map((key) =>
    facts.threads.get(key ?? ''),
  );
  let finding = before;
  for (const thread of new Set([released, own]))
    if (thread) finding = noteResolution(finding, thread, facts.bot, round);
  return own ? noteBotsWords(finding, own, next, facts, round) : finding;
}

const notesOn = <Kind extends 'thread' | 'addressed' | 'withdrawn'>(
  { notes }: FindingMemory,
  kind: Kind,
  { id }: BotThread,
): NoteOf<Kind> | undefined =>
  notes.findLast((note): note is NoteOf<Kind> => note.saw === kind && 'thread' in note && note.thread === id);

/**
 * Resolving or opening a thread starts no run, and GitHub keeps no time for it. So a person who did either is taken to
 * have seen the commit that the gate had last judged, and not the push that started this run.
 */
function noteResolution(
  finding: FindingMemory,
  thread: BotThread,
  bot: SourceMemory,
  round: Round,
): FindingMemory {
  const { history, previous } = round;
  const last = notesOn(finding, 'thread', thread);
  const note = { commit: history.commit, saw: 'thread', thread: thread.id } as const;
  const reportedOn = lastReport(finding).commit;
  const commitBefore = (): string =>
    isEarlier(reportedOn, previous.head || reportedOn, round) ? previous.head : reportedOn;
  if (!thread.resolved) {
    if (!last?.resolver) return finding;
    const opened = withNote(finding, note);
    const hadCounted = last.resolver === 'person' || last.seq > lastReport(finding).seq;
    if (!hadCounted || decideFinding(finding).state === 'free') return opened;
    const then = history.asOf(commitBefore());
    const view = isUnknown(then) ? history : then;
    const assessed = assessReturn(opened, 'Its thread was opened again.');
    return noteReport(followFinding(opened, view), 'thread_opened_again', assessed, view);
  }

  const by = thread.resolvedBy;
  const isNoted = last?.resolver !== undefined && (last.by ?? by) === by;
  // Permission is checked in every run, but a resolution that a run has applied outlasts its giver's later commits.
  const wasPerson = isNoted && last.resolver === 'person';
  if (isNoted && !wasPerson && last.by !== undefined) return finding;
  const resolver = resolverOf(thread, wasPerson, bot, round);
  if (isNoted && wasPerson === (resolver === 'person')) return finding;
  const commit = resolver === 'person' ? commitBefore() : note.commit;
  return noteWithFix(finding, { ...note, commit, resolver, by }, round);
}

function resolverOf(
  { resolvedBy: login, openedAt, toldToResolveAt }: BotThread,
  wasPerson: boolean,
  bot: SourceMemory,
  { facts, config }: Round,
): NonNullable<NoteOf<'thread'>['resolver']> {
  if (login === undefined) return 'anyone';
  if (resolverIs(login, bot.name)) {
    const wasTold = [toldToResolveAt, bot.told_at].some((at) => at !== undefined && !isBefore(at, openedAt));
    return wasTold ? 'anyone' : 'reviewer';
  }
  return 'why' in authorityToRelease(login, facts, config, wasPerson ? false : undefined)
    ? 'anyone'
    : 'person';
}

function noteBotsWords(
  before: FindingMemory,
  thread: BotThread,
  next: BotReview | undefined,
  facts: ThreadFacts,
  round: Round,
): FindingMemory {
  const { id, withdrawnAt, addressedIn } = thread;
  const isWithdrawn = withdrawnAt !== undefined && !(next && isBefore(next.at, withdrawnAt));
  const finding =
    isWithdrawn && !notesOn(before, 'withdrawn', thread)
      ? withNote(before, { commit: round.history.commit, saw: 'withdrawn', thread: id })
      : before;

  if (
    addressedIn === undefined ||
    !isOpen(finding) ||
    notesOn(finding, 'addressed', thread)?.commit.startsWith(addressedIn)
  )
    return finding;
  const commit = facts.commitNamed(addressedIn);
  const reportedOn = lastReport(finding).commit;
  if (commit === undefined || commit === reportedOn || isEarlier(commit, reportedOn, round)) return finding;
  if (next?.commit !== undefined && isEarlier(next.commit, commit, round)) return finding;
  return noteWithFix(finding, { commit, saw: 'addressed', thread: id }, round);
}

/** The bot's word is about a fix. The change is noted with it, so that the word falls if the change is reverted. */
function noteWithFix(before: FindingMemory, note: NewNote, round: Round): FindingMemory {
  const finding = withNote(before, note);
  if (!isOpen(before) || wordOfReviewer(finding) !== finding.notes.at(-1) || finding.proofs) return finding;
  const then = round.history.asOf(note.commit);
  const history = isUnknown(then) ? round.history : then;
  const followed = followFinding(finding, history);
  return noteFix(followed, findFix(followed, 'code', history), history);
}
