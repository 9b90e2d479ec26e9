# Holds a pull request that adds a migration until the database has the schema version that its plan promises.
#
# On the base branch, in .github/convergence-gate.yml:
#
#   plans: ['plans/*.md']
#   checks:
#     - name: schema
#       run: sqlite3 app.db 'PRAGMA user_version'
#       expect_from_plan: expected_schema_version
#       when: ['migrations/**']
#
# In the front matter of the pull request's plan:
#
#   expected_schema_version: 7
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
  gate:
    uses: OWNER/convergence-gate/.github/workflows/pipeline.yml@v2
    permissions:
      contents: read
      checks: write
      statuses: write
      pull-requests: write
    with:
      # It runs only on a push to which the check applies. If it fails, the check stays pending: run the job again.
      install: |
        npm ci
        rm -f app.db
        npm run migrate
