// Each claim is an item. See docs/panel.md
import type { ClaimMemory } from '../../model/record.js';
import type { Item, Tier } from '../../model/result.js';
import { isUnknown } from '../../model/unknown.js';
import { count, listed, shortSha } from '../../text/wording.js';
import type { Judgement, Round } from '../round.js';
import { claimsOf } from './claims.js';
import { personsWordOn } from './trust.js';
import { converge, describePersonsWord, outages, refutations, tally } from './votes.js';

type ClaimRuling = Pick<Item, 'outcome' | 'tier' | 'why' | 'step' | 'decided_by'>;

const UNDISPUTED: Record<Exclude<Tier, 'disputed'>, { outcome: Item['outcome']; opening: string }> = {
  contested: { outcome: 'advisory', opening: 'Too few lenses refute this claim to dispute it' },
  degraded: { outcome: 'info', opening: 'Not every lens looked at this claim' },
  corroborated: { outcome: 'ok', opening: 'The panel corroborates this claim' },
  none: { outcome: 'info', opening: 'The panel has nothing to say on this claim' },
};

export function judgeClaims(round: Round): Judgement {
  const { facts, config, history } = round;
  const claims = claimsOf(round);
  const votedNow = claims.filter(({ voted_on }) => voted_on === history.commit).map(({ node }) => node);
  const unheard = claims
    .filter(({ voted_on, disputed_on }) => voted_on !== history.commit && disputed_on === undefined)
    .map(({ node }) => node.id);
  const silence = `On this commit, the panel has not voted on ${count(unheard.length, 'claim')}: ${listed(unheard)}.`;
  return {
    items: claims.map((claim) => itemOf(claim, round)),
    unchecked: [
      ...outages(votedNow, config.panel),
      ...(unheard.length > 0 ? [silence] : []),
      ...facts.trust.problems,
    ],
    remember: { claims },
  };
}

function itemOf(claim: ClaimMemory, round: Round): Item {
  const { node, sources, disputed_on } = claim;
  const path = node.file === undefined ? undefined : round.history.resolve(node.file);
  return {
    id: node.id,
    kind: 'claim',
    source: sources.length === 1 ? sources.join() : 'panel',
    title: node.claim,
    file: isUnknown(path) ? node.file : path,
    rule: 'panel',
    reason: refutations(node),
    ...(disputed_on === undefined ? judgeUndisputed(claim, round) : judgeDisputed(claim, round)),
  };
}

function judgeUndisputed(claim: ClaimMemory, round: Round): ClaimRuling {
  const { node, voted_on } = claim;
  const { tier } = converge(node, round.config.panel);
  // The quorum was lowered after the vote.
  if (tier === 'disputed') return judgeDisputed(claim, round);
  if (tier !== 'contested' && voted_on !== round.history.commit) {
    const why = `The panel has not voted on this claim since commit ${shortSha(voted_on)}.`;
    return { outcome: 'info', tier: 'degraded', why };
  }
  const { outcome, opening } = UNDISPUTED[tier];
  return { outcome, tier, why: `${opening}: ${tally(node, round.config.panel)}.` };
}

function judgeDisputed(claim: ClaimMemory, { facts, config, history }: Round): ClaimRuling {
  const { node, disputed_on = history.commit } = claim;
  const tier = 'disputed';
  if (node.provenance === 'authored') {
    const why = `A person wrote this claim, so the panel's dispute is advice: ${tally(node, config.panel)}.`;
    return { outcome: 'advisory', tier, why };
  }
  const look = personsWordOn(facts.trust, node.id);
  if (look) {
    const why = `The panel disputes this claim, but a person has looked at it: ${describePersonsWord(look)}.`;
    return { outcome: 'accepted', tier, why, decided_by: look.by };
  }
  const opening =
    disputed_on !== history.commit
      ? `The dispute from commit ${shortSha(disputed_on)} stands until every lens has voted on changed content`
      : 'The panel disputes this claim';
  return {
    outcome: 'blocking',
    tier,
    why: `${opening}: ${tally(node, config.panel)}.`,
    step: { action: 'settle_dispute' },
  };
}
