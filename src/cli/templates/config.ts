/** The configuration that `init` writes. A commented example works once its `# ` is taken away. */
export function configTemplate({ solo = false }: { solo?: boolean }): string {
  return `# Convergence Gate reads this file from the base branch, so a change takes effect once it is merged.
# Every key is optional.

regression:
  # After a reviewer's first pass, a new finding without proof blocks only near lines that changed
  # since its last review. With "file", anywhere in a file that changed.
  scope: lines
  # After this many reviews, a reviewer opens no new gap without proof. With null, there is no limit.
  budget: 4

debt:
  # A debt marker with no issue number blocks on the lines that a pull request adds.
  # With "files", anywhere in a file that it changes; with "none", nowhere.
  scope: added_lines

humans:
  # Whether authors may accept findings and pass manual tests on their own pull request.
  # Someone who works alone needs true. The report calls such a decision self-attested.
  allow_author: ${String(solo)}

# Review bots count as soon as they comment. Name one to wait for it, or to ignore it.
# sources:
#   'coderabbitai[bot]': { required: true, on_outage: degrade }

# What the gate may run to reproduce a finding. Unless it is listed here, nothing.
# evidence:
#   runners: [jest] # or vitest, node, bun, pytest, go, cargo
#   commands: ['node scripts/repro.js']

# What a person must try when a pull request changes the files covered.
# manual:
#   - test: Checkout works on a phone
#     expected: The order is placed
#     covers: ['src/checkout/**']

# What the gate checks for itself.
# checks:
#   - { name: typecheck, run: npm run typecheck }
`;
}
