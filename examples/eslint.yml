# ESLint as a source. An error blocks in the files that the pull request changes, and is only listed elsewhere.
# Needs `npm install --save-dev @microsoft/eslint-formatter-sarif`.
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
  gate:
    # Require the status "Convergence Gate", not this job.
    if: github.event_name != 'issue_comment' || github.event.issue.pull_request
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read
      checks: write
      statuses: write
      pull-requests: write
    steps:
      - if: github.event_name == 'pull_request'
        uses: actions/checkout@v6
        with:
          ref: ${{ github.event.pull_request.head.sha }}
          persist-credentials: false

      - name: Lint
        if: github.event_name == 'pull_request'
        # Exit code 1 means errors, which the gate judges. After a crash there is no file: a degraded source.
        run: |
          rm -f eslint.sarif
          npm ci
          npx eslint . --format @microsoft/eslint-formatter-sarif --output-file eslint.sarif || test $? -eq 1

      - if: ${{ !cancelled() }}
        uses: OWNER/convergence-gate@v1
        with:
          findings: eslint.sarif
