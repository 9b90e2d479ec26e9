// The workflows that `init` writes.

export const ACTION = 'OWNER/convergence-gate@v1';

/** The companion finds the gate's workflow by this name. */
const WORKFLOW_NAME = 'Convergence Gate';

const PERMISSIONS = `      contents: read
      checks: write # the report, and the record of each round
      statuses: write # the status that you require
      pull-requests: write # the summary comment`;

const START = `name: ${WORKFLOW_NAME}

on:
  pull_request:
    types: [opened, synchronize, reopened, ready_for_review, edited]
  issue_comment:
    types: [created, edited, deleted]
  pull_request_review:
    types: [submitted, edited, dismissed]
  merge_group:
  workflow_dispatch:
    inputs:
      pull-request:
        description: The number of the pull request to judge
        type: number
        required: true

permissions: {}

# Runs on one pull request wait their turn. Without "queue", a new one would drop the one that waits.
concurrency:
  group: convergence-gate-\${{ github.event.pull_request.number || github.event.issue.number || inputs.pull-request || github.ref }}
  queue: max

jobs:
  gate:
    # Require the status "Convergence Gate", not this job: it succeeds whatever the verdict.
    name: Judge
    # Of edits to a pull request, only a new base branch matters. Of new comments, only commands and bots'.
    if: >-
      (github.event_name != 'pull_request' || github.event.action != 'edited' || github.event.changes.base) &&
      (github.event_name != 'issue_comment' || (github.event.issue.pull_request &&
      (github.event.action != 'created' || github.event.comment.user.type == 'Bot' ||
      contains(github.event.comment.body, '/gate'))))
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
${PERMISSIONS}`;

const CHECKOUT = `      # Only evidence and "run" checks need the code.
      - if: github.event_name == 'pull_request'
        uses: actions/checkout@v6
        with:
          ref: \${{ github.event.pull_request.head.sha }}
          persist-credentials: false

      # Install dependencies and run your reviewers here, under the same "if".`;

export const GATE_WORKFLOW = `${START}
    steps:
${CHECKOUT}

      - if: \${{ !cancelled() }}
        uses: ${ACTION}
        with:
          pull-request: \${{ inputs.pull-request }}
          # findings: findings/review.json
          # test-reports: junit.xml
`;

export const GATE_WORKFLOW_FOR_FORKS = `${START}
    env:
      # A fork's run cannot write. It hands what it found to convergence-gate-forks.yml, which publishes.
      FROM_FORK: \${{ startsWith(github.event_name, 'pull_request') && github.event.pull_request.head.repo.full_name != github.repository }}
    steps:
${CHECKOUT}
      # Have them write to findings/, and name their files both below and in convergence-gate-forks.yml.

      - id: gate
        if: \${{ !cancelled() && (env.FROM_FORK != 'true' || github.event_name == 'pull_request') }}
        uses: ${ACTION}
        with:
          pull-request: \${{ inputs.pull-request }}
          publish: \${{ env.FROM_FORK != 'true' }}
          # findings: findings/review.json
          # test-reports: junit.xml

      - name: Hand over the results of evidence and checks
        if: \${{ !cancelled() && env.FROM_FORK == 'true' && steps.gate.outputs.probes-file }}
        uses: actions/upload-artifact@v6
        with:
          name: convergence-gate-probes
          path: \${{ steps.gate.outputs.probes-file }}
          overwrite: true

      - name: Hand over the findings
        if: \${{ !cancelled() && env.FROM_FORK == 'true' && github.event_name == 'pull_request' }}
        uses: actions/upload-artifact@v6
        with:
          name: convergence-gate-findings
          path: findings/
          if-no-files-found: ignore
          overwrite: true
`;

const download = (what: string): string => `      - name: Take over the ${what}
        if: github.event.workflow_run.event == 'pull_request'
        continue-on-error: true # the gate reports what is missing
        uses: actions/download-artifact@v7
        with:
          name: convergence-gate-${what}
          path: ${what}
          run-id: \${{ github.event.workflow_run.id }}
          github-token: \${{ github.token }}`;

export const COMPANION_WORKFLOW = `# Publishes the verdict on a pull request from a fork, after a push or a review.
# This workflow can write to the repository: never check out or run the fork's code in it.
name: ${WORKFLOW_NAME} for forks

on:
  workflow_run:
    workflows: [${WORKFLOW_NAME}]
    types: [completed]

permissions: {}

concurrency:
  group: convergence-gate-\${{ github.event.workflow_run.head_repository.full_name }}-\${{ github.event.workflow_run.head_branch }}
  queue: max

jobs:
  gate:
    name: Publish for a fork
    # GitHub lists no pull request for a fork's run.
    if: >-
      contains(fromJSON('["pull_request", "pull_request_review"]'), github.event.workflow_run.event) &&
      contains(fromJSON('["success", "failure", "timed_out"]'), github.event.workflow_run.conclusion) &&
      (github.event.workflow_run.head_repository.full_name != github.repository ||
      !github.event.workflow_run.pull_requests[0])
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      actions: read # the other run's artifacts
${PERMISSIONS}
    steps:
${download('probes')}

${download('findings')}

      - uses: ${ACTION}
        with:
          probes: probes/probes.json
          # findings: findings/review.json
`;
