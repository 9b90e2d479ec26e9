# All that a repository needs to use organisation.yml. Save it as .github/workflows/convergence-gate.yml.
name: Convergence Gate

on:
  pull_request:
    types: [opened, synchronize, reopened, ready_for_review, edited, closed] # closed is for follow_up
  pull_request_review:
  pull_request_review_comment:
  issue_comment:
  merge_group:

jobs:
  gate:
    uses: ORG/.github/.github/workflows/convergence-gate.yml@main
    # A called workflow gets no more than its caller grants.
    permissions:
      contents: read
      checks: write
      statuses: write
      pull-requests: write
      issues: write
    with:
      enforce: true # false for a trial
