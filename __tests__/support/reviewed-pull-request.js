// Pull requests on the local GitHub whose files are numbered lines, and CodeRabbit's reviews of them.
export const RABBIT = 'coderabbitai[bot]';

const GRADES = { critical: '🔴 Critical', major: '🟠 Major', minor: '🟡 Minor' };

/** A hundred distinct lines. `versions` says how often each line has been edited. */
const textOf = (file, versions = {}) =>
  Array.from({ length: 100 }, (_, at) => `use('${file}', ${at + 1}, ${versions[at + 1] ?? 0});\n`).join('');

/** Adds `files`, and gives the pull request `change` and `botReviews`. */
export function openReviewed(github, files, options) {
  const versions = Object.fromEntries(files.map((file) => [file, {}]));
  const pr = github.openPullRequest(Object.fromEntries(files.map((file) => [file, textOf(file)])), options);
  return Object.assign(pr, {
    /** Pushes a change to each `{ file, line }`. `how` may also be 'amend'. */
    change(places, how = 'push') {
      for (const { file, line } of places) versions[file][line] = (versions[file][line] ?? 0) + 1;
      return pr[how](Object.fromEntries(places.map(({ file }) => [file, textOf(file, versions[file])])));
    },
    /** Each finding is `{ title, file, line, grade }`. */
    botReviews: (findings, commit = pr.head) =>
      pr.review(RABBIT, {
        commit,
        body: `**Actionable comments posted: ${findings.length}**`,
        threads: findings.map(({ title, file, line, grade = 'major' }) => ({
          path: file,
          line,
          body: `_⚠️ Potential issue_ | _${GRADES[grade]}_\n\n**${title}**`,
        })),
      }),
  });
}
