# Workflows name the Action by its major version, so publishing v2.1.3 moves the tag v2 to it.
name: Release

on:
  release:
    types: [released] # never a draft or a pre-release

permissions: {}

env:
  TAG: ${{ github.event.release.tag_name }}

jobs:
  checks:
    runs-on: ubuntu-latest
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - name: The tag is the package's version
        run: |
          expected="v$(node --print "require('./package.json').version")"
          if [[ $TAG != "$expected" ]]; then
            echo "::error::The release is tagged $TAG, but package.json says $expected."
            exit 1
          fi
      - run: bash .ci/run

  # A job of its own, so that no dependency runs beside a token that can write.
  major-tag:
    needs: checks
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0
      - name: Move the major tag, but never back
        run: |
          major=${TAG%%.*}
          if git rev-parse --quiet --verify "refs/tags/$major" && ! git merge-base --is-ancestor "refs/tags/$major" HEAD; then
            echo "::warning::$major stays where it is, since $TAG does not descend from it."
            exit 0
          fi
          git push --force origin "HEAD:refs/tags/$major"
