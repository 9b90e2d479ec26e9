// The trust log and the affirmations, from the tip of the base branch: a pull request cannot vouch for itself.
import { AFFIRMATIONS, parseLog, TRUST_LOG, type LogFormat } from '../formats/trust-log.js';
import { latestById, type TrustFacts } from '../gate/panel/trust.js';
import type { Repository } from '../history/repository.js';
import { InputError, orError } from '../model/input-error.js';
import { LIMITS } from '../model/limits.js';
import { isUnknown } from '../model/unknown.js';

export async function collectTrust(repository: Repository, baseTip: string): Promise<TrustFacts> {
  const texts = await repository.textsAt(baseTip, [TRUST_LOG.path, AFFIRMATIONS.path], LIMITS.resultsBytes);
  const problems: string[] = [];

  function entriesOf<T>(format: LogFormat<T>): readonly T[] {
    const text = texts.get(format.path) ?? '';
    const log = isUnknown(text)
      ? new InputError(`${format.path} cannot be read: ${text.unknown}.`)
      : orError(InputError, () => parseLog(format, text));
    if (!(log instanceof InputError)) return log.entries;
    problems.push(`On the base branch, ${log.message} Until then, that file settles no dispute.`);
    return [];
  }

  return {
    latest: latestById(entriesOf(TRUST_LOG)),
    affirmed: latestById(entriesOf(AFFIRMATIONS)),
    problems,
  };
}
