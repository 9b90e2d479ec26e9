// The threads that a bot opened on the pull request, each as a finding.
import type { Thread } from '../../model/pull-request.js';
import type { BotFinding } from '../../model/review.js';
import { groupBy } from '../../text/group-by.js';
import { titleKey } from '../../text/words.js';
import type { Bot, BotRemark, Statement } from './bot.js';
import { closingWordsIn } from './closing-words.js';
import { findingOf, postedFinding } from './finding.js';
import { normalized } from './markup.js';

function threadFinding(bot: Bot, thread: Thread, listing: BotRemark | undefined): BotFinding {
  const { id, path, startLine, line, opening, resolved, resolvedBy } = thread;
  const own = bot.remark(normalized(opening.body));
  const remark = listing ? { ...own, title: listing.title, labels: [...own.labels, ...listing.labels] } : own;
  const isRange = startLine !== undefined && line !== undefined && startLine < line;
  const place = isRange ? { file: path, line: startLine, end_line: line } : { file: path, line };
  return {
    ...postedFinding({ ...remark, ...place }, bot, opening),
    key: id,
    thread: { id, url: opening.url, resolved, resolvedBy, ...closingWordsIn(bot, thread) },
  };
}

export class Threads {
  readonly #byComment: ReadonlyMap<string, BotFinding>;
  readonly #byTitle: ReadonlyMap<string, readonly BotFinding[]>;

  constructor(bot: Bot, threads: readonly Thread[], overviews: readonly Statement[]) {
    // The first overview to list a thread names it, so that its title stays the same.
    const listings = new Map(
      overviews.flatMap(({ listed = [] }) => listed.map((each) => [each.commentId, each] as const)).reverse(),
    );
    this.#byComment = new Map(
      threads.map((each) => [each.opening.id, threadFinding(bot, each, listings.get(each.opening.id))]),
    );
    this.#byTitle = groupBy([...this.#byComment.values()], ({ title }) => titleKey(title));
  }

  openedBy(commentId: string): BotFinding | undefined {
    return this.#byComment.get(commentId);
  }

  titledAs(remark: BotRemark): readonly BotFinding[] {
    return this.#byTitle.get(titleKey(findingOf(remark).title)) ?? [];
  }
}
