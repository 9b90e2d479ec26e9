# Written by convergence-gate init. It publishes the verdict on a fork's pull request, whose own run cannot write.
name: Convergence Gate for forks
on:
  workflow_run:
    workflows: [Convergence Gate]
    types: [completed]
permissions:
  actions: read # the other run's artifacts
  contents: read
  checks: write
  statuses: write
  pull-requests: write
jobs:
  # This job has a write token: never check out or run the fork's code here.
  gate:
    name: Publish for a fork
    # GitHub lists no pull request for a fork's run.
    if: >-
      startsWith(github.event.workflow_run.event, 'pull_request') &&
      contains(fromJSON('["success", "failure", "timed_out"]'), github.event.workflow_run.conclusion) &&
      (github.event.workflow_run.head_repository.full_name != github.repository ||
      !github.event.workflow_run.pull_requests[0])
    # The title is the other workflow's run-name. A group's name ignores case, so the two workflows take turns.
    concurrency:
      group: convergence-gate-${{ github.event.workflow_run.display_title }}
      queue: max
    runs-on: ubuntu-slim
    steps:
      # There are none unless something had to run, or a reviewer of your own did.
      - name: Fetch the results and findings
        if: github.event.workflow_run.event == 'pull_request'
        continue-on-error: true # the gate reports what is missing
        env:
          GH_TOKEN: ${{ github.token }}
          GH_ENTERPRISE_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.server_url }}/${{ github.repository }}
          RUN: ${{ github.event.workflow_run.id }}
        run: gh run download "$RUN" --pattern 'convergence-gate-*'

      - uses: OWNER/convergence-gate@v2
        with:
          probes: ${{ hashFiles('convergence-gate-probes/probes.json') && 'convergence-gate-probes/probes.json' || '' }}
          # findings: convergence-gate-findings/review.json
