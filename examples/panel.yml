# Three lenses try to refute the same claims, each in a job of its own, and the gate merges their votes.
# Name the lenses in .github/convergence-gate.yml too, so that one that stays silent counts as down:
#
#   panel: { lenses: [evidence, logic, scope], quorum: 2 }
name: Convergence Gate

on:
  pull_request:
    types: [opened, synchronize, reopened, ready_for_review, edited] # a new base branch is an edit
  pull_request_review:
  pull_request_review_comment:
  issue_comment:
  merge_group:

permissions: {}

jobs:
  lens:
    # After a comment, the gate takes the votes from its record.
    if: github.event_name == 'pull_request' && (github.event.action != 'edited' || github.event.changes.base)
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read
    strategy:
      fail-fast: false # one lens that is down must not stop the others
      matrix:
        lens: [evidence, logic, scope]
    steps:
      - uses: actions/checkout@v6
        with:
          ref: ${{ github.event.pull_request.head.sha }}
          persist-credentials: false

      # Put your own reviewer here. It prints {"nodes": [...]}, with this lens's vote on each claim.
      - name: Vote on the claims
        env:
          LENS: ${{ matrix.lens }}
        run: ./scripts/review-claims --lens "$LENS" > "$RUNNER_TEMP/$LENS.json"

      - uses: actions/upload-artifact@v6
        with:
          name: lens-${{ matrix.lens }}
          path: ${{ runner.temp }}/${{ matrix.lens }}.json
          overwrite: true

  gate:
    # Require the status "Convergence Gate", not this job.
    needs: lens
    # Also when a lens failed: the gate reports that as degraded.
    if: >-
      !cancelled() &&
      (github.event_name != 'pull_request' || github.event.action != 'edited' || github.event.changes.base) &&
      (!github.event.issue || (github.event.issue.pull_request && github.event.issue.state == 'open')) &&
      (!github.event.comment || contains(github.event.comment.body, '/gate') ||
      contains(github.event.changes.body.from, '/gate') ||
      (github.event.comment.user.type == 'Bot' && (github.event.issue || github.event.action != 'created')))
    runs-on: ubuntu-slim
    permissions:
      contents: read
      checks: write
      statuses: write
      pull-requests: write
    concurrency:
      group: convergence-gate-pr-${{ github.event.pull_request.number || github.event.issue.number || github.ref }}
      queue: max
    steps:
      - if: github.event_name == 'pull_request'
        continue-on-error: true # the gate reports what is missing
        uses: actions/download-artifact@v7
        with:
          pattern: lens-*
          path: lenses
          merge-multiple: true

      - uses: OWNER/convergence-gate@v2
        with:
          # Named one by one: a glob would not notice that one of them is missing.
          findings: |
            lenses/evidence.json
            lenses/logic.json
            lenses/scope.json
