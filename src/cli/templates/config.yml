# Convergence Gate reads this file from the base branch, so a change takes effect once it is merged.
# Every key is optional.

# The default. A late finding blocks only in a file that changed, and only in a reviewer's first few rounds. After
# that it needs proof, and a critical one waits for proof or a person. Debt markers count on added lines.
preset: recommended

# A late finding blocks without proof only near lines that changed. The prover examines the rest.
regression:
  scope: lines

humans:
  # Whether authors may accept findings and pass manual tests on their own pull request.
  # Someone who works alone needs true. The report calls such a decision self-attested.
  allow_author: false

# What the gate may run to reproduce a finding. Unless it is listed here, nothing.
evidence:
  runners: [] # of jest, vitest, mocha, node, bun, pytest, go and cargo
  timeout: 300 # seconds; Cargo compiles the crate for each run of a new test
  # A prover answers in the workflow, and may bring tests of its own.
  prover: true
  new_tests: true
  # The variables that such a test gets from the job.
  # env: [DATABASE_URL]
  # No blocker becomes advice until the prover or a person has looked at it.
  ask: all

# Review bots need no entry. A required one holds the merge until it has reviewed the commit,
# or with "on_outage: degrade" until it fails or stays silent.
# sources:
#   'coderabbitai[bot]': { required: true }

# Answer in a bot's thread when its finding becomes advice or closes. "resolve" also resolves the thread, and needs
# "contents: write" in the workflow.
# threads: reply

# On a merge, keep in one issue the blockers that merged as advice. The workflow then needs "issues: write", and
# "closed" among the types of pull_request.
# follow_up: issue

# What a person must try when a pull request changes the files covered.
# manual:
#   - test: Checkout works on a phone
#     expected: The order is placed
#     covers: ['src/checkout/**']

# What the gate checks for itself. Commands run in the workflow of "init --prover" or "init --forks".
# checks:
#   - { name: typecheck, run: npm run typecheck }
