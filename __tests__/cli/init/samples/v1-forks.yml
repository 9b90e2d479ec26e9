# Publishes the verdict on a pull request from a fork, after a push, a review or a reply in a thread.
name: Convergence Gate for forks

on:
  workflow_run:
    workflows: [Convergence Gate]
    types: [completed]

permissions: {}

jobs:
  gate:
    # It has a write token: never check out or run the fork's code here.
    name: Publish for a fork
    if: >-
      startsWith(github.event.workflow_run.event, 'pull_request') &&
      contains(fromJSON('["success", "failure", "timed_out"]'), github.event.workflow_run.conclusion) &&
      (github.event.workflow_run.head_repository.full_name != github.repository ||
      !github.event.workflow_run.pull_requests[0])
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      actions: read # the other run's artifacts
      contents: read # write, for "threads: resolve"
      checks: write # the report, and the record of each round
      statuses: write # the status that you require
      pull-requests: write # the summary comment
      # issues: write # for "follow_up: issue"
    # One job at a time publishes on a pull request, so that a slow one cannot overwrite a newer status.
    concurrency:
      group: convergence-gate-${{ github.event.workflow_run.display_title }}
      queue: max # or a new job would cancel the waiting one
    steps:
      - name: Take over the probes
        if: github.event.workflow_run.event == 'pull_request'
        continue-on-error: true # the gate reports what is missing
        uses: actions/download-artifact@v7
        with:
          name: convergence-gate-probes
          path: probes
          run-id: ${{ github.event.workflow_run.id }}
          github-token: ${{ github.token }}

      - name: Take over the findings
        if: github.event.workflow_run.event == 'pull_request'
        continue-on-error: true # the gate reports what is missing
        uses: actions/download-artifact@v7
        with:
          name: convergence-gate-findings
          path: findings
          run-id: ${{ github.event.workflow_run.id }}
          github-token: ${{ github.token }}

      - id: gate
        uses: acme/gate@v1
        with:
          probes: probes/probes.json
          # findings: findings/review.json
