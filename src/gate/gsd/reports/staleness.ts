// Whether a report still describes the code at the head. See docs/gsd.md#stale-reports
import type { History } from '../../../history/history.js';
import type { Commit } from '../../../history/objects.js';
import { movedFiles } from '../../../history/renames.js';
import { difference, type Tree } from '../../../history/tree.js';
import { formatBytes, LIMITS } from '../../../model/limits.js';
import { isUnknown, unknown, type Unknown } from '../../../model/unknown.js';
import type { PathTest } from '../../../text/globs.js';
import { listed } from '../../../text/wording.js';
import type { GsdRound } from '../context.js';
import type { Fingerprint } from '../documents.js';
import type { Phase, TrackedReport } from '../facts.js';
import { artifactsOf, foldersInPlay, plansAndSummaries } from '../folders.js';
import { coveredBy } from './covered.js';
import { FingerprintedFiles } from './fingerprint.js';
import { unreadable, type Staleness } from './report-items.js';
import { fingerprintedEdition, verificationsOf, type Verification } from './verifications.js';

interface VerifiedReport {
  readonly phase: Phase;
  /** The report's path. */
  readonly path: string;
  readonly verification: Verification;
}

/** A report, with the commit that wrote its verification and that commit's tree. */
interface WrittenReport extends VerifiedReport {
  readonly commit: Commit;
  readonly written: Tree;
}

export interface Freshness {
  readonly staleness?: Staleness | undefined;
  /** The planned files that changed without making the report stale. */
  readonly excused?: readonly string[];
}

export function freshnessOf(report: VerifiedReport, round: GsdRound): Freshness {
  const { commit } = report.verification;
  const { fingerprint } = fingerprintedEdition(report.verification);
  if (isUnknown(fingerprint)) {
    const why = `The report's fingerprint is malformed: ${fingerprint.unknown}.`;
    return { staleness: { reason: 'malformed_fingerprint', why, files: [] } };
  }
  if (isUnknown(commit)) return untraceable(report, commit);
  const written = round.history.objects.tree(commit.sha);
  if (isUnknown(written)) return untraceable(report, written);
  return fingerprint
    ? { staleness: againstFingerprint({ ...report, commit, written }, fingerprint, round.history) }
    : againstPlans({ ...report, commit, written }, round);
}

const untraceable = ({ path }: VerifiedReport, cause: Unknown): Freshness => ({
  staleness: { ...unreadable(`The history of ${path}`, cause), step: undefined },
});

function againstFingerprint(
  { phase: { folder }, path: report, verification, commit, written }: WrittenReport,
  fingerprint: Fingerprint,
  history: History,
): Staleness | undefined {
  const { tree: head, objects } = history;
  const { coveredFiles } = fingerprintedEdition(verification);
  const filesWith = (artifacts: readonly string[]): FingerprintedFiles =>
    new FingerprintedFiles(folder, fingerprint, { listed: coveredFiles, artifacts }, history);
  const [files, asListed] = [filesWith(plansAndSummaries(folder)), filesWith([])];
  const unlisted = artifactsOf(folder, report).filter((path) => !asListed.paths.includes(path));
  const unhashed = fingerprint.version < 3 ? unlisted : [];
  if (files.match(head, written) || files.match(head)) return staleFor([], unhashed);

  const tooLarge = files.paths.find((path) => (head.get(path)?.size ?? 0) > LIMITS.scannedBytes);
  if (tooLarge !== undefined) {
    const cause = unknown(`it is larger than ${formatBytes(LIMITS.scannedBytes)}`);
    return { ...unreadable(tooLarge, cause), step: { action: 'uncover_file', path: tooLarge } };
  }
  if (asListed.match(head, written)) return staleFor([], unlisted);

  // The verifier may have seen the parent, because the commit that wrote the report can change covered files too.
  const then = filesWith(plansAndSummaries(folder).filter((path) => files.entryIn(written, path)));
  const [parent] = commit.parents;
  const parentTree = parent === undefined || then.match(written) ? written : objects.tree(parent);
  const before = isUnknown(parentTree) ? written : parentTree;
  const seen = then.match(before) ? before : written;
  if (files.match(head, seen)) return staleFor([], unhashed);
  const unseen = fingerprint.version < 3 ? unlisted : unlisted.filter((path) => !files.entryIn(seen, path));
  const staleness = staleFor(files.changed(seen, head), unseen);
  if (staleness) return staleness;

  const why =
    'The fingerprint matches neither the head nor the commit that holds the report, so it cannot be told which file changed.';
  return then.canBeChecked(written) ? { reason: 'covered_changed', why, files: [] } : undefined;
}

function againstPlans(report: WrittenReport, round: GsdRound): Freshness {
  const { phase, commit } = report;
  const { history } = round;
  for (const { path, content } of phase.plans) {
    const files = isUnknown(content) ? content : content.files;
    if (isUnknown(files)) return { staleness: unreadable(path, files) };
  }
  const planned = coveredBy(phase, undefined, history);
  const changed = planned.changedSince(commit.sha);
  if (isUnknown(changed)) return untraceable(report, changed);

  // A phase that is not in play has no author to tell from the base branch, so every change counts.
  const own = foldersInPlay(history.files).has(phase.folder.path)
    ? ownPathsSince(commit, history)
    : undefined;
  const isVerifiedLater = verifiedLater(report, round);
  const stale = (own?.filter(planned.has) ?? changed).filter(
    (path) => !history.isDocs(path) && !isVerifiedLater(path),
  );
  return {
    staleness: staleFor(stale, unseenArtifacts(report, history)),
    excused: changed.filter((path) => !stale.includes(path)),
  };
}

/** Undefined when the own change cannot be worked out. */
function ownPathsSince({ sha }: Commit, history: History): string[] | undefined {
  const changes = history.ownChangesSince(sha);
  return isUnknown(changes) ? undefined : changes.map(({ path }) => path);
}

function unseenArtifacts({ phase: { folder }, path, written }: WrittenReport, { tree }: History): string[] {
  const absent = artifactsOf(folder, path).filter((file) => !written.has(file));
  if (absent.length === 0) return [];
  const moved = new Set(movedFiles(difference(written, tree, [`${folder.root}.planning`])).values());
  return absent.filter((file) => !moved.has(file));
}

/** Whether a later report of another phase in the pull request covers a file as the author has left it. */
function verifiedLater({ phase, written }: WrittenReport, { facts, history }: GsdRound): PathTest {
  const others = facts.gsd.inPlay.filter(
    ({ folder, merged }) => folder.path !== phase.folder.path && folder.kind !== 'archived' && !merged,
  );
  const tests = others.flatMap((other) =>
    other.reports.flatMap((report): PathTest[] => {
      const [verification] = verificationsOf(report);
      if (!verification || isUnknown(verification.commit) || isUnknown(verification.editions[0].status))
        return [];
      const { commit } = verification;
      if (existedIn(written, report, commit)) return [];
      const covered = coveredBy(other, fingerprintedEdition(verification), history);
      return [(path) => covered.has(path) && ownPathsSince(commit, history)?.includes(path) === false];
    }),
  );
  return (path) => tests.some((isVerified) => isVerified(path));
}

/** Whether that tree has the report as that commit wrote it, or a later version. */
function existedIn(tree: Tree, { versions }: TrackedReport, { sha }: Commit): boolean {
  const since = versions.slice(0, versions.findIndex(({ commit }) => commit.sha === sha) + 1);
  return since.some(({ path, blob }) => tree.get(path)?.blob === blob);
}

/** An unseen plan outranks a changed file, because `reports.stale: advise` softens only the latter. */
function staleFor(changed: readonly string[], unseen: readonly string[]): Staleness | undefined {
  const files = [...new Set([...changed, ...unseen])].sort();
  if (unseen.length > 0)
    return { reason: 'uncovered_artifact', why: `The report does not cover ${listed(unseen)}.`, files };
  if (files.length === 0) return undefined;
  return { reason: 'covered_changed', why: `${listed(files)} changed since the phase was verified.`, files };
}
