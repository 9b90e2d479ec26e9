/* global danger, fail, schedule */
// The gate's rule on debt markers, as a team would write it for Danger.
const READS_AT_A_TIME = 20;
const MARKER = /\b(TBD|FIXME|XXX)\b/;
const FOLLOW_UP = /#\d+|DEF-\w+/;

const unread = [...danger.git.created_files, ...danger.git.modified_files];

async function scan() {
  while (unread.length > 0) {
    const file = unread.pop();
    const text = await danger.github.utils.fileContents(file);
    for (const [index, line] of text.split('\n').entries()) {
      if (MARKER.test(line) && !FOLLOW_UP.test(line)) fail(`Debt marker at ${file}:${index + 1}.`);
    }
  }
}

schedule(Promise.all(Array.from({ length: READS_AT_A_TIME }, scan)));
