# A model reviews each push, briefed on what is open and what is settled, and the gate decides what may still block.
# Save it as .github/workflows/convergence-gate.yml: it replaces the workflow that `init` writes.
# A finding may bring a new test, so the key, the tests and the write token are each in a job of their own.
#
# On the base branch, with your own test runner:
#
#   # .github/convergence-gate.yml
#   sources:
#     review: { required: true }
#   evidence: { runners: [jest], new_tests: true }
name: Convergence Gate

on:
  pull_request:
    types: [opened, synchronize, reopened, ready_for_review, edited] # a new base branch is an edit
  pull_request_review:
  pull_request_review_comment:
  issue_comment:
  merge_group:

permissions: {}

env:
  REVIEWER: codex # with the secret OPENAI_API_KEY; or claude, with ANTHROPIC_API_KEY

jobs:
  review:
    # A fork's run gets no secrets, so its pull request waits until a maintainer accepts the missing review.
    if: >-
      github.event_name == 'pull_request' && (github.event.action != 'edited' || github.event.changes.base) &&
      github.event.pull_request.head.repo.full_name == github.repository
    runs-on: ubuntu-24.04 # codex-action does not work on 26.04
    timeout-minutes: 20
    permissions:
      contents: read
      checks: read
      statuses: read
      pull-requests: read
    steps:
      # Before the checkout, so that the gate runs no test in the job that has the key.
      - id: brief
        uses: OWNER/convergence-gate@v2
        with:
          publish: false

      - uses: actions/checkout@v6
        with:
          ref: ${{ github.event.pull_request.head.sha }}
          fetch-depth: 0
          persist-credentials: false

      - name: Write the prompt
        env:
          BRIEFS: ${{ steps.brief.outputs.brief-dir }}
        run: |
          echo "You are the source 'review'. Review: git diff origin/$GITHUB_BASE_REF...HEAD" |
            cat - "${BRIEFS:?a newer push has overtaken this one}/reviewer.md" > "$RUNNER_TEMP/prompt.md"

      - name: Review with Codex
        if: env.REVIEWER == 'codex'
        uses: openai/codex-action@v1.11
        with:
          openai-api-key: ${{ secrets.OPENAI_API_KEY }}
          # It refuses a bot's push unless the bot is named. Unlike allow-bot-users, this input also takes Copilot.
          allow-users: ${{ github.event.sender.type == 'Bot' && github.actor || '' }}
          sandbox: read-only
          prompt-file: ${{ runner.temp }}/prompt.md
          output-schema-file: ${{ steps.brief.outputs.brief-dir }}/findings.schema.json
          output-file: ${{ runner.temp }}/review.json

      - name: Review with Claude
        if: env.REVIEWER == 'claude'
        env:
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}
          BRIEFS: ${{ steps.brief.outputs.brief-dir }}
        # The first two options keep out the pull request's hooks and settings. The third lets it only read.
        run: |
          npm install --global @anthropic-ai/claude-code@2
          claude --bare --setting-sources user --permission-mode dontAsk --print --output-format json \
            --max-turns 100 --max-budget-usd 5 \
            --json-schema "$(cat "$BRIEFS/findings.schema.json")" < "$RUNNER_TEMP/prompt.md" > "$RUNNER_TEMP/review.json"

      # After a failure too: Claude Code writes its reason into the file, and the report shows it.
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v6
        with:
          name: convergence-gate-findings
          path: ${{ runner.temp }}/review.json
          overwrite: true

  gate:
    needs: review
    if: ${{ !cancelled() }} # also when the review failed or was skipped
    uses: OWNER/convergence-gate/.github/workflows/pipeline.yml@v2
    permissions:
      contents: read
      checks: write
      statuses: write
      pull-requests: write
    with:
      findings: review.json
      install: npm ci
