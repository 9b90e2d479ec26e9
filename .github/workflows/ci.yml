name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    strategy:
      matrix:
        node: [20, 24]
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - run: bash .ci/run
      - name: Keep the expected bundle
        if: failure()
        uses: actions/upload-artifact@v6
        with:
          name: dist-node-${{ matrix.node }}
          path: dist/

  coverage:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          cache: npm
      - run: npm ci
      - name: Measure, and put the totals in the run's summary
        shell: bash
        run: npm run --silent coverage | sed 's/^/    /' | tee --append "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v6
        with:
          name: coverage
          path: coverage/lcov-report/

  # convergence-gate.yml has the default branch's build judge. This shows that the pull request's own build starts.
  action:
    name: The Action as this pull request builds it
    if: github.event_name == 'pull_request'
    runs-on: ubuntu-latest
    permissions:
      contents: read
      checks: read
      statuses: read
      pull-requests: read
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: ./
        with:
          publish: false
