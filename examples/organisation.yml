# One gate for all of an organisation's repositories, each of which calls it as organisation-caller.yml does.
# Save it as .github/workflows/convergence-gate.yml in a repository that the others may use, such as ORG/.github.
name: Convergence Gate for the organisation

on:
  workflow_call:
    inputs:
      enforce:
        description: With false, the gate reports as usual but holds no merge
        type: boolean
        default: true

permissions: {}

jobs:
  gate:
    # The event is the caller's. Require the status "Convergence Gate", not this job.
    if: >-
      (github.event.action != 'closed' || github.event.pull_request.merged) &&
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
      issues: write # for follow_up
    concurrency:
      group: convergence-gate-pr-${{ github.event.pull_request.number || github.event.issue.number || github.ref }}
      queue: max
    steps:
      - uses: OWNER/convergence-gate@v2
        with:
          enforce: ${{ inputs.enforce }}
          # Key by key, a repository's .github/convergence-gate.yml lies over these.
          settings: |
            sources:
              'coderabbitai[bot]':
                required: true
                on_outage: degrade
                skip_authors: ['dependabot[bot]']
            debt:
              references: ['JIRA-\d+']
            threads: reply
            follow_up: issue
