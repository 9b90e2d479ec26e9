# Written by convergence-gate init. Require the status "Convergence Gate", not a job.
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
    uses: OWNER/convergence-gate/.github/workflows/pipeline.yml@v2
    with:
      prover: claude
      # What the tests need. It runs only when there is something to prove or to run again.
      install: |
        npm ci
    secrets:
      model-key: ${{ secrets.ANTHROPIC_API_KEY }}
