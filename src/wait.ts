// Staying for a review that will start no run of its own, or for its time to pass. See docs/waiting.md
import { sameLogin } from './model/pull-request.js';
import type { Item } from './model/result.js';
import { isUnknown } from './model/unknown.js';
import { holdsMerge } from './model/verdict.js';
import type { Pulse, Watch } from './ports.js';
import { runGate, type Judged, type Ports, type Run, type RunOptions } from './run.js';

export interface Waiting {
  readonly watch: Watch;
  /**
   * Counted from the end of the first pass. With 0, there is only that pass. Without it, the run stays only for
   * bots that have time left, and for no longer than `review_timeout`.
   */
  readonly seconds: number | undefined;
  /** Told whom the run is waiting for, when it begins to and after each further pass. */
  readonly onWait?: (sources: readonly string[]) => void;
}

const FIRST_PAUSE_MS = 3000;
/** A person's command takes effect within this time, although its own run is queued behind the one that waits. */
const LONGEST_PAUSE_MS = 60_000;
/** A bot's time can start a moment after the first pass, so the run stays this much longer to see that time end. */
const GRACE_SECONDS = 5;
const WORKFLOWS_LOGIN = 'github-actions[bot]';

interface Awaited {
  readonly name: string;
  /** Until its review is due, by the host's clock. It is 0 when that time has passed, or there is none. */
  readonly msLeft: number;
}

/** A run that publishes waits only for bots. Findings files and proofs come with another run, which it would hold up. */
function findAwaited({ result: { status, items }, record, at }: Judged, publishes: boolean): Awaited[] {
  if (status === 'passed') return [];
  const lacksFullRun = record.full_run_on !== record.head;
  const awaited = items.flatMap((item) => {
    const { step, source } = item;
    if (step?.action === 'await_review')
      return { name: source, msLeft: step.due ? Math.max(Date.parse(step.due) - Date.parse(at), 0) : 0 };
    const name = publishes ? undefined : awaitedFromWorkflow(item, lacksFullRun);
    return name ? { name, msLeft: 0 } : [];
  });
  return [...new Map(awaited.map((each) => [each.name, each])).values()];
}

function awaitedFromWorkflow(
  { kind, outcome, source, step }: Item,
  lacksFullRun: boolean,
): string | undefined {
  if (step?.action === 'await_prover') return 'the prover';
  if (kind === 'source' && outcome === 'pending' && step?.action !== 'mend_findings') return source;
  const waitsToBeRun = holdsMerge(outcome) && (step?.action === 'run_proof' || step?.action === 'run_check');
  return waitsToBeRun && lacksFullRun ? 'the workflow' : undefined;
}

/**
 * Runs the gate, and again whenever something has happened or a review is due, until nobody is awaited or the time
 * is up. After a push, a new base branch or the closing of the pull request, the last verdict is the answer.
 */
export async function runAndWait(
  ports: Ports,
  options: RunOptions,
  { seconds, onWait, watch }: Waiting,
): Promise<Run> {
  const publishes = ports.publisher !== undefined;
  let run = await runGate(ports, options);
  if ('overtakenBy' in run) return run;
  const same = { expectedHead: run.record.head, expectedBase: run.record.base_branch };
  const { review_timeout: timeout } = run.config;
  // A recheck that comes before the full run of its commit would only hold that run up.
  const byDefault = timeout > 0 && run.record.full_run_on === run.record.head ? timeout + GRACE_SECONDS : 0;
  const deadline = watch.now() + (seconds ?? byDefault) * 1000;
  let pause = FIRST_PAUSE_MS;

  /** Returns at news or at `until`, since a pulse can miss things. False if the pull request was pushed to or closed. */
  async function awaitNews(names: readonly string[], until: number): Promise<boolean> {
    // A run ignores what gates write, unless it awaits a reviewer that posts under the same login.
    const countsGatePosts = !publishes || names.some((name) => sameLogin(name, WORKFLOWS_LOGIN));
    const newsIn = ({ others, gate }: Pulse): string => others + (countsGatePosts ? gate : '');
    while (watch.now() < until) {
      await watch.pause(Math.min(pause, until - watch.now()));
      pause = Math.min(pause * 3, LONGEST_PAUSE_MS);
      const pulse = await watch.pulse();
      if (isUnknown(pulse)) continue;
      if (pulse.head !== same.expectedHead || !pulse.isOpen) return false;
      if (newsIn(pulse) !== newsIn(watch.pulseAsRead())) break;
    }
    return true;
  }

  while (watch.now() < deadline) {
    const awaited: Awaited[] = findAwaited(run, publishes).filter(
      ({ msLeft }) => seconds !== undefined || msLeft > 0,
    );
    if (awaited.length === 0) break;
    const names = awaited.map(({ name }) => name);
    onWait?.(names);
    const dueAt = awaited.flatMap(({ msLeft }) => (msLeft > 0 ? watch.now() + msLeft : []));
    if (!(await awaitNews(names, Math.min(deadline, ...dueAt)))) break;
    const next: Run = await runGate(ports, { ...options, ...same, tried: run.probes });
    if ('overtakenBy' in next) break;
    // A workflow run that fails during the wait hands in nothing more. An earlier failure may be running again.
    const hasJustFailed = run.record.failed_on === undefined && next.record.failed_on !== undefined;
    run = next;
    if (hasJustFailed) break;
  }
  return run;
}
