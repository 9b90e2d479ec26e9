name: A wrong verdict or an error
description: The gate held a merge that it should not have, let one through, or failed.
labels: [bug]
body:
  - type: markdown
    attributes:
      value: If this lets somebody get past the gate or at a secret, report it privately, as SECURITY.md says.
  - type: textarea
    id: story
    attributes:
      label: What happened, and what did you expect?
      description: Give the pushes, reviews and commands in their order, or link to a public pull request.
    validations: { required: true }
  - type: textarea
    id: result
    attributes:
      label: The result
      description: The output of `convergence-gate pr OWNER/REPO#N --format json`, or the step's log. Take out what is private.
      render: text
  - type: textarea
    id: configuration
    attributes:
      label: Your configuration and workflow
      render: yaml
  - type: input
    id: version
    attributes:
      label: Version
      description: The Action's tag or commit, or the output of `convergence-gate --version`. Say if you use Enterprise Server.
    validations: { required: true }
