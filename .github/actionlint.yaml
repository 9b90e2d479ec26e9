# actionlint 1.7.12 predates two things that github.com accepts.
paths:
  '**/*.yml':
    ignore:
      - unexpected key "queue" for "concurrency" section
      - specifying action "\$/\." in invalid format
