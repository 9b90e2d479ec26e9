name: Convergence Gate
description: A required check that ends review loops. After a reviewer's first pass, a new blocker needs proof.

branding:
  icon: git-merge
  color: green

inputs:
  github-token:
    description: The workflow's token, or a GitHub App's. A personal token cannot write the check run that holds the record.
    default: ${{ github.token }}
  findings:
    description: Findings files or globs in the workspace, one a line. Each file is a source, named after the file.
  test-reports:
    description: JUnit XML files or globs in the workspace, one a line.
  proofs:
    description: Files or globs in the workspace with a prover's answers, one a line. They are read on any event.
  probes:
    description: The `probes-file` of an unprivileged run on the same commit, used in place of running commands.
  config:
    description: Path of the configuration on the base branch.
    default: .github/convergence-gate.yml
  preset:
    description: '`recommended`, for the settings that make the loop end. The configuration lies over it.'
  settings:
    description: Configuration as inline YAML. Key by key it lies over the preset, and under the repository's file.
  name:
    description: The commit status to require. The check run is `<name> report`. Gates with different names are independent.
    default: Convergence Gate
  comment:
    description: Keep one summary comment up to date.
    default: 'true'
  publish:
    description: With `false`, nothing is written to GitHub, so the round is not remembered either.
    default: 'true'
  enforce:
    description: With `false`, a trial. Everything is judged, remembered and reported, but the commit status is success.
    default: 'true'
  wait:
    description: Seconds to stay while a review bot is pending. By default, while an expected bot has time left. `0` never stays.
  fail-job:
    description: Fail the step unless the status is `passed`.
    default: 'false'
  pull-request:
    description: Number of the pull request, for `workflow_dispatch`. Other events name their own.

outputs:
  status:
    description: '`passed`, `gaps_found`, `stale`, `human_needed`, `pending` or `error`; `skipped` when there was nothing to do.'
  gate:
    description: '`pass`, or `fail: <reason>` naming the first item that holds the merge.'
  degraded:
    description: '`true` when something that should have been looked at was not, else `false`.'
  blocking:
    description: Number of blocking items.
  advisory:
    description: Number of advisory items.
  unproven:
    description: Number of findings that a prover could answer now.
  untried:
    description: Number of items whose evidence or `run` check this run could not start. A job with a checkout may.
  brief-dir:
    description: Folder with `reviewer.md`, `prover.md`, `fixer.md`, `findings.schema.json` and `proofs.schema.json`.
  result-file:
    description: Path of the result as JSON, with every item.
  probes-file:
    description: Path of the evidence and check results as JSON, for the `probes` input of a privileged run.
  report-file:
    description: Path of the whole report in Markdown, under front matter in GSD's shape.
  remediation:
    description: Markdown task list of what blocks, to hand to whoever fixes it.

runs:
  using: node24
  main: dist/action.js
