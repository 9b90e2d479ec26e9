# The gate on this repository's own pull requests.
name: Convergence Gate
on:
  pull_request: { types: [opened, synchronize, reopened, ready_for_review, edited] }
  pull_request_review:
  pull_request_review_comment:
  issue_comment:
  merge_group:
  workflow_dispatch: { inputs: { pull-request: { description: Its number, required: true } } }
permissions:
  contents: read
  checks: write
  statuses: write
  pull-requests: write
jobs:
  gate:
    # Skipped, at no cost, for a new title and for a comment that is neither a command nor a bot's.
    if: >-
      (github.event_name != 'pull_request' || github.event.action != 'edited' || github.event.changes.base) &&
      (!github.event.issue || (github.event.issue.pull_request && github.event.issue.state == 'open')) &&
      (!github.event.comment || contains(github.event.comment.body, '/gate') ||
      contains(github.event.changes.body.from, '/gate') ||
      (github.event.comment.user.type == 'Bot' && (github.event.issue || github.event.action != 'created')))
    concurrency: # one job at a time publishes on a pull request
      group: convergence-gate-pr-${{ github.event.pull_request.number || github.event.issue.number || github.event.inputs.pull-request || github.ref }}
      queue: max
    runs-on: ubuntu-slim
    steps:
      # The default branch's build judges, so that no pull request runs its own code beside a token that can write.
      - uses: actions/checkout@v6
        with:
          ref: ${{ github.event.repository.default_branch }}
          path: gate
          sparse-checkout: dist
          persist-credentials: false
      - uses: ./gate
