// Two bar charts side by side, as SVG: what a policy costs in rounds, and what it lets through.

const WIDTH = 900;
const ROW = 26;
const BAR = 16;
const PANEL = 280;
const ROUNDS_X = 180;
const DEFECTS_X = 550;
const INK = '#1f2328';
const MUTED = '#59636e';

/** Each is stacked on the one before. */
const ROUNDS = [
  { label: 'mean', colour: '#0969da', value: (row) => row.meanRounds },
  {
    label: '95th percentile',
    colour: '#b6d7fb',
    value: (row) => Math.max(0, row.p95Rounds - row.meanRounds),
  },
];
const DEFECTS = [
  { label: 'with evidence', colour: '#a40e26', value: (row) => row.withEvidence },
  { label: 'without evidence', colour: '#eba434', value: (row) => row.withoutEvidence },
  { label: 'unnoticed', colour: '#c8d1da', value: (row) => row.unnoticed },
];

const text = (x, y, words, { fill = INK, weight = 400 } = {}) =>
  `<text x="${x.toFixed(1)}" y="${y}" fill="${fill}" font-weight="${weight}">${words}</text>`;

const box = (x, y, width, height, colour) =>
  `<rect x="${x.toFixed(1)}" y="${y}" width="${width.toFixed(1)}" height="${height}" fill="${colour}"/>`;

const total = (series, row) => series.reduce((sum, { value }) => sum + value(row), 0);

function panel({ x, title, series, caption }, placedRows) {
  const scale = PANEL / Math.max(1, ...placedRows.map(({ row }) => total(series, row)));
  const legend = series.flatMap(({ label, colour }, place) => {
    const left = series.slice(0, place).reduce((sum, each) => sum + 30 + 6.4 * each.label.length, x);
    return [box(left, 42, 10, 10, colour), text(left + 14, 52, label, { fill: MUTED })];
  });
  const bars = placedRows.flatMap(({ row, y }) => [
    ...series.map(({ value, colour }, place) =>
      box(x + scale * total(series.slice(0, place), row), y - BAR + 3, scale * value(row), BAR, colour),
    ),
    text(x + scale * total(series, row) + 6, y, caption(row), { fill: MUTED }),
  ]);
  return [text(x, 28, title, { weight: 600 }), ...legend, ...bars];
}

export function chart(groups) {
  const placedRows = [];
  const labels = [];
  let y = 60;
  for (const { reviewer, rows } of groups) {
    labels.push(text(16, (y += ROW + 6), reviewer, { weight: 600 }));
    for (const row of rows) {
      labels.push(text(16, (y += ROW), row.policy));
      placedRows.push({ row, y });
    }
  }
  const rounds = {
    x: ROUNDS_X,
    title: 'Rounds to merge (simulated)',
    series: ROUNDS,
    caption: (row) => `${row.meanRounds.toFixed(1)} / ${row.p95Rounds}${row.abandoned > 0.05 ? '+' : ''}`,
  };
  const defects = {
    x: DEFECTS_X,
    title: 'Real defects in 100 merges (simulated)',
    series: DEFECTS,
    caption: (row) => total(DEFECTS, row).toFixed(0),
  };
  const height = y + 20;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${height}" font-family="Helvetica, Arial, sans-serif" font-size="13">`,
    box(0, 0, WIDTH, height, '#ffffff'),
    ...labels,
    ...panel(rounds, placedRows),
    ...panel(defects, placedRows),
    '</svg>\n',
  ].join('\n');
}
