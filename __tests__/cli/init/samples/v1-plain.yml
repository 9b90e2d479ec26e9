name: Convergence Gate

on:
  pull_request:
    # For "follow_up: issue", add closed.
    types: [opened, synchronize, reopened, ready_for_review, edited]
  pull_request_review:
    types: [submitted, edited, dismissed]
  pull_request_review_comment:
    types: [created, edited, deleted]
  issue_comment:
    types: [created, edited, deleted]
  merge_group:
  workflow_dispatch:
    inputs:
      pull-request:
        description: The number of the pull request to judge
        type: number
        required: true

permissions: {}

jobs:
  gate:
    # Require the status "Convergence Gate", not this job: it succeeds whatever the verdict.
    # It is skipped, at no cost, for an edit that keeps the base branch and a comment that is no command or bot's.
    name: Judge
    if: >-
      (github.event_name != 'pull_request' || github.event.action != 'edited' || github.event.changes.base) &&
      (!github.event.issue || (github.event.issue.pull_request && github.event.issue.state == 'open')) &&
      (!github.event.comment || contains(github.event.comment.body, '/gate') ||
      contains(github.event.changes.body.from, '/gate') ||
      (github.event.comment.user.type == 'Bot' && (github.event.issue || github.event.action != 'created')))
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read # write, for "threads: resolve"
      checks: write # the report, and the record of each round
      statuses: write # the status that you require
      pull-requests: write # the summary comment
      # issues: write # for "follow_up: issue"
    # One job at a time publishes on a pull request, so that a slow one cannot overwrite a newer status.
    concurrency:
      group: convergence-gate-pr-${{ github.event.pull_request.number || github.event.issue.number || inputs.pull-request || github.ref }}
      queue: max # or a new job would cancel the waiting one
    steps:
      # Only evidence and "run" checks need the code.
      - if: github.event_name == 'pull_request'
        uses: actions/checkout@v6
        with:
          ref: ${{ github.event.pull_request.head.sha }}
          persist-credentials: false

      # Install dependencies and run your reviewers here, under the same "if".
      # - name: Install dependencies
      #   if: github.event_name == 'pull_request'
      #   run: npm ci

      - id: gate
        if: ${{ !cancelled() }}
        uses: acme/gate@v1
        with:
          pull-request: ${{ inputs.pull-request }}
          # findings: findings/review.json
          # test-reports: junit.xml
