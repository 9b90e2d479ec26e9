version: 2
updates:
  # An update to a bundled package changes dist/: run `npm run bundle` on its branch.
  - package-ecosystem: npm
    directory: /
    schedule: { interval: monthly }
    cooldown: { default-days: 7 }
    groups:
      compatible: { update-types: [minor, patch] }
    ignore:
      # The types follow the oldest Node that the command line supports.
      - { dependency-name: '@types/node', update-types: ['version-update:semver-major'] }
  - package-ecosystem: github-actions
    directory: /
    schedule: { interval: monthly }
    cooldown: { default-days: 7 }
    groups:
      actions: { patterns: ['*'], exclude-patterns: [openai/codex-action] }
