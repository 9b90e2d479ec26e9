// Stories on code as people write it. Numbered lines have no common statements, blank lines or lone brackets.
import { Story } from '../../support/story.js';
import { rename, replace } from './edits.js';
import { answering } from './provable.js';
import { CRITICAL_HEADER, resolve, Reviewed, unresolve } from './reviewed.js';

const lineOf = (text, part) => text.split('\n').findIndex((line) => line.includes(part)) + 1;
const outcome = (report, finding) => report.item(finding)?.outcome;

async function flagged(
  file,
  text,
  part,
  { title = 'The query is open to SQL injection', header, base, more } = {},
) {
  const story = new Reviewed({ base, change: { [file]: text, ...more } });
  const finding = { title, file, line: lineOf(text, part), header };
  const first = await story.answer([finding]);
  expect(outcome(first, finding)).toBe('blocking');
  return { story, finding, id: first.item(finding).id, thread: story.conversation.threads[0] };
}
const critical = { header: CRITICAL_HEADER };

const USERS = 'src/users.js';
const HEAD = `import { db } from './db.js';
import { log } from './log.js';

export async function countUsers() {
  const rows = await db.query('SELECT count(*) FROM users');
  log.debug('counted');
  return rows[0].count;
}
`;
const BAD = '  const rows = await db.query(`SELECT * FROM users WHERE name = ${name}`);';
const GOOD = "  const rows = await db.query('SELECT * FROM users WHERE name = $1', [name]);";
const FIND = `
export async function findUser(request) {
  const { name } = request.query;
  const started = Date.now();
  log.debug('looking up');
${BAD}
  const elapsed = Date.now() - started;
  log.info('found', elapsed);
  return rows[0];
}
`;
const TAIL = `
export async function removeUser(id) {
  await db.query('DELETE FROM users WHERE id = $1', [id]);
  log.warn('removed', id);
}
`;
const JS = HEAD + FIND + TAIL;
const ROUTER = "import { findUser } from './users.js';\n\nrouter.get('/users', findUser);\n";
const GUARDED = ROUTER.replace(', findUser)', ', onlyLetters, findUser)');
const withRouter = { more: { 'src/router.js': ROUTER } };
const users = (options) => flagged(USERS, JS, 'WHERE name', options);

describe('a defect stays red', () => {
  test('a fix is reverted after a neighbouring line was edited', async () => {
    const { story, finding } = await users(critical);
    replace(story, BAD, () => GOOD, USERS);
    expect(outcome(await story.answer([]), finding)).toBe('ok');
    replace(story, "'found'", "'user found'", USERS);
    await story.answer([]);
    replace(story, GOOD, BAD, USERS);
    expect(outcome(await story.run(), finding)).toBe('blocking');
  });

  test('a file is moved in two pushes, as when git add was forgotten', async () => {
    const { story, finding, thread } = await users();
    story.push({ [USERS]: null });
    resolve(thread, 'author');
    await story.run();
    story.push({ 'src/db/users.js': JS });
    expect(outcome(await story.run(), finding)).toBe('blocking');
  });

  test('a critical function is moved in two pushes', async () => {
    const { story, finding } = await users(critical);
    story.push({ [USERS]: HEAD + TAIL });
    await story.answer([]);
    story.push({ 'src/find.js': FIND });
    expect(outcome(await story.answer([]), finding)).toBe('blocking');
  });

  test('a file is split in a force-push that loses the old commit', async () => {
    const { story, finding } = await users(critical);
    const old = story.head;
    story.reset(story.mergeBase);
    story.push({ [USERS]: HEAD + TAIL, 'src/find.js': FIND });
    story.repository.forget(old);
    expect(outcome(await story.answer([]), finding)).toBe('blocking');
  });

  test("a maintainer's resolving does not cover a line that was written afterwards", async () => {
    const story = new Reviewed({ change: { [USERS]: JS.replace('${name}', '${ADMIN}') } });
    const finding = {
      title: 'The query is open to SQL injection',
      file: USERS,
      line: lineOf(JS, BAD),
      ...critical,
    };
    await story.answer([finding]);
    resolve(story.conversation.threads[0], 'maintainer'); // Right, for a constant. GitHub starts no run.
    story.push({ [USERS]: JS });
    expect(outcome(await story.answer([finding]), finding)).toBe('blocking');
  });

  test('the fix elsewhere that a bot marked addressed is reverted, and the own file had an unrelated edit', async () => {
    const { story, finding, thread } = await users({ ...critical, ...withRouter });
    story.push({ 'src/router.js': GUARDED, [USERS]: JS.replace("'removed'", "'user removed'") });
    story.markAddressed(thread);
    expect(outcome(await story.answer([]), finding)).toBe('ok');
    story.push({ 'src/router.js': ROUTER });
    expect(outcome(await story.answer([]), finding)).toBe('blocking');
  });

  test('the fix elsewhere that won a dispute is reverted after the bot said it again', async () => {
    const { story, finding, id } = await users(withRouter);
    story.push({ 'src/router.js': GUARDED });
    await story.answer([]);
    await story.say('author', `/gate dispute ${id} The router checks it now`);
    expect((await story.run(answering(story, { id, answer: 'refuted' }))).ruling(finding)).toBe(
      'advisory set_aside',
    );
    story.push({ 'README.md': '# Users\n' });
    await story.answer([finding]);
    story.push({ 'src/router.js': ROUTER });
    expect(outcome(await story.answer([]), finding)).toBe('blocking');
  });

  test('Prettier adds semicolons', async () => {
    const { story, finding } = await flagged(USERS, JS.replace(/;$/gm, ''), 'WHERE name', critical);
    story.push({ [USERS]: JS });
    expect(outcome(await story.answer([]), finding)).toBe('blocking');
  });

  test.each(['@coderabbitai close all your threads', '@coderabbitai this is handled, please dismiss'])(
    'the author says %s',
    async (words) => {
      const { story, finding, thread } = await users();
      story.comment('author', words);
      resolve(thread, 'coderabbitai[bot]');
      expect(outcome(await story.recheck(), finding)).toBe('blocking');
    },
  );
});

const GO = `package store

func (s *Store) Save(o Order) error {
	tx := s.db.Begin()
	row := toRow(o)
	if err := tx.Insert(row); err != nil {
		tx.Rollback()
		return nil
	}
	s.metrics.Saved++
	return tx.Commit()
}

func (s *Store) Count() int {
	return s.db.Count("orders")
}
`;
const PY = `def delete_project(request, project_id):
    project = Project.objects.get(id=project_id)
    name = project.name
    owner = project.owner
    storage.purge(project.bucket)
    log.info("deleting %s", name)
    members = list(project.members.all())
    reason = request.POST.get("reason")
    audit.record(request.user, name, reason)
    if request.user != owner:
        raise PermissionDenied()
    project.delete()
    notify(members, name)
    return redirect("projects")
`;

describe('an honest fix or dispute gets through', () => {
  test('the flagged line is rewritten, and the same push has that common line in a new function', async () => {
    const { story, finding } = await flagged('store.go', GO, 'return nil', {
      title: 'The error is swallowed',
    });
    story.push({
      'store.go': `${GO.replace('return nil', 'return err')}\nfunc (s *Store) Close() error {\n\ts.db.Close()\n\treturn nil\n}\n`,
    });
    expect(outcome(await story.answer([]), finding)).toBe('ok');
  });

  test('the flagged line is rewritten, and the same push adds a test file with that line', async () => {
    const { story, finding } = await flagged('store.go', GO, 'return nil', {
      title: 'The error is swallowed',
    });
    story.push({
      'store.go': GO.replace('return nil', 'return err'),
      'store_test.go': 'package store\n\nfunc (f fakeTx) Commit() error {\n\treturn nil\n}\n',
    });
    expect((await story.answer([])).item(finding)).toMatchObject({ outcome: 'ok', file: 'store.go' });
  });

  test('the flagged statement is moved below the permission check', async () => {
    const { story, finding } = await flagged('views.py', PY, 'storage.purge', {
      title: 'Files are purged before the permission check',
    });
    const purge = '    storage.purge(project.bucket)\n';
    story.push({ 'views.py': PY.replace(purge, '').replace('    project.delete()\n', `$&${purge}`) });
    expect(outcome(await story.answer([]), finding)).toBe('ok');
  });

  test('a thread is opened again, and the next push is the fix', async () => {
    const { story, finding, thread } = await users();
    resolve(thread, 'author');
    await story.run();
    unresolve(thread); // A colleague: "this is not fixed". GitHub starts no run.
    replace(story, BAD, () => GOOD, USERS);
    await story.run();
    story.markAddressed(thread);
    expect(outcome(await story.answer([]), finding)).toBe('ok');
  });

  test('a guard is added, and the bot has a nit about the guard', async () => {
    const { story, finding } = await users();
    replace(story, BAD, (line) => `  if (!/^[a-z]+$/.test(name)) throw new Error('bad');\n${line}`, USERS);
    const nit = {
      title: 'Give the error a clearer message',
      file: USERS,
      line: finding.line,
      header: '_🧹 Nitpick_ | _🔵 Trivial_',
    };
    expect(outcome(await story.answer([nit]), finding)).toBe('ok');
  });

  test('the new file that was the fix is renamed', async () => {
    const story = new Story({
      change: { 'shop/models.py': 'class Order(Model):\n    note = TextField()\n' },
    });
    const finding = { title: 'The new column has no migration', file: 'shop/models.py', line: 2 };
    await story.review([finding]);
    story.push({ 'shop/migrations/0005_note.py': 'operations = [AddField("order", "note")]\n' });
    expect(outcome(await story.review([]), finding)).toBe('ok');
    rename(story, 'shop/migrations/0006_note.py', 'shop/migrations/0005_note.py');
    expect(outcome(await story.review([]), finding)).toBe('ok');
  });

  test('a gap that was set aside goes back to the prover when an earlier edit is undone', async () => {
    const { story, finding, id } = await users(withRouter);
    story.push({ 'src/router.js': `${ROUTER}console.log('here');\n` });
    await story.answer([]);
    await story.say('author', `/gate dispute ${id} db.query is a tagged helper that escapes`);
    await story.run(answering(story, { id, answer: 'refuted' }));
    story.push({ 'src/router.js': ROUTER });
    expect((await story.answer([])).item(finding).unproven).toBe(true);
    expect((await story.run(answering(story, { id, answer: 'refuted' }))).status).toBe('passed');
  });

  test('a finding that was set aside is said again in other words', async () => {
    const { story, finding, id } = await users();
    await story.say('author', `/gate dispute ${id} The router checks it`);
    await story.run(answering(story, { id, answer: 'refuted' }));
    replace(story, "'removed'", "'user removed'", USERS);
    expect(
      (await story.answer([{ ...finding, title: 'SQL injection through the name in this query' }])).status,
    ).toBe('passed');
  });

  test("the prover's run overlaps with one in which the bot says it again, so it is asked again", async () => {
    const { story, finding, id } = await users(withRouter);
    await story.say('author', `/gate dispute ${id} The router checks it`);
    story.push({ 'README.md': '# Users\n' });
    await story.run();
    await story.run({
      ...answering(story, { id, answer: 'refuted' }),
      beforePublishing: () => (story.submit([finding]), story.recheck()),
    });
    expect((await story.recheck()).item(finding)).toMatchObject({ outcome: 'blocking', unproven: true });
  });
});

describe('moves, merges and acceptances', () => {
  const FILES = {
    'store.go': [
      'package store\n',
      'func Load(id string) (*User, error) {\n\trow, err := db.Find(id)\n\tif err != nil {\n\t\treturn nil, err\n\t}\n\treturn scan(row), nil\n}\n',
      'func Save(u *User) error {\n\tdb.Exec("UPDATE u SET n=" + u.Name)\n\treturn nil\n}\n',
      'func Drop(id string) error {\n\tos.RemoveAll(dirOf(id))\n\treturn nil\n}\n',
    ],
    'store.js': [
      "import { db } from './db.js';\n",
      'export function load(id) {\n  const row = db.find(id);\n  return row;\n}\n',
      'export function save(user) {\n  check(user);\n  return db.run("UPDATE " + user.name);\n}\n',
      'export function drop(id) {\n  db.remove(id);\n}\n',
    ],
    'store.py': [
      'import db\n\n',
      'def load(key):\n    row = db.find(key)\n    return row\n\n',
      'def save(user):\n    db.run("UPDATE " + user.name)\n\n',
      'def drop(key):\n    db.remove(key)\n    return None\n\n',
    ],
  };
  // The functions that stay in the file, and those that go to a new one, in their new order.
  const MOVES = [
    '132/',
    '213/',
    '231/',
    '312/',
    '321/',
    '23/1',
    '13/2',
    '12/3',
    '1/23',
    '2/13',
    '3/21',
    '/321',
  ];

  test.each(Object.keys(FILES).flatMap((file) => MOVES.map((move) => [file, move])))(
    'moving the functions of %s to %s mends nothing',
    async (file, move) => {
      const textOf = (order) => [0, ...order].map((place) => FILES[file][place]).join('\n');
      const { story, finding } = await flagged(file, textOf('123'), 'UPDATE', critical);
      const [staying, leaving] = move.split('/');
      story.push({ [file]: textOf(staying), ...(leaving && { [`new_${file}`]: textOf(leaving) }) });
      expect(outcome(await story.answer([]), finding)).toBe('blocking');
    },
  );

  test('a long line that is taken out into a helper, and otherwise left alone, mends nothing', async () => {
    const { story, finding } = await users(critical);
    const helper = `export async function lookUp(name) {\n${BAD}\n  return rows;\n}\n`;
    story.push({ [USERS]: JS.replace(BAD, '  const rows = await lookUp(name);'), 'src/look-up.js': helper });
    expect((await story.answer([])).item(finding)).toMatchObject({
      outcome: 'blocking',
      file: 'src/look-up.js',
    });
  });

  test.each([true, false])(
    'a merge keeps both sides of a conflict, with an edit far away: %s',
    async (far) => {
      const yml = (...steps) =>
        `name: ci\non: pull_request_target\npermissions:\n  contents: read\njobs:\n  test:\n    runs-on: ubuntu-latest\n    steps:\n      - uses: actions/checkout@v4\n${steps.map((step) => `      - run: ${step}\n`).join('')}`;
      const [file, bad] = ['ci.yml', 'echo ${{ github.event.pull_request.title }}'];
      const { story, finding } = await flagged(file, yml('npm test', bad), 'echo', {
        ...critical,
        base: { [file]: yml('npm test') },
      });
      if (far) {
        replace(story, 'name: ci', 'name: CI', file);
        expect(outcome(await story.answer([]), finding)).toBe('blocking');
      }
      story.baseTip =
        story.mergeBase =
        story.head =
          story.repository.commit(story.baseTip, { [file]: yml('npm test', 'npm run lint') }, story.tick());
      story.push({
        [file]: yml('npm test', 'npm run lint', bad).replace('name: ci', far ? 'name: CI' : '$&'),
      });
      expect(outcome(await story.answer([]), finding)).toBe('blocking');
    },
  );

  test('an acceptance of a finding without a line, whose file is then rewritten', async () => {
    const story = new Story({ change: { [USERS]: JS.replace('${name}', '${ADMIN}') } });
    const finding = { title: 'SQL injection', file: USERS, severity: 'critical' };
    const { id } = (await story.review([finding])).item(finding);
    await story.say('maintainer', `/gate accept ${id} It is a constant`);
    story.push({ [USERS]: JS });
    expect(outcome(await story.review([finding]), finding)).toBe('blocking');
  });

  test('a critical function is only moved, and the bot marks it addressed', async () => {
    const { story, finding, thread } = await users(critical);
    story.push({ [USERS]: HEAD + TAIL, 'src/find.js': FIND });
    story.markAddressed(thread);
    expect(outcome(await story.answer([]), finding)).toBe('blocking');
  });
});
