const COLUMNS = {
  Policy: (row) => row.policy,
  'Rounds, mean': (row) => row.meanRounds.toFixed(1),
  '95th percentile': (row) => row.p95Rounds,
  Abandoned: (row) => `${(100 * row.abandoned).toFixed(1)}%`,
  'Opinions fixed': (row) => row.opinionsFixed.toFixed(1),
  'Merged with evidence': (row) => row.withEvidence.toFixed(0),
  'Merged without evidence': (row) => row.withoutEvidence.toFixed(0),
  'Merged unnoticed': (row) => row.unnoticed.toFixed(0),
};

const line = (cells) => `| ${cells.join(' | ')} |`;

export const tables = (groups) =>
  groups
    .flatMap(({ reviewer, rows }) => [
      `### ${reviewer}\n`,
      line(Object.keys(COLUMNS)),
      line(Object.keys(COLUMNS).map((_, place) => (place === 0 ? '---' : '--:'))),
      ...rows.map((row) => line(Object.values(COLUMNS).map((cell) => cell(row)))),
      '',
    ])
    .join('\n');
