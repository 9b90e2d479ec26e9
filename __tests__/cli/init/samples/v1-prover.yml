# A model tries to prove each late finding with a new test. It needs the secret ANTHROPIC_API_KEY.
# Such a test is foreign code: no job that has a checkout may write, and only "prove" holds the key.
name: Convergence Gate
# convergence-gate-forks.yml learns the pull request from this.
run-name: PR-${{ github.event.pull_request.number || github.event.issue.number || inputs.pull-request || github.ref }}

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

env:
  # Review bots need nothing here. For reviewers of your own, a name or glob in $RUNNER_TEMP/findings: review.json
  FINDINGS: ''

jobs:
  test:
    # On each push, runs the tests that the gate has kept, the evidence in findings, and "run" checks.
    name: Run the evidence
    if: >-
      github.event_name == 'pull_request' && github.event.action != 'closed' &&
      (github.event.action != 'edited' || github.event.changes.base)
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
      checks: read
      statuses: read
      pull-requests: read
    steps:
      - uses: actions/checkout@v6
        with:
          ref: ${{ github.event.pull_request.head.sha }}
          persist-credentials: false

      - name: Install dependencies
        run: npm ci

      # For FINDINGS, run your reviewers here. One that needs a model's key gets an earlier job: download its file here.

      - name: Hand over the findings
        if: ${{ !cancelled() && env.FINDINGS }}
        uses: actions/upload-artifact@v6
        with:
          name: convergence-gate-findings
          path: ${{ runner.temp }}/findings
          if-no-files-found: ignore
          overwrite: true

      - id: gate
        uses: acme/gate@v1
        with:
          publish: false
          findings: ${{ github.event_name == 'pull_request' && env.FINDINGS && format('{0}/findings/{1}', runner.temp, env.FINDINGS) || '' }}

      - name: Hand over the probes
        if: steps.gate.outputs.probes-file
        uses: actions/upload-artifact@v6
        with:
          name: convergence-gate-probes
          path: ${{ steps.gate.outputs.probes-file }}
          overwrite: true

  gate:
    # Require the status "Convergence Gate", not this job: it succeeds whatever the verdict.
    # It is skipped, at no cost, for an edit that keeps the base branch and a comment that is no command or bot's.
    name: Judge
    needs: test
    if: >-
      !cancelled() &&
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
    env:
      # A fork's run cannot write. It hands what it found to convergence-gate-forks.yml, which publishes.
      FROM_FORK: ${{ github.event.pull_request && github.event.pull_request.head.repo.full_name != github.repository }}
    outputs:
      unproven: ${{ steps.gate.outputs.unproven }}
    steps:
      - name: Take over the findings
        if: github.event_name == 'pull_request' && env.FINDINGS
        continue-on-error: true # the gate reports what is missing
        uses: actions/download-artifact@v7
        with:
          name: convergence-gate-findings
          path: ${{ runner.temp }}/findings

      - name: Take over the probes
        if: needs.test.result == 'success'
        continue-on-error: true # the gate reports what is missing
        uses: actions/download-artifact@v7
        with:
          name: convergence-gate-probes
          path: ${{ runner.temp }}/probes

      - id: gate
        uses: acme/gate@v1
        with:
          pull-request: ${{ inputs.pull-request }}
          publish: ${{ env.FROM_FORK != 'true' }}
          findings: ${{ github.event_name == 'pull_request' && env.FINDINGS && format('{0}/findings/{1}', runner.temp, env.FINDINGS) || '' }}
          probes: ${{ github.event_name == 'pull_request' && format('{0}/probes/probes.json', runner.temp) || '' }}

      - name: Hand over the brief
        if: steps.gate.outputs.unproven > 0
        uses: actions/upload-artifact@v6
        with:
          name: convergence-gate-brief
          path: ${{ steps.gate.outputs.brief-dir }}
          overwrite: true

  prove:
    # Only when something is unproven, after a push or a bot's review, and never for a fork.
    name: Ask the prover
    needs: gate
    if: >-
      !cancelled() && needs.gate.result == 'success' && needs.gate.outputs.unproven > 0 &&
      github.event.pull_request.head.repo.full_name == github.repository &&
      (github.event_name == 'pull_request' || github.event.review.user.type == 'Bot')
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
    # A later brief on this commit has all that is still unproven, so it takes the earlier one's place.
    concurrency:
      group: convergence-gate-prover-${{ github.event.pull_request.number }}-${{ github.event.pull_request.head.sha }}
      cancel-in-progress: true
    steps:
      - uses: actions/checkout@v6
        with:
          ref: ${{ github.event.pull_request.head.sha }}
          persist-credentials: false

      - name: Install dependencies
        run: npm ci

      - name: Take over the brief
        uses: actions/download-artifact@v7
        with:
          name: convergence-gate-brief
          path: ${{ runner.temp }}/brief

      - name: Install Claude Code
        run: npm install --global @anthropic-ai/claude-code@2

      - name: Ask Claude
        env:
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}
        # The first two options keep out the hooks, servers and settings that the pull request brings.
        run: |
          claude --bare --setting-sources user --print --allowedTools Bash,Read,Edit --output-format json \
            --json-schema "$(cat "$RUNNER_TEMP/brief/proofs.schema.json")" \
            < "$RUNNER_TEMP/brief/prover.md" > "$RUNNER_TEMP/proofs.json"

      - name: Hand over the proofs
        uses: actions/upload-artifact@v6
        with:
          name: convergence-gate-proofs
          path: ${{ runner.temp }}/proofs.json
          overwrite: true

  try:
    # Runs the prover's tests, without and with their fixes, on a checkout that the model has not touched.
    name: Try the proofs
    needs: prove
    if: >-
      !cancelled() && needs.prove.result == 'success'
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read
      checks: read
      statuses: read
      pull-requests: read
    steps:
      - uses: actions/checkout@v6
        with:
          ref: ${{ github.event.pull_request.head.sha }}
          persist-credentials: false

      - name: Install dependencies
        run: npm ci

      - name: Take over the proofs
        uses: actions/download-artifact@v7
        with:
          name: convergence-gate-proofs
          path: ${{ runner.temp }}/proofs

      - id: gate
        uses: acme/gate@v1
        with:
          publish: false
          proofs: ${{ runner.temp }}/proofs/proofs.json

      - name: Hand over the trials
        if: steps.gate.outputs.probes-file
        uses: actions/upload-artifact@v6
        with:
          name: convergence-gate-trials
          path: ${{ steps.gate.outputs.probes-file }}
          overwrite: true

  publish:
    # Judges again, with the answers and what came of their tests.
    name: Publish the answers
    needs: try
    if: >-
      !cancelled() && needs.try.result == 'success'
    runs-on: ubuntu-latest
    timeout-minutes: 10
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
      - name: Take over the proofs
        uses: actions/download-artifact@v7
        with:
          name: convergence-gate-proofs
          path: ${{ runner.temp }}/proofs

      - name: Take over the trials
        continue-on-error: true # the gate reports what is missing
        uses: actions/download-artifact@v7
        with:
          name: convergence-gate-trials
          path: ${{ runner.temp }}/trials

      - id: gate
        uses: acme/gate@v1
        with:
          proofs: ${{ runner.temp }}/proofs/proofs.json
          probes: ${{ runner.temp }}/trials/probes.json
