# A model reviews each push and hands its findings to the gate, which decides what may still block.
# Any reviewer that takes a JSON Schema for its output can stand in for Codex. Needs the secret OPENAI_API_KEY.
name: Convergence Gate

on:
  pull_request:
    types: [opened, synchronize, reopened, edited] # a new base branch is an edit
  issue_comment:
    types: [created, edited, deleted]
  pull_request_review:
  merge_group:

permissions: {}

jobs:
  review:
    # A fork's run gets no secrets, so the gate reports its review as missing.
    if: >-
      github.event_name == 'pull_request' && (github.event.action != 'edited' || github.event.changes.base) &&
      github.event.pull_request.head.repo.full_name == github.repository
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v6
        with:
          ref: ${{ github.event.pull_request.head.sha }}
          fetch-depth: 0
          persist-credentials: false

      - name: Fetch the findings schema
        uses: actions/checkout@v6
        with:
          repository: OWNER/convergence-gate
          ref: v1
          path: .gate
          sparse-checkout: schemas
          persist-credentials: false

      - uses: openai/codex-action@v1
        with:
          openai-api-key: ${{ secrets.OPENAI_API_KEY }}
          sandbox: read-only
          output-schema-file: .gate/schemas/findings.schema.json
          output-file: ${{ runner.temp }}/review.json
          prompt: |
            Review `git diff ${{ github.event.pull_request.base.sha }}...HEAD`.
            Report as a blocker only what must be fixed before the merge.
            If a test in the repository fails because of a finding, name it in `evidence`. The gate runs it.
            If you cannot finish, set `status` to "error" and say why.

      - uses: actions/upload-artifact@v6
        with:
          name: review
          path: ${{ runner.temp }}/review.json
          overwrite: true

  gate:
    # Require the status "Convergence Gate", not this job. It also runs when the review failed or was skipped.
    needs: review
    if: >-
      !cancelled() &&
      (github.event_name != 'pull_request' || github.event.action != 'edited' || github.event.changes.base) &&
      (github.event_name != 'issue_comment' || github.event.issue.pull_request)
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: read
      checks: write
      statuses: write
      pull-requests: write
    steps:
      # Only evidence needs the code and its dependencies. Allow your runner in `evidence.runners`.
      - if: github.event_name == 'pull_request'
        uses: actions/checkout@v6
        with:
          ref: ${{ github.event.pull_request.head.sha }}
          persist-credentials: false

      - if: github.event_name == 'pull_request'
        run: npm ci

      # A findings file that the pull request brings along is no review.
      - if: ${{ !cancelled() }}
        run: rm -rf .findings

      - if: ${{ !cancelled() && needs.review.result == 'success' }}
        uses: actions/download-artifact@v7
        with:
          name: review
          path: .findings

      - if: ${{ !cancelled() }}
        uses: OWNER/convergence-gate@v1
        with:
          findings: .findings/review.json
