// How often a new test or a kept one is run, and what those runs show. See docs/evidence.md#new-tests
import type { EvidenceResult } from '../model/evidence.js';
import { isUnknown, type Unknown } from '../model/unknown.js';
import { endOf } from '../text/wording.js';
import { isSameFault, lacksItsCode, MISSING_MODULE, type Symptom } from './fault.js';
import type { TrialReading } from './trial.js';

type Texts = ReadonlyMap<string, string>;

/** Runs the test once in a fresh copy of the checkout, so that only the `fixed` files can make two runs differ. */
export type RunOnce = (fixed?: Texts) => Promise<TrialReading>;

const GREEN_RUNS = 3;
const SHOWN_OF_EACH_RUN = 1950;

const HOW_RED: Readonly<Record<Symptom, string>> = {
  failed: 'failed',
  crashed: 'crashed',
  broken: 'did not load or start',
  hung: 'timed out',
};

const ranRed = (symptom: Symptom | undefined): boolean => symptom === 'failed' || symptom === 'crashed';

const passed = ({ state, symptom }: TrialReading): boolean => state === 'not_reproduced' && !symptom;

/** Whether the test proved nothing because it did not start or load, so that another way to start it may do better. */
export function neverLoaded({ state, symptom, fault = '' }: TrialReading): boolean {
  if (state === 'reproduced' || state === 'not_reproduced') return false;
  return symptom === undefined || symptom === 'broken' || MISSING_MODULE.test(fault);
}

/** The time of a first run may go into filling a compiler's cache, and then any fix would seem to cure the test. */
async function runUnfixed(runOnce: RunOnce): Promise<TrialReading> {
  const reading = await runOnce();
  return reading.symptom === 'hung' ? runOnce() : reading;
}

/** Red, green with the fix, and red again. `fixed` is unknown when the fix does not apply. */
export async function proveNewTest(runOnce: RunOnce, fixed: Texts | Unknown): Promise<TrialReading> {
  const first = await runUnfixed(runOnce);
  if (!first.symptom) return first;
  const red = `The new test ${HOW_RED[first.symptom]}`;
  // A test that never ran is more likely badly written than worth a person's time.
  const state = ranRed(first.symptom) ? 'unconfirmed' : 'inconclusive';
  const why = state === 'inconclusive' ? ` ${first.detail ?? ''}` : '';
  if (isUnknown(fixed))
    return { ...first, state, detail: `${red}, and was never seen to pass: ${fixed.unknown}.${why}` };

  const withFix = await runOnce(fixed);
  if (!passed(withFix)) {
    const how = withFix.symptom ? `${HOW_RED[withFix.symptom]}.` : `did not run. ${withFix.detail ?? ''}`;
    const [before, after] = [first, withFix].map(({ output = '' }) => endOf(output, SHOWN_OF_EACH_RUN));
    const output = `${before ?? ''}\n\nWith the fix:\n${after ?? ''}`;
    return { ...first, state, detail: `${red}, and with the fix it ${how}${why}`, output };
  }
  if ((await runOnce()).symptom)
    return { ...first, state: 'reproduced', detail: `${red}, and passed with the fix.` };
  const detail = `${red} once, but not when it was run again without the fix, so the fix is not what cured it.`;
  return { ...first, state: 'inconclusive', detail };
}

/** `firstFault` is how the test failed when it reproduced. An adapted test has none, nor has one from an old record. */
export async function rerunKeptTest(runOnce: RunOnce, firstFault: string | undefined): Promise<TrialReading> {
  let now = await runUnfixed(runOnce);
  for (let runs = 1; runs < GREEN_RUNS && passed(now); runs++) now = await runOnce();
  if (now.state === 'not_run') return now;
  if (passed(now)) return { ...now, detail: `The gate's copy of the test passed ${GREEN_RUNS} times.` };

  const { symptom, fault = '' } = now;
  const fits =
    firstFault === undefined ? ranRed(symptom) && !lacksItsCode(fault) : isSameFault(firstFault, fault);
  if (symptom && fits)
    return { ...now, state: 'reproduced', detail: `The gate's copy of the test ${HOW_RED[symptom]}.` };
  const how = symptom ? `It ${HOW_RED[symptom]}: "${fault}".` : (now.detail ?? '');
  const before = firstFault === undefined ? '' : ` At first it failed in another way: "${firstFault}".`;
  const detail = `The gate's copy of the test no longer fits the code. ${how}${before}`;
  return { ...now, state: 'inconclusive', no_longer_fits: true, detail };
}

/** Only the fault of a red test is worth storing. */
export const resultOfProof = ({ symptom, fault, ...result }: TrialReading): EvidenceResult =>
  result.state === 'reproduced' || result.state === 'unconfirmed' ? { ...result, fault } : result;
