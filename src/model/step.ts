/** What clears an item. Each action has one row in `render/steps.ts`, which says who takes it and in what words. */
export type Step =
  // The gate itself
  | { readonly action: 'mend_config' | 'approve_config' | 'await_run' | 'accept_loss' | 'fix_listed_gaps' }
  // The author's fixes. `needsReview` says that only a new findings file can show the fix.
  | { readonly action: 'fix'; readonly needsReview: boolean; readonly proof?: 'test' | 'evidence' }
  | { readonly action: 'fix_for_bot'; readonly hasFile: boolean }
  // What people decide
  | { readonly action: 'meet_block' | 'look_at' | 'confirm_test' | 'try_evidence' | 'prove' | 'decide' }
  | { readonly action: 'try_by_hand' | 'fix_and_retry' }
  // Reviews and jobs that have not finished
  | { readonly action: 'await_findings' | 'mend_findings' | 'await_job' }
  // With `startsLater`, the dispute was given outside a review thread, where a comment starts no prover.
  | { readonly action: 'await_prover' | 'answer_dispute'; readonly startsLater?: boolean }
  // A bot's review is `due` at that time, and with `endsWhenDue` holds nothing afterwards.
  | {
      readonly action: 'await_review';
      readonly howToAsk?: string;
      readonly due?: string;
      readonly endsWhenDue?: boolean;
    }
  // Findings whose reviewer has not completed this commit's review, or has yet to see the change.
  // `awaitsFix` says that the code has not changed either.
  | { readonly action: 'restore_source'; readonly source: string; readonly awaitsFix?: boolean }
  | { readonly action: 'run_proof'; readonly awaitsFix?: boolean }
  | { readonly action: 'await_bot'; readonly source: string }
  | { readonly action: 'read_post' }
  | { readonly action: 'restore_part'; readonly path: string }
  // Findings that no further push clears
  | {
      readonly action: 'confirm_fix' | 'decide_dispute' | 'adapt_proof' | 'restore_proof' | 'replace_proof';
    }
  // Debt markers and the panel
  | { readonly action: 'settle_marker' | 'settle_dispute' }
  // The checklist
  | { readonly action: 'commit_fix' | 'run_check' | 'rerun_job' | 'align_plan' | 'list_expected_files' }
  | { readonly action: 'name_job'; readonly similar: readonly string[] }
  | { readonly action: 'state_in_plan'; readonly key: string }
  // GSD. `phase` is a folder's name, and `folder` its path.
  | { readonly action: 'verify' | 'verify_again' | 'fix_and_verify' | 'reverify'; readonly phase: string }
  | { readonly action: 'mend_file' | 'uncover_file' | 'resolve_uat_gap'; readonly path: string }
  | { readonly action: 'settle_override' }
  | { readonly action: 'seed_uat'; readonly folder: string; readonly row?: RowAddress }
  | { readonly action: 'record_uat'; readonly row: RowAddress; readonly hasIssue: boolean };

export interface RowAddress {
  readonly file: string;
  readonly number: number | string;
}
