// New tests in memory. A test names a file and a word, and is red while the file holds that word.
export const NEW_TESTS = {
  new_tests: true,
  custom_runners: { words: { run: 'words {file} {test}', failed: 'FAILED', passed: 'PASSED' } },
};

export const testFor = (word, file = 'src/cart.js', fields = {}) => ({
  runner: 'words',
  file: `test/${word.replace(/\W/g, '')}.test`,
  test: `lacks ${word}`,
  source: JSON.stringify({ file, word }),
  fix: [{ file, find: word, replace: 'mended' }],
  ...fields,
});

/** A test whose file is gone does not load. */
export const runnerOf =
  (story) =>
  ({ args: [, path], texts }) => {
    const { file, word } = JSON.parse(texts.get(path));
    const text = texts.get(file) ?? story.text(file);
    if (text === undefined) return { exitCode: 1, output: `Error: cannot find ${file}` };
    return text.includes(word) ? { exitCode: 1, output: 'FAILED' } : { output: 'PASSED' };
  };

/** The options of a run that is given these answers, and no findings. */
export const answering = (story, ...proofs) => ({
  files: { 'proofs.json': { proofs: proofs.map((answer) => ({ reason: 'As I found it', ...answer })) } },
  findings: [],
  proofs: ['proofs.json'],
  runner: runnerOf(story),
});
