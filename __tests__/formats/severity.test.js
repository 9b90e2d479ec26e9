import { severityOf } from '../../src/formats/severity.js';

test.each([
  ['blocker', ['Blocker', 'CRITICAL', 'major', ' High ', 'P0', 'P1', 'Important', 'error']],
  ['warning', ['warning', 'Medium', 'minor', 'P2']],
  ['info', ['info', 'LOW', 'nit', 'Trivial', 'note', 'Pre-existing', 'P3']],
  [undefined, ['', 'showstopper', 'not high', 'constructor']],
])('%s is the meaning of %j', (severity, words) => {
  expect(words.map(severityOf)).toEqual(words.map(() => severity));
});
