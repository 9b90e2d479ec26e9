// A person's pass counts until the code that the test covers changes. See docs/commands.md#manual-tests
import type { Commit } from '../../history/objects.js';
import type { Item } from '../../model/result.js';
import type { ManualTest } from '../../model/review.js';
import { isUnknown, type Unknown } from '../../model/unknown.js';
import { listed } from '../../text/wording.js';
import { attribution } from '../people/apply.js';
import type { Draft, Round } from '../round.js';
import type { Coverage } from './coverage.js';

interface AskedTest extends ManualTest {
  readonly id: string;
  readonly source: string;
  readonly coverage: Coverage;
  /** The passing row of a UAT file, with the commit in which its result last changed, if that can be told. */
  readonly row?: { readonly number: number | string; readonly recorded: Commit | undefined };
}

interface TestPass {
  readonly commit: string | undefined;
  readonly at: string | undefined;
  /** "by maintainer", "in UAT row 3". */
  readonly origin: string;
  readonly fields: Partial<Item>;
}

/** Accepting and blocking are left to the step that applies them to every item. */
export function judgeTest(
  test: AskedTest,
  { decisions, config, history }: Pick<Round, 'decisions' | 'config' | 'history'>,
): Draft {
  const { id, source, expected, why_human, coverage, row } = test;
  const item = {
    id,
    kind: 'manual',
    source,
    title: test.test,
    expected,
    why_human,
    uat_row: row?.number,
  } as const;
  /** Names the covered files that changed since that commit. Undefined if none did. */
  const changeSince = (commit: string | undefined): string | Unknown | undefined => {
    const changed = coverage.changedSince(commit);
    return isUnknown(changed) ? changed : listed(changed) || undefined;
  };
  const { hold, releases } = decisions.on(id, 'manual');
  const passes: TestPass[] = releases
    .filter(({ verb }) => verb === 'pass')
    .map((pass) => ({
      commit: pass.givenOn,
      at: pass.at,
      origin: `by ${pass.by}`,
      fields: attribution(pass),
    }));

  const failure = hold?.verb === 'fail' && passes.length === 0 ? hold : undefined;
  if (failure && typeof changeSince(failure.givenOn) !== 'string') {
    const why = `Failed for ${failure.by}: ${failure.reason}`;
    return { ...item, ...attribution(failure), outcome: 'blocking', rule: 'human_block', why };
  }

  if (row && config.humans.trust_uat_files) {
    passes.push({
      commit: row.recorded?.sha,
      at: row.recorded?.authoredAt,
      origin: `in UAT row ${row.number}`,
      fields: { self_attested: true },
    });
  }
  const [newest] = passes;
  // The older passes are read only once the newest is known to have lapsed.
  const isUnread = newest && history.objects.isProvisional(() => changeSince(newest.commit));
  const valid = isUnread ? undefined : passes.find(({ commit }) => changeSince(commit) === undefined);
  if (valid) {
    const why = `Passed ${describe(valid)}${valid.fields.self_attested ? ' (self-attested)' : ''}, and the code under it has not changed.`;
    return { ...item, ...valid.fields, recorded_at: valid.at, outcome: 'ok', rule: 'human_verified', why };
  }

  const change = newest && !failure ? changeSince(newest.commit) : undefined;
  if (newest && change !== undefined) {
    const why = isUnknown(change)
      ? `It cannot be told whether the code changed since the pass ${describe(newest)}: ${change.unknown}.`
      : `${change} changed since the pass ${describe(newest)}.`;
    return { ...item, recorded_at: newest.at, outcome: 'human', rule: 'retest', why, retest_reason: why };
  }

  let why = 'Nobody has passed this test yet.';
  if (failure)
    why = `It failed for ${failure.by} (${failure.reason}), and the code under it has changed since.`;
  else if (row) why = `UAT row ${row.number} says that it passed, but humans.trust_uat_files is false.`;
  return { ...item, outcome: 'human', rule: 'untested', why };
}

const describe = ({ origin, at }: TestPass): string => (at === undefined ? origin : `${origin} on ${at}`);
