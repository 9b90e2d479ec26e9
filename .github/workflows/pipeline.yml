# Convergence Gate with tests and a prover. `convergence-gate init --prover` writes a workflow that calls this one.
#
#   gate ─► test ─► report ─► prove ─► try ─► publish
#     └──────────────────────────┘
#
# Tests and install steps are foreign code, so every job with a checkout has a token that only reads, and only "prove"
# has the model's key. The jobs that publish run none of it. They name no permissions, and so get the caller's.
name: Convergence Gate pipeline

on:
  workflow_call:
    inputs:
      prover:
        description: claude or codex. Without one, only kept tests, evidence and checks are run.
        type: string
      prover-args:
        description: Further arguments for the prover's command, such as a model or other limits.
        type: string
      install:
        description: A Bash script that installs what the tests need.
        type: string
      findings:
        description: Files or globs, one a line, in the artifact convergence-gate-findings of an earlier job.
        type: string
      settings:
        description: Configuration as inline YAML, under the repository's file.
        type: string
      enforce:
        description: With false, a trial.
        type: boolean
        default: true
      runs-on:
        description: The runner of the jobs with a checkout. codex-action does not work on Ubuntu 26.04.
        type: string
        default: ubuntu-24.04
      publishes-on:
        description: The runner of the jobs that publish and wait for reviews.
        type: string
        default: ubuntu-slim
    secrets:
      model-key:
        description: The prover's API key.
      install-token:
        description: What the install script finds in INSTALL_TOKEN, such as a private registry's token.

env:
  # Reviewers run on a push. On other events the gate takes their findings from its record.
  FINDINGS: ${{ github.event_name == 'pull_request' && inputs.findings || '' }}
  # A fork's run cannot write. The workflow of `init --forks` follows it, and publishes.
  FROM_FORK: ${{ github.event.pull_request && github.event.pull_request.head.repo.full_name != github.repository }}

jobs:
  gate:
    name: Judge
    # Skipped, at no cost, for a new title and for a comment that is neither a command nor a bot's.
    if: >-
      (github.event_name != 'pull_request' || github.event.action != 'edited' || github.event.changes.base) &&
      (!github.event.issue || (github.event.issue.pull_request && github.event.issue.state == 'open')) &&
      (!github.event.comment || contains(github.event.comment.body, '/gate') ||
      contains(github.event.changes.body.from, '/gate') ||
      (github.event.comment.user.type == 'Bot' && (github.event.issue || github.event.action != 'created')))
    runs-on: ${{ inputs.publishes-on }}
    timeout-minutes: 60
    # One job at a time publishes on a pull request. A fork's job does not publish, so it takes no turn.
    concurrency:
      group: >-
        convergence-gate-pr-${{ github.event.pull_request &&
        github.event.pull_request.head.repo.full_name != github.repository && github.run_id ||
        github.event.pull_request.number || github.event.issue.number || github.event.inputs.pull-request || github.ref }}
      queue: max
    outputs:
      untried: ${{ steps.gate.outputs.untried || steps.preview.outputs.untried }}
      unproven: ${{ steps.gate.outputs.unproven }}
    steps:
      - name: Fetch the findings
        if: env.FINDINGS
        continue-on-error: true # the gate reports what is missing
        uses: actions/download-artifact@v7
        with:
          name: convergence-gate-findings

      # If something has to run, "report" publishes instead. So no verdict comes before its tests, and they run while
      # the bots are still reviewing.
      - name: See whether anything has to run
        id: preview
        if: github.event_name == 'pull_request'
        continue-on-error: true # the next step publishes the error
        uses: $/.
        with:
          settings: ${{ inputs.settings }}
          findings: ${{ env.FINDINGS }}
          publish: false

      - name: Publish the verdict
        id: gate
        if: env.FROM_FORK != 'true' && !(steps.preview.outputs.untried > 0)
        uses: $/.
        with:
          settings: ${{ inputs.settings }}
          findings: ${{ env.FINDINGS }}
          enforce: ${{ inputs.enforce }}

      - name: Hand over the brief
        if: inputs.prover && steps.gate.outputs.unproven > 0
        uses: actions/upload-artifact@v6
        with:
          name: convergence-gate-brief
          path: ${{ steps.gate.outputs.brief-dir }}
          overwrite: true

  test:
    name: Run kept tests and checks
    needs: gate
    if: github.event_name == 'pull_request' && needs.gate.outputs.untried > 0
    runs-on: ${{ inputs.runs-on }}
    timeout-minutes: 60
    permissions: { contents: read, checks: read, statuses: read, pull-requests: read }
    steps:
      - uses: actions/checkout@v6
        with:
          ref: ${{ github.event.pull_request.head.sha }}
          persist-credentials: false

      - name: Run the repository's own set-up action
        if: hashFiles('.github/actions/convergence-gate-setup/action.yml')
        timeout-minutes: 10
        uses: ./.github/actions/convergence-gate-setup

      - name: Install
        timeout-minutes: 20
        env:
          INSTALL: ${{ inputs.install }}
          INSTALL_TOKEN: ${{ secrets.install-token }}
        run: bash -e -o pipefail -c "$INSTALL"

      - name: Fetch the findings
        if: env.FINDINGS
        continue-on-error: true # the gate reports what is missing
        uses: actions/download-artifact@v7
        with:
          name: convergence-gate-findings

      - name: Run them
        id: gate
        uses: $/.
        with:
          settings: ${{ inputs.settings }}
          findings: ${{ env.FINDINGS }}
          publish: false

      - name: Hand over the results
        if: steps.gate.outputs.probes-file
        uses: actions/upload-artifact@v6
        with:
          name: convergence-gate-probes
          path: ${{ steps.gate.outputs.probes-file }}
          overwrite: true

  report:
    name: Judge with the tests' results
    needs: test
    if: >-
      !cancelled() && needs.test.result != 'skipped' &&
      github.event.pull_request.head.repo.full_name == github.repository
    runs-on: ${{ inputs.publishes-on }}
    timeout-minutes: 60
    concurrency:
      group: convergence-gate-pr-${{ github.event.pull_request.number }}
      queue: max
    outputs:
      unproven: ${{ steps.gate.outputs.unproven }}
    steps:
      - name: Fetch the findings
        if: env.FINDINGS
        continue-on-error: true # the gate reports what is missing
        uses: actions/download-artifact@v7
        with:
          name: convergence-gate-findings

      - name: Fetch the results
        if: needs.test.result == 'success'
        continue-on-error: true # the gate reports what is missing
        uses: actions/download-artifact@v7
        with:
          name: convergence-gate-probes
          path: .convergence-gate

      - name: Publish the verdict
        id: gate
        uses: $/.
        with:
          settings: ${{ inputs.settings }}
          findings: ${{ env.FINDINGS }}
          probes: .convergence-gate/probes.json
          enforce: ${{ inputs.enforce }}

      - name: Hand over the brief
        if: inputs.prover && steps.gate.outputs.unproven > 0
        uses: actions/upload-artifact@v6
        with:
          name: convergence-gate-brief
          path: ${{ steps.gate.outputs.brief-dir }}
          overwrite: true

  prove:
    name: Ask the prover
    needs: [gate, report]
    # After a push, a bot's review, or a person's review or dispute in a thread. GitHub wraps every reply in a review
    # with no body, which does not count. A stranger to a public repository starts nothing, and neither does a fork.
    if: >-
      !cancelled() && inputs.prover && (needs.gate.outputs.unproven > 0 || needs.report.outputs.unproven > 0) &&
      github.event.pull_request.head.repo.full_name == github.repository &&
      (github.event_name == 'pull_request' || github.event.review.user.type == 'Bot' ||
      ((github.event.review.body || (github.event.review && github.event.review.state != 'commented') ||
      contains(github.event.comment.body, '/gate dispute')) &&
      (github.event.repository.private || github.event.sender.login == github.event.pull_request.user.login ||
      contains(fromJSON('["OWNER", "MEMBER", "COLLABORATOR", "CONTRIBUTOR"]'),
      github.event.review.author_association || github.event.comment.author_association))))
    runs-on: ${{ inputs.runs-on }}
    # Longer than its steps' limits together: a step that runs out of time fails, but a job that does is cancelled.
    timeout-minutes: 90
    permissions: { contents: read }
    # A later brief on a commit has all that is still unproven, so its job replaces the earlier one. That also leaves
    # one prover when a waiting run and a review's own run both come upon the same findings.
    concurrency:
      group: convergence-gate-prover-${{ github.event.pull_request.number }}-${{ github.event.pull_request.head.sha }}
      cancel-in-progress: true
    env:
      PROVER: ${{ inputs.prover }}
      PROVER_ARGS: ${{ inputs.prover-args }}
    steps:
      - name: Check the prover and its key
        env:
          HAS_KEY: ${{ secrets.model-key != '' }}
        run: |
          if [[ $PROVER != claude && $PROVER != codex ]]; then
            echo '::error::The input "prover" must be claude or codex.'
            exit 1
          elif [[ $HAS_KEY != true ]]; then
            echo '::error::The prover has no key. Add the secret that the workflow passes as "model-key", under Settings > Secrets and variables. Dependabot has secrets of its own there.'
            exit 1
          fi

      - uses: actions/checkout@v6
        with:
          ref: ${{ github.event.pull_request.head.sha }}
          persist-credentials: false

      - name: Run the repository's own set-up action
        if: hashFiles('.github/actions/convergence-gate-setup/action.yml')
        timeout-minutes: 10
        uses: ./.github/actions/convergence-gate-setup

      - name: Install
        timeout-minutes: 20
        env:
          INSTALL: ${{ inputs.install }}
          INSTALL_TOKEN: ${{ secrets.install-token }}
        run: bash -e -o pipefail -c "$INSTALL"

      - name: Fetch the brief
        uses: actions/download-artifact@v7
        with:
          name: convergence-gate-brief
          path: ${{ runner.temp }}/brief

      # Claude Code needs bubblewrap to hide its key. A self-hosted runner must have that and socat already.
      - name: Install Claude Code
        if: inputs.prover == 'claude'
        timeout-minutes: 10
        run: |
          npm install --global @anthropic-ai/claude-code@2
          if [[ $RUNNER_ENVIRONMENT == github-hosted ]]; then
            sudo apt-get update --quiet
            sudo apt-get install --quiet --yes bubblewrap socat
            sudo sysctl --ignore kernel.apparmor_restrict_unprivileged_userns=0
          fi

      # The first two options keep out the hooks, servers and settings that the pull request brings.
      - name: Ask Claude
        if: inputs.prover == 'claude'
        timeout-minutes: 30
        env:
          ANTHROPIC_API_KEY: ${{ secrets.model-key }}
          CLAUDE_CODE_SUBPROCESS_ENV_SCRUB: 1 # hides the key from the commands that the model runs
        run: |
          read -r -a args <<< "$PROVER_ARGS"
          if ! claude --bare --setting-sources user --print --allowedTools Bash,Read,Edit \
            --max-turns 150 --max-budget-usd 10 --output-format json \
            --json-schema "$(cat "$RUNNER_TEMP/brief/proofs.schema.json")" "${args[@]}" \
            < "$RUNNER_TEMP/brief/prover.md" > "$RUNNER_TEMP/proofs.json"; then
            # Claude Code prints its reason on standard output.
            cat "$RUNNER_TEMP/proofs.json"
            exit 1
          fi

      # codex-action puts its own Node first on the PATH, but the model has to run the tests with the project's.
      - name: Note the project's PATH
        if: inputs.prover == 'codex'
        run: echo "PROJECT_PATH=$PATH" >> "$GITHUB_ENV"

      # Given no prompt, it installs Codex, puts the key behind a proxy and gives up sudo for good.
      - name: Install Codex behind a proxy
        if: inputs.prover == 'codex' && runner.environment == 'github-hosted'
        timeout-minutes: 10
        uses: openai/codex-action@v1.11
        with:
          openai-api-key: ${{ secrets.model-key }}
          allow-users: ${{ github.actor }} # or it refuses bots; the job's "if" has decided who may start it

      - name: Install Codex on a self-hosted runner
        if: inputs.prover == 'codex' && runner.environment != 'github-hosted'
        timeout-minutes: 10
        run: npm install --global @openai/codex

      # Tests need compilers' caches and loopback servers. The last two settings keep the key from the model's
      # commands, and the pull request's AGENTS.md from the model.
      - name: Ask Codex
        if: inputs.prover == 'codex'
        timeout-minutes: 30
        env:
          CODEX_API_KEY: ${{ runner.environment != 'github-hosted' && secrets.model-key || '' }}
        run: |
          read -r -a args <<< "$PROVER_ARGS"
          codex=$(command -v codex)
          mkdir -p ~/.cache ~/.cargo # the sandbox starts no command if one is missing
          PATH=$PROJECT_PATH "$codex" exec --sandbox workspace-write --config allow_login_shell=false \
            --add-dir ~/.cache --add-dir ~/.cargo --config sandbox_workspace_write.network_access=true \
            --config shell_environment_policy.ignore_default_excludes=false --config project_doc_max_bytes=0 \
            --output-schema "$RUNNER_TEMP/brief/proofs.schema.json" --output-last-message "$RUNNER_TEMP/proofs.json" \
            "${args[@]}" - < "$RUNNER_TEMP/brief/prover.md"

      - name: Hand over the answers
        uses: actions/upload-artifact@v6
        with:
          name: convergence-gate-proofs
          path: ${{ runner.temp }}/proofs.json
          if-no-files-found: error
          overwrite: true

  # The gate trusts only this run of a new test, on a checkout that the model has not touched.
  try:
    name: Try the proofs
    needs: prove
    # Without a status function, a job is skipped whenever any earlier one was, as "test" mostly is.
    if: ${{ !cancelled() && needs.prove.result == 'success' }}
    runs-on: ${{ inputs.runs-on }}
    timeout-minutes: 60
    permissions: { contents: read, checks: read, statuses: read, pull-requests: read }
    steps:
      - uses: actions/checkout@v6
        with:
          ref: ${{ github.event.pull_request.head.sha }}
          persist-credentials: false

      - name: Run the repository's own set-up action
        if: hashFiles('.github/actions/convergence-gate-setup/action.yml')
        timeout-minutes: 10
        uses: ./.github/actions/convergence-gate-setup

      - name: Install
        timeout-minutes: 20
        env:
          INSTALL: ${{ inputs.install }}
          INSTALL_TOKEN: ${{ secrets.install-token }}
        run: bash -e -o pipefail -c "$INSTALL"

      - name: Fetch the answers
        uses: actions/download-artifact@v7
        with:
          name: convergence-gate-proofs
          path: ${{ runner.temp }}/prover

      - name: Run their tests, without and with their fixes
        id: gate
        uses: $/.
        with:
          settings: ${{ inputs.settings }}
          proofs: ${{ runner.temp }}/prover/proofs.json
          publish: false

      - name: Hand over the results
        if: steps.gate.outputs.probes-file
        uses: actions/upload-artifact@v6
        with:
          name: convergence-gate-trials
          path: ${{ steps.gate.outputs.probes-file }}
          overwrite: true

  publish:
    name: Judge with the prover's answers
    needs: [prove, try]
    # A cancelled prover has been replaced, and leaves the report to its successor.
    if: ${{ !cancelled() && (needs.prove.result == 'success' || needs.prove.result == 'failure') }}
    runs-on: ${{ inputs.publishes-on }}
    timeout-minutes: 15
    concurrency:
      group: convergence-gate-pr-${{ github.event.pull_request.number }}
      queue: max
    steps:
      - name: Fetch the answers
        if: needs.prove.result == 'success'
        continue-on-error: true # the gate reports what is missing
        uses: actions/download-artifact@v7
        with:
          name: convergence-gate-proofs
          path: .convergence-gate

      - name: Put the prover's failure in place of its answers
        if: needs.prove.result == 'failure'
        run: |
          mkdir -p .convergence-gate
          echo "{\"error\": \"its job ended in an error or ran out of time; see the log of run $GITHUB_RUN_ID\"}" \
            > .convergence-gate/proofs.json

      - name: Fetch the results
        if: needs.try.result == 'success'
        continue-on-error: true # the gate reports what is missing
        uses: actions/download-artifact@v7
        with:
          name: convergence-gate-trials
          path: .convergence-gate

      - name: Publish the verdict
        uses: $/.
        with:
          settings: ${{ inputs.settings }}
          proofs: .convergence-gate/proofs.json
          probes: ${{ needs.prove.result == 'success' && '.convergence-gate/probes.json' || '' }}
          enforce: ${{ inputs.enforce }}
