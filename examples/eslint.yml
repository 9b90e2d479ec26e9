# ESLint as a source. An error blocks in the files that the pull request changes, and is only listed elsewhere.
# Needs `npm install --save-dev @microsoft/eslint-formatter-sarif`.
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
  # The linter runs the pull request's code, so it has a job of its own, with a token that only reads.
  lint:
    if: github.event_name == 'pull_request' && (github.event.action != 'edited' || github.event.changes.base)
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v6
        with:
          ref: ${{ github.event.pull_request.head.sha }}
          persist-credentials: false

      # Exit code 1 means errors, which the gate judges. After a crash there is no file: a degraded source.
      - name: Lint
        run: |
          npm ci
          npx eslint . --format @microsoft/eslint-formatter-sarif --output-file "$RUNNER_TEMP/eslint.sarif" || test $? -eq 1

      - uses: actions/upload-artifact@v6
        with:
          name: convergence-gate-findings
          path: ${{ runner.temp }}/eslint.sarif
          overwrite: true

  gate:
    needs: lint
    if: ${{ !cancelled() }} # also when the linter failed or was skipped
    uses: OWNER/convergence-gate/.github/workflows/pipeline.yml@v2
    permissions:
      contents: read
      checks: write
      statuses: write
      pull-requests: write
    with:
      findings: eslint.sarif
