// When `verify --record` may write a verdict into a plan. Each function gives the reason why it may not.
import type { History } from '../history.js';
import type { CheckResult } from '../result.js';
import { isUnknown } from '../unknown.js';
import { clip, listed } from '../wording.js';
import { isOnlyDocs } from './judge.js';
import { statedIn, type Plan } from './plans.js';

const asName = (name: string): string => name.trim().replace(/^@/, '').toLowerCase();

export function refusalByPlan(plan: Plan, by: string): string | undefined {
  const [verdicts, implementers] = [statedIn(plan, 'gate'), statedIn(plan, 'implementer')];
  if (isUnknown(verdicts)) return `${verdicts.unknown}.`;
  if (isUnknown(implementers)) return `${implementers.unknown}.`;
  const verdict = verdicts.find((each) => !/^(?:pending)?$/i.test(each.trim()));
  if (verdict !== undefined)
    return `${plan.path} already has the verdict "${clip(verdict, 100)}". Another try takes a new plan.`;
  return implementers.some((implementer) => asName(implementer) === asName(by))
    ? `${by} is the implementer of ${plan.path}. Someone else must record its verdict.`
    : undefined;
}

export function refusalByChecks(checks: readonly CheckResult[], history: History): string | undefined {
  const pending = checks.filter(({ status }) => status === 'pending').map(({ name }) => name);
  if (pending.length > 0)
    return `There is no result yet for ${listed(pending)}. A job's result is known only on a pull request.`;
  if (isOnlyDocs(history) || checks.some(({ status }) => status !== 'skipped')) return undefined;
  return 'No check applies to this change, so nothing was verified. Add one under checks in the configuration.';
}
