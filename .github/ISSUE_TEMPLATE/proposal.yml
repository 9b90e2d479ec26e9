name: A proposal
description: Something that the gate should do, or do otherwise.
labels: [enhancement]
body:
  - type: textarea
    id: case
    attributes:
      label: The case
      description: What happened on a pull request of yours, and what did it cost?
    validations: { required: true }
  - type: textarea
    id: proposal
    attributes:
      label: What should the gate do?
